"""Budgets, deadlines, Ctrl-C and threads."""

import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from positions import KINDS, dds_tricks_by_card, dealt, position
from pruning import PRUNING_RULES

import oddtrick
from oddtrick import SearchStoppedError
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.engine import Solver, compiled, thread_solver
from oddtrick.solver.plain import PlainSolver

DEAL = dealt(random.Random(3), trick_rules(None), 4, 13)


@pytest.mark.parametrize("ask", [oddtrick.solve, oddtrick.solve_moves])
@pytest.mark.parametrize(("budget", "word"), [({"nodes": 10}, "nodes"), ({"seconds": 1e-9}, "deadline")])
def test_a_budget_stops_the_search_and_says_so(ask, budget, word):
    thread_solver().clear()
    with pytest.raises(SearchStoppedError, match=word):
        ask(DEAL, **budget)


def test_a_deadline_stops_a_search_that_would_never_end():
    with pytest.raises(SearchStoppedError, match="deadline"):
        Solver(without=PRUNING_RULES).tricks_by_card(DEAL, seconds=0.05)


@pytest.mark.parametrize(("budget", "word"), [({"nodes": 1000}, "nodes"), ({"seconds": 0.01}, "time")])
def test_the_plain_search_stops_too(budget, word):
    with pytest.raises(SearchStoppedError, match=word):
        PlainSolver().tricks(DEAL, **budget)


def test_stopped_searches_leave_nothing_false_in_the_table():
    rng, solver, stops = random.Random(1), Solver(), 0
    for _ in range(25):
        play = dealt(rng, trick_rules(rng.choice([*oddtrick.Suit, None])), 4, 9)
        for nodes in 3, 10, 30, 100, 300, 1000:
            try:
                solver.tricks_by_card(play, nodes=nodes)
            except SearchStoppedError:
                stops += 1
        assert solver.tricks_by_card(play) == dds_tricks_by_card(play)
    assert stops > 25


@pytest.mark.parametrize("budget", [{"nodes": 10**30}, {"seconds": float("inf")}, {"seconds": 10**400}])
def test_a_vast_budget_is_no_limit(budget):
    play = position(random.Random(1), "whist", 8)
    assert oddtrick.solve(play, **budget) == oddtrick.solve(play)


ENDLESS_SEARCH = """
import random, signal, threading, time
from positions import dealt, trick_rules
from pruning import PRUNING_RULES
from oddtrick.solver.engine import Solver
from oddtrick.solver.plain import PlainSolver

def announce():
    while time.process_time() < started + 0.1:
        time.sleep(0.01)
    print("searching", flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
solver, deal = Solver(without=PRUNING_RULES), dealt(random.Random(3), trick_rules(None), 4, 13)
started = time.process_time()
threading.Thread(target=announce).start()
try:
    solver.tricks_by_card(deal)
except KeyboardInterrupt:
    ending = dealt(random.Random(3), trick_rules(None), 4, 3)
    print("interrupted", solver.tricks_by_card(ending) == PlainSolver().tricks_by_card(ending))
"""


def test_ctrl_c_ends_a_search_during_which_other_threads_run():
    command = [sys.executable, "-c", ENDLESS_SEARCH]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as child:
        watchdog = threading.Timer(60, child.kill)
        watchdog.start()
        try:
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            assert child.stdout.read() == "interrupted True\n"
        finally:
            watchdog.cancel()
            child.kill()


def test_threads_solve_side_by_side_each_on_its_own_table():
    rng = random.Random(1)
    plays = [position(rng, kind, 8) for kind in KINDS for _ in range(8)]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(oddtrick.solve_moves, plays))
        assert pool.submit(thread_solver).result() is not thread_solver()
    assert together == list(map(oddtrick.solve_moves, plays))


def test_a_table_is_128_mb_at_most():
    assert 0 < compiled.TABLE_BYTES <= 128 * 2**20
