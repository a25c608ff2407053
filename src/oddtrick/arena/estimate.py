"""A mean with its 95% interval."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, Self

_Z = NormalDist().inv_cdf(0.975)
_EXACT_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval, by Student's t. Infinite after a single value."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        if len(values) == 1:
            return cls(values[0], math.inf)
        return cls(fmean(values), _t(len(values) - 1) * stdev(values) / math.sqrt(len(values)))

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


def _t(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, its series in 1/freedom is good to 0.5%."""
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return _EXACT_T.get(freedom, series)
