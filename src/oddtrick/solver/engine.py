"""The compiled solver, in the rules library's terms. Importing this fails where it was not built."""

import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from oddtrick.rules import Card
from oddtrick.rules.stages import CardPlay
from oddtrick.solver.encoding import Position, encode
from oddtrick.solver.errors import SearchStoppedError

compiled = import_module("oddtrick.solver.kernel.compiled")

WEIGHTS_FILE = Path(__file__).parent / "kernel" / "ordering.bin"

compiled.load_weights(zlib.decompress(WEIGHTS_FILE.read_bytes()))


class TableUse(NamedTuple):
    """The shares of a table's two parts that are taken, and how often it has been emptied for being full."""

    buckets: float
    facts: float
    overflows: int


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

    @property
    def table_use(self) -> TableUse:
        return TableUse(*self._kernel.table_use)

    def resize(self, table_bytes: int) -> None:
        """Gives the search an empty table of this size. A smaller one costs nodes, and changes no value.

        A search that is limited by nodes alone grows the table again as needed, so that it repeats exactly.
        """
        with self._busy:
            self._kernel.resize(table_bytes)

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
        return self._search(position, [0], nodes, seconds)[0]

    def tricks_by_card(
        self, play: CardPlay, nodes: int | None = None, seconds: float | None = None
    ) -> dict[Card, int]:
        """The tricks that the side to move takes after each legal card."""
        position, bits = encode(play)
        tricks = self._search(position, [bits[card] for card in play.legal_moves], nodes, seconds)
        return dict(zip(play.legal_moves, tricks, strict=True))

    def _search(
        self, position: Position, cards: list[int], nodes: int | None, seconds: float | None
    ) -> list[int]:
        with self._busy:
            self._kernel.set_up(position, nodes, seconds)
            tricks: list[int] = self._kernel.tricks(cards)
            if not self._kernel.stopped:
                return tricks
            is_out_of_nodes = nodes is not None and self.nodes >= nodes
        limit = f"its budget of {nodes:,} nodes" if is_out_of_nodes else "its deadline"
        raise SearchStoppedError(f"The search was stopped at {limit}, before it had an answer.")


_threads = threading.local()


def thread_solver() -> Solver:
    """This thread's own solver."""
    if not hasattr(_threads, "solver"):
        _threads.solver = Solver()
    solver: Solver = _threads.solver
    return solver
