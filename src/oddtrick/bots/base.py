"""The base class of every bot, and the checks of its arguments."""

import math
import random
from abc import ABC, abstractmethod

from oddtrick.rules import IllegalMoveError, Move, SetupError, View
from oddtrick.rules.wording import quote

DEFAULT_SECONDS = 0.5
"""The time that a bot which searches may take over one move."""


def check_seconds(seconds: float | None) -> None:
    if seconds is not None and not (type(seconds) in (int, float) and 0 < seconds < math.inf):
        raise SetupError(f"seconds must be a number above 0, not {quote(seconds)}.")


def check_turn(view: View) -> None:
    if not view.legal_moves:
        raise IllegalMoveError("It is not this seat's turn, so there is no move to choose.")


class Bot(ABC):
    """A player that keeps nothing between moves but its random source."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        """Returns one of `view.legal_moves`."""
        check_turn(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: View) -> Move:
        """Chooses a move where more than one is legal."""


class RandomBot(Bot):
    def _decide(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves)
