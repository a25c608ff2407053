"""The types of a rule of thumb and a game's playbook, and the choice of a move from a list of rules."""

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

    medium_rules: Callable[[Position], Sequence[RuleOfThumb]]
    """The rules of thumb for a position, in order of precedence. The last always has a move."""
    easy_moves: Mapping[str, Callable[[Position, Random], Move]]
    """The beginner's way of choosing in each phase that is this game's own."""


def first_advice(position: Position, rules: Iterable[RuleOfThumb]) -> Advice:
    for rule in rules:
        if suggestion := rule(position):
            return Advice(suggestion[0], rule.__name__, suggestion[1])
    raise AssertionError(f"No rule of thumb covers {position.view!r}.")
