"""What a game's coach must have, and what most of them share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.ideas import Idea
from oddtrick.coach.topics import FOR_FOLLOWING, FOR_LEADING, Topics
from oddtrick.rules import Move, View
from oddtrick.rules.scoring import Outcome

Forecast = Callable[[View, Move], Counter[Outcome]]
"""How often each result follows a move, in deals that fit the view."""


class Coach(ABC):
    lesson_dealer: ClassVar[int]
    lesson_hands: ClassVar[tuple[str, ...]]
    lesson_pile: ClassVar[dict[str, Any]]
    ideas: ClassVar[tuple[Idea, ...]]
    """Where two have their moment at once, the earlier is told and the other waits."""

    @abstractmethod
    def summing_up(self, view: View) -> str:
        """How the lesson's hand scored, and how a whole game goes on."""

    def topics(self, position: Position) -> Topics:
        """The topics that a hint may have in this position, with their reasons."""
        if position.view.phase != "play":
            return ()
        return FOR_FOLLOWING if position.led else () if position.view.trick else FOR_LEADING

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        """For a move that no simple reason fits."""
        who = "you average" if position.partner is None else "your side averages"
        tricks = mean_tricks(position, forecast(position.view, move))
        return f"In deals that fit what you have seen, {who} {tricks:.1f} {position.trick_word}s with it."


def mean_tricks(position: Position, outcomes: Counter[Outcome]) -> float:
    side = position.view.variant.side_of(position.seat)
    return sum(times * outcome.tricks[side] for outcome, times in outcomes.items()) / outcomes.total()
