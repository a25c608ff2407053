"""The budget, which stops a search at a number of nodes, at a deadline, or on Ctrl-C."""

from time import monotonic
from typing import Any

import cython

if not cython.compiled:
    from .c_library import PyErr_CheckSignals

Budget = cython.struct(
    nodes=cython.longlong,  # tricks begun
    next_check=cython.longlong,
    most_nodes=cython.longlong,
    deadline=cython.double,  # by `monotonic`, or 0 for none
    spent=cython.bint,
    interruptions=cython.p_void,  # a list, for what a signal's handler raises
)
BudgetPtr: Any = cython.typedef(cython.pointer(Budget))


@cython.cfunc
@cython.nogil
def check(budget: BudgetPtr) -> cython.bint:
    """Whether the budget is spent. The clock and signals need the GIL, so this is asked only now and then."""
    if not budget.spent:
        with cython.gil:
            budget.spent = must_stop(budget)
    if not budget.spent:
        budget.next_check = min(budget.most_nodes, budget.nodes + (4096 if budget.deadline else 131072))
    return budget.spent


@cython.cfunc
def must_stop(budget: BudgetPtr) -> cython.bint:
    try:
        PyErr_CheckSignals()
    except BaseException as interruption:
        cython.cast(list, budget.interruptions).append(interruption)
        return True
    return budget.nodes >= budget.most_nodes or 0 < budget.deadline <= monotonic()
