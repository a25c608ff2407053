"""Error bars for the benchmarks."""

import statistics
from collections.abc import Sequence


def with_error(samples: Sequence[float], digits: int = 2) -> str:
    """The mean and its 95% error bar."""
    error = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.mean(samples):,.{digits}f} ± {error:,.{digits}f}"


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [a / b for a, b in zip(ours, theirs, strict=True)]


def ratio_of_totals(above: Sequence[float], below: Sequence[float]) -> str:
    """With its 95% error bar, for paired times that vary too widely for a mean of ratios to be fair."""
    ratio = sum(above) / sum(below)
    spread = statistics.stdev(a - ratio * b for a, b in zip(above, below, strict=True))
    return f"{ratio:.2f} ± {1.96 * spread / len(below) ** 0.5 / statistics.mean(below):.2f}"
