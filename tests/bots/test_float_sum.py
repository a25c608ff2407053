"""A near tie must go the same way on every Python."""

from oddtrick.bots.float_sum import float_sum


def test_floats_are_added_from_left_to_right_with_no_correction():
    assert float_sum([0.1] * 10) == 0.9999999999999999
    assert float_sum([1e100, 1.0, -1e100]) == 0
