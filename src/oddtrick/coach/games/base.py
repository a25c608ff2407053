"""The base class of a game's coach, with what most games share."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.reasons.contrast import Contrast
from oddtrick.coach.topics import FOR_FOLLOWING, FOR_LEADING, Topics, Why
from oddtrick.rules import Move, View
from oddtrick.rules.scoring import Outcome

Forecast = Callable[[View, Move], Counter[Outcome]]
"""How often each result follows a move, in deals that fit the view."""


class Coach:
    """What one game's hints say. A call is a move that is no card: a bid, a contract or a swap."""

    move_names: ClassVar[Mapping[Move, str]] = {}
    """How a sentence names those of the game's moves whose labels would not fit it."""
    grouped_choices: ClassVar[Mapping[str, int]] = {}
    """The phases whose moves are hinted, judged and taken back as one choice, with the most that it has."""

    def continues_a_choice(self, phase_before: str | None, phase: str) -> bool:
        """Whether a move in `phase` is part of the same choice as the move before it."""
        return phase == phase_before and phase in self.grouped_choices

    def topics(self, position: Position) -> Topics:
        """The rules of thumb that may be the reason for a card in this position."""
        if position.view.phase != "play":
            return ()
        return FOR_FOLLOWING if position.led else () if position.view.trick else FOR_LEADING

    def stakes(self, contrast: Contrast) -> str | None:
        """A sentence on how a card trades tricks against the game's goal, if it does."""
        return None

    def why_call(self, position: Position, call: Move, rival: Move | None = None) -> Why:
        """The reason in the cards for a call, against `rival` if there is one."""
        raise NotImplementedError

    def why_group(self, position: Position, moves: Sequence[Move], about: Move | None = None) -> Why:
        """The reason for all the moves of a grouped choice, or for the part of it that `about` is in."""
        raise NotImplementedError

    def why_in_group(self, position: Position, move: Move, rival: Move) -> Why:
        """The reason for one move of a grouped choice against another, once the rest are made."""
        raise NotImplementedError

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str | None:
        """The figures that follow a call's reason. There are none if they would argue against it."""
        return None


def mean_tricks(position: Position, outcomes: Counter[Outcome]) -> float:
    side = position.view.variant.side_of(position.seat)
    return sum(times * outcome.tricks[side] for outcome, times in outcomes.items()) / outcomes.total()
