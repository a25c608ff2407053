"""The expert's knowledge of plain trick play, which each game changes where it differs."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from oddtrick.bots.expert.leanings import Clue
from oddtrick.bots.expert.stakes import Tempo
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, View
from oddtrick.rules.scoring import Outcome
from oddtrick.solver.closed import ASIDE, Place, Terms, Tricks


class Foresight(Protocol):
    """For one decision before the play."""

    candidates: Sequence[Move]

    def outcomes(
        self, moves: Sequence[Move], hands: Sequence[list[Card]], aside: list[Card]
    ) -> list[Outcome]:
        """What each move comes to in one deal."""


class Expertise:
    tempo = Tempo(pace=1, swing=2.4)
    open_share = 0.5
    """How much solved deals count, against deals played with closed cards."""
    most_to_solve = 10
    """In tricks. A larger deal takes too long for enough of them to be solved."""
    habit_worth = 0.06
    """In tricks: what a card must gain to be played against a good partner's habits."""
    clear_gain = 0.2
    """In tricks: how much better another move must be for a review to call one a mistake."""

    def terms(self, view: View) -> Terms:
        seats, sides = view.variant.seats, view.variant.sides
        assert view.tricks_needed is not None
        return Terms(view.trick_rules, seats, (view.dealer + 1) % seats, view.tricks_needed, (0,) * sides)

    def outcome(self, view: View, tricks: Tricks) -> Outcome:
        return Outcome(tricks)

    def regret(self, view: View, outcome: Outcome) -> float:
        """In games: what a result of its own call costs beyond the score."""
        return 0

    def homes(self, view: View) -> list[int]:
        """Where each card of the view's hidden piles was when the play began."""
        piles = view.hidden_piles
        return [ASIDE if pile.holder is None else pile.holder for pile in piles for _ in range(pile.size)]

    def played_from(self, view: View) -> list[Place]:
        """The cards that are no longer in those piles."""
        return [Place(seat, frozenset([move]), move) for seat, move in view.history if isinstance(move, Card)]

    def clues(self, view: View) -> dict[int, Clue]:
        """By home: what the moves before the play say of the cards there."""
        return {}

    def is_open(self, view: View) -> bool:
        """Whether every player can work out every hand."""
        return False

    def can_solve(self, view: View) -> bool:
        return len(view.hand) <= self.most_to_solve

    def foresight(self, position: Position, rng: Random) -> Foresight:
        raise AssertionError(f"{position.view.variant} has no moves before the play.")
