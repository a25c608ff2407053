"""The parts of the expert's method that can be varied, so that `benchmarks/methods.py` can weigh each."""

from typing import NamedTuple


class Method(NamedTuple):
    infers: bool = True
    """Whether deals are weighted by the others' moves, or drawn evenly."""
    open_share: float | None = None
    """How much solved deals count, against deals played with closed cards. `None` is the game's own share."""
