"""The benchmarks' error bars, against values from a table of Student's t."""

import runpy
from pathlib import Path

measuring = runpy.run_path(str(Path(__file__).parent.parent / "benchmarks" / "measuring.py"))


def test_few_samples_get_a_wider_interval():
    # Six samples with a standard error of 1 take 2.571, and ten take 2.262.
    assert measuring["with_error"]([5**0.5, -(5**0.5)] * 3) == "0.00 ± 2.57"
    assert measuring["with_error"]([3, -3] * 5) == "0.00 ± 2.26"
    assert measuring["ratio_of_totals"]([13, 7] * 5, [10] * 10) == "1.00 ± 0.23"


def test_a_ratio_favours_neither_side():
    assert measuring["typical_ratio"]([2, 1] * 5, [1, 2] * 5) == "1.00 (0.59 to 1.69)"
