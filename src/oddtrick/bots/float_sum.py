"""Adds floats with the same rounding on every Python, so that a near tie goes the same way everywhere."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def float_sum(numbers: Iterable[float]) -> float:
    """Adds from left to right. The built-in `sum` did until Python 3.12, which corrects for rounding."""
    return reduce(add, numbers, 0.0)
