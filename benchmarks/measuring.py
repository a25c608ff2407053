"""Error bars for the benchmarks."""

import statistics
from collections.abc import Sequence


def with_error(samples: Sequence[float], digits: int = 2) -> str:
    """The mean and its 95% error bar."""
    error = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.mean(samples):,.{digits}f} ± {error:,.{digits}f}"


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [a / b for a, b in zip(ours, theirs, strict=True)]
