"""A smaller table, as a browser has, costs nodes and changes no answer."""

import random

import pytest
from positions import dealt

from oddtrick import SearchStoppedError
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.engine import Solver, compiled

DEALS = [dealt(random.Random(seed), trick_rules(None), 4, 11) for seed in range(12)]


def smallest():
    solver = Solver()
    solver.resize(compiled.LEAST_TABLE_BYTES)
    return solver


def searched(solver, **budget):
    """Returns each deal's values, or `None` if the search was stopped, with the nodes that it took."""
    found = []
    for deal in DEALS:
        try:
            found.append((solver.tricks_by_card(deal, **budget), solver.nodes))
        except SearchStoppedError:
            found.append((None, solver.nodes))
    return found


@pytest.mark.parametrize("budget", [{}, {"nodes": 10**9, "seconds": 10**6}])
def test_a_table_that_overflows_gives_the_same_values(budget):
    small, full = smallest(), Solver()
    values, nodes = zip(*searched(small, **budget), strict=True)
    full_values, full_nodes = zip(*searched(full, **budget), strict=True)
    assert values == full_values and sum(nodes) > sum(full_nodes)
    assert small.table_use.overflows > 0 == full.table_use.overflows


def test_a_budget_of_nodes_goes_as_far_whatever_the_size_of_the_table():
    small = smallest()
    found = searched(small, nodes=15_000)
    assert found == searched(Solver(), nodes=15_000)
    assert {values is None for values, _ in found} == {True, False}
    assert small.table_use.overflows == 0


@pytest.mark.parametrize("size", [-1, compiled.LEAST_TABLE_BYTES - 1, compiled.TABLE_BYTES + 1])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(ValueError, match="from 200,000 to 123,371,520 bytes"):
        Solver().resize(size)
