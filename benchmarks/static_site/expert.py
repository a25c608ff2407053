"""The expert inside the page: its work a second, and its time and strength on a slow processor."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import fmean
from typing import Any

import workloads
from bench import Bench
from measuring import ratio_of_totals, typical_ratio, with_error
from page_python import PagePython
from slowing import TIMES, confine, slowed

from oddtrick import VARIANTS
from oddtrick.arena import DealResult, MatchResult
from oddtrick.bots import DEFAULT_SECONDS

WORK_HANDS, WORK_EVERY = 8, 6
"""In each game, the expert makes every sixth choice of eight hands."""
TIMED_HANDS, TIMED_EVERY = 2, 2
PROBES = 5
MATCH_DEALS = {"whist": 40, "german": 30, "widow": 60, "bid": 160}
"""There are more where the lead is small beside the luck of a deal."""


def warmed(python: PagePython) -> PagePython:
    """Gives the browser a moment's work to optimise the code by, as the first moves of a game do."""
    for name in VARIANTS:
        python.call("workloads", "think", name, 99, 12, {"samples": 10})
    return python


def probes(python: PagePython) -> list[float]:
    return [python.call("workloads", "fixed_work") for _ in range(PROBES)]


def cpu_seconds(bench: Bench, call: Callable[[], Any]) -> tuple[float, Any]:
    """Returns the CPU time that the pages' processes use during a call, and its result."""
    before, result = bench.renderers(), call()
    return sum(seconds - before.get(process, 0) for process, seconds in bench.renderers().items()), result


def work(bench: Bench) -> None:
    """A seeded expert does the same work everywhere, so the ratio of its CPU times is that of its speeds."""
    python, everywhere = warmed(bench.python()), ([], [])
    workloads.fixed_work()
    for name in VARIANTS:
        native, in_page, moves = [], [], []
        for number in range(WORK_HANDS):
            python.call("workloads", "prepare", name, number)
            workloads.prepare(name, number)
            began = time.process_time()
            here = workloads.think(name, number, WORK_EVERY, {})
            native.append(time.process_time() - began)
            think = partial(python.call, "workloads", "think", name, number, WORK_EVERY, {})
            seconds, there = cpu_seconds(bench, think)
            in_page.append(seconds)
            moves += [ours == theirs for ours, theirs in zip(here["moves"], there["moves"], strict=True)]
        everywhere[0].extend(native)
        everywhere[1].extend(in_page)
        print(
            f"{name:7} {sum(native):.1f} s natively and {sum(in_page):.1f} s in the page: "
            f"{ratio_of_totals(native, in_page)} of the native work a second. "
            f"{sum(moves)} of {len(moves)} moves are the same.",
            flush=True,
        )
    print(f"All games: {ratio_of_totals(*everywhere)} of the native work a second")


def report_answer_times(title: str, python: PagePython) -> None:
    budget = {"seconds": DEFAULT_SECONDS}
    seconds = [
        taken
        for name in VARIANTS
        for number in range(TIMED_HANDS)
        for taken in python.call("workloads", "think", name, number, TIMED_EVERY, budget)["seconds"]
    ]
    late = sum(taken > DEFAULT_SECONDS for taken in seconds)
    print(
        f"{title}: {len(seconds)} moves took {with_error(seconds)} s, and at most {max(seconds):.3f} s. "
        f"{late} took over {DEFAULT_SECONDS} s.",
        flush=True,
    )


def answer_times(bench: Bench) -> None:
    python = warmed(bench.python())
    usual, session = probes(python), python.page.context.new_cdp_session(python.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": TIMES})
    print(f"Chromium's throttling makes the work take {typical_ratio(probes(python), usual)} times as long")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    report_answer_times("At full speed", python)
    with slowed([bench.renderers()]):
        print(f"Stopping the process makes it take {typical_ratio(probes(python), usual)} times as long")
        report_answer_times("Slowed", python)


def match(bench: Bench) -> None:
    """Each of two cores has four tabs, which take turns on it. The tabs share out each game's deals."""
    pythons, groups, cores = [], [], sorted(os.sched_getaffinity(0))[:2]
    for core in cores * TIMES:
        before = bench.renderers()
        pythons.append(warmed(bench.python_with_arena()))
        groups.append(bench.renderers().keys() - before.keys())
        confine(groups[-1], core)
    for name, count in MATCH_DEALS.items():
        with ExitStack() as slowing:
            for first in range(len(cores)):
                slowing.enter_context(slowed(groups[first :: len(cores)]))
            for first, python in enumerate(pythons):
                python.begin("workloads", "play_deals", name, list(range(first, count, len(pythons))))
            played = [python.result() for python in pythons]
        # The usual speed is taken afterwards, when the browser has optimised the same code.
        usual = fmean(seconds for python in pythons for seconds in probes(python))
        slowdown = with_error([seconds / usual for found in played for seconds in found["probes"]], 1)
        result = MatchResult(tuple(DealResult(*deal) for found in played for deal in found["deals"]))
        print(f"{name:7} slowed {slowdown} times, the expert leads `medium` by {result}", flush=True)
