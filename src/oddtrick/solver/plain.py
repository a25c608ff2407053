"""A plain search over the rules library: the stand-in for the compiled one, and the oracle that tests it.

It knows nothing about cards. It tries every legal one, and remembers only positions that recur exactly.
"""

import math
import time

from oddtrick.rules import Card
from oddtrick.rules.stages import CardPlay, Hands
from oddtrick.solver.errors import SearchStoppedError

LARGEST_ENDING = 6
"""The most tricks solved without the compiled search. Each one more takes several times as long."""


class PlainSolver:
    """Answers as the compiled `Solver` does, at any size if given the time."""

    def tricks(self, play: CardPlay, nodes: int | None = None, seconds: float | None = None) -> int:
        return _Search(play, nodes, seconds).tricks_after(play)

    def tricks_by_card(
        self, play: CardPlay, nodes: int | None = None, seconds: float | None = None
    ) -> dict[Card, int]:
        search = _Search(play, nodes, seconds)
        return {card: search.tricks_after(play.after(card)) for card in play.legal_moves}


class _Search:
    """One search, for the side to move at `start` against everyone else."""

    def __init__(self, start: CardPlay, nodes: int | None, seconds: float | None) -> None:
        assert start.turn is not None
        self.side = start.turn % len(start.won)
        self.won_before = start.won[self.side]
        self.nodes_left = math.inf if nodes is None else nodes
        self.deadline = math.inf if seconds is None else time.monotonic() + seconds
        self.known: dict[tuple[Hands, int, int], bool] = {}

    def tricks_after(self, play: CardPlay) -> int:
        total = play.won[self.side]
        while self.can_reach(play, total + 1):
            total += 1
        return total - self.won_before

    def can_reach(self, play: CardPlay, total: int) -> bool:
        needed = total - play.won[self.side]
        if needed <= 0:
            return True
        if play.turn is None or needed > len(play.hands[play.turn]):
            return False
        self.count_node()
        best = any if play.turn % len(play.won) == self.side else all
        outcomes = (self.can_reach(play.after(card), total) for card in play.legal_moves)
        if play.trick:
            return best(outcomes)
        key = (play.hands, play.turn, needed)
        if key not in self.known:
            self.known[key] = best(outcomes)
        return self.known[key]

    def count_node(self) -> None:
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise SearchStoppedError("The search was stopped: it used up its budget of nodes.")
        if time.monotonic() > self.deadline:
            raise SearchStoppedError("The search was stopped: it ran out of time.")
