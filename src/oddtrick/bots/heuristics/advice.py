"""Rules of thumb: what one is, and how a list of them makes a decision."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Move

Suggestion = tuple[Move, str] | None
"""A move and its reason, or `None` where a rule of thumb has nothing to say."""
RuleOfThumb = Callable[[Position], Suggestion]


class Advice(NamedTuple):
    """A move, the name of the rule of thumb that chose it, and a sentence that says why."""

    move: Move
    rule: str
    reason: str


class Playbook(NamedTuple):
    """How the bots play one game."""

    club_player: Callable[[Position], Sequence[RuleOfThumb]]
    """The rules of thumb for a position, in order of precedence. The last always has a move."""
    beginner: Mapping[str, Callable[[Position, Random], Move]]
    """By phase: what a beginner does at the moments that are this game's own."""


def first_advice(position: Position, rules: Iterable[RuleOfThumb]) -> Advice:
    for rule in rules:
        if tip := rule(position):
            return Advice(tip[0], rule.__name__, tip[1])
    raise AssertionError(f"No rule of thumb covers {position.view!r}.")
