"""One hand: its deal, its moves, and where they have led."""

from typing import NamedTuple

from oddtrick.rules.moves import Card, Move
from oddtrick.rules.stages import Hands, Stage


class Deal(NamedTuple):
    """The cards as dealt. `extra` is the game's own pile: the turn-up, stock, widow or kitty."""

    hands: Hands
    extra: tuple[Card, ...]


class Hand(NamedTuple):
    """A hand, whose `number` counts from 0. `history` has each move, after the seat that made it."""

    number: int
    dealer: int
    deal: Deal
    history: tuple[tuple[int, Move], ...]
    stage: Stage

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for _, move in self.history)

    @property
    def is_over(self) -> bool:
        return self.stage.turn is None
