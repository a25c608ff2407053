"""The compiled solver, in the rules library's terms. Importing this fails where it was not built."""

import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from oddtrick.rules import Card, SetupError
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.wording import quote
from oddtrick.solver.encoding import encode
from oddtrick.solver.errors import SearchStoppedError

compiled = import_module("oddtrick.solver.kernel.compiled")

WEIGHTS_FILE = Path(__file__).parent / "kernel" / "ordering.bin"

compiled.load_weights(zlib.decompress(WEIGHTS_FILE.read_bytes()))


class Solver:
    """A search and its table, which lasts from one call to the next. It serves one thread at a time.

    `without` switches off pruning rules, by their names in `kernel/interface.py`, to check the others.
    """

    def __init__(self, without: Iterable[str] = ()) -> None:
        self._kernel = compiled.Kernel(frozenset(without))
        # Two searches on one table would corrupt memory, so a second thread waits instead.
        self._busy = threading.Lock()

    @property
    def nodes(self) -> int:
        """The tricks that the last search began."""
        return int(self._kernel.nodes)

    @contextmanager
    def kernel(self) -> Iterator[Any]:
        """Lends the kernel, under its lock, to compiled code that sets up its own positions."""
        with self._busy:
            yield self._kernel

    def clear(self) -> None:
        with self._busy:
            self._kernel.clear()

    def tricks(self, play: CardPlay, nodes: int | None = None, seconds: float | None = None) -> int:
        """The tricks that the side to move takes from here on."""
        position, _ = encode(play)
        with self._busy:
            self._kernel.set_up(position, nodes, seconds)
            (tricks,) = self._kernel.tricks([0])
            self._check_finished(nodes)
        return int(tricks)

    def tricks_by_card(
        self, play: CardPlay, nodes: int | None = None, seconds: float | None = None
    ) -> dict[Card, int]:
        """The tricks that the side to move takes after each legal card."""
        position, bits = encode(play)
        with self._busy:
            self._kernel.set_up(position, nodes, seconds)
            tricks = self._kernel.tricks([bits[card] for card in play.legal_moves])
            self._check_finished(nodes)
        return dict(zip(play.legal_moves, tricks, strict=True))

    def playouts(self, play: CardPlay, count: int, seed: int) -> dict[Card, float]:
        """The mean tricks after each legal card, when the rest is played at random `count` times."""
        if count < 1:
            raise SetupError(f"The number of playouts must be 1 or more, not {quote(count)}.")
        position, bits = encode(play)
        seeds = Random(seed)
        with self._busy:
            self._kernel.set_up(position)
            totals = [
                self._kernel.playouts(bits[card], count, seeds.getrandbits(64)) for card in play.legal_moves
            ]
            self._check_finished(None)
        return {card: total / count for card, total in zip(play.legal_moves, totals, strict=True)}

    def _check_finished(self, nodes: int | None) -> None:
        if self._kernel.stopped:
            limit = (
                f"its budget of {nodes:,} nodes"
                if nodes is not None and self.nodes >= nodes
                else "its deadline"
            )
            raise SearchStoppedError(f"The search was stopped at {limit}, before it had an answer.")


_threads = threading.local()


def thread_solver() -> Solver:
    """This thread's own solver."""
    if not hasattr(_threads, "solver"):
        _threads.solver = Solver()
    solver: Solver = _threads.solver
    return solver
