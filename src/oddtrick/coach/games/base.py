"""The base class of a game's coach, with what most games share."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.topics import FOR_FOLLOWING, FOR_LEADING, Topics
from oddtrick.rules import Move, View
from oddtrick.rules.scoring import Outcome

Forecast = Callable[[View, Move], Counter[Outcome]]
"""How often each result follows a move, in deals that fit the view."""


class GroupedChoice(NamedTuple):
    """The moves of a phase that a person chooses all at once, and in no order."""

    most_moves: int
    reason_without_solver: str


class Coach:
    """The topics and figures of one game's hints."""

    move_names: ClassVar[Mapping[Move, str]] = {}
    """How a review names those of the game's moves whose labels would not fit a sentence."""
    grouped_choices: ClassVar[Mapping[str, GroupedChoice]] = {}
    """The phases whose moves are hinted, judged and taken back as one choice."""

    def continues_a_choice(self, phase_before: str | None, phase: str) -> bool:
        """Whether a move in `phase` is part of the same choice as the move before it."""
        return phase == phase_before and phase in self.grouped_choices

    def topics(self, position: Position) -> Topics:
        """The topics that a hint may have in this position, with their reasons."""
        if position.view.phase != "play":
            return ()
        return FOR_FOLLOWING if position.led else () if position.view.trick else FOR_LEADING

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        """A sentence on the tricks to expect, for a move that no reason fits."""
        who = "you average" if position.partner is None else "your side averages"
        tricks = mean_tricks(position, forecast(position.view, move))
        return f"In deals that fit what you have seen, {who} {tricks:.1f} {position.trick_word}s with it."


def mean_tricks(position: Position, outcomes: Counter[Outcome]) -> float:
    side = position.view.variant.side_of(position.seat)
    return sum(times * outcome.tricks[side] for outcome, times in outcomes.items()) / outcomes.total()
