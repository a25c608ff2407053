"""Slows processes four times, by stopping them for three quarters of every hundredth of a second.

Chromium's own CPU throttling slows only a page's main thread, and the expert thinks in a worker.
"""

import os
import signal
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle, zip_longest
from pathlib import Path

TIMES = 4
TURN_SECONDS = 0.0025


def _signal(processes: Collection[int], number: int) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)


def confine(processes: Collection[int], core: int) -> None:
    """A process is slow to stop on a busy machine, so groups that take turns must not have a core each."""
    for process in processes:
        for thread in Path(f"/proc/{process}/task").glob("*"):
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread.name), {core})


@contextmanager
def slowed(groups: Sequence[Collection[int]]) -> Iterator[None]:
    """Up to four groups of processes take turns, so that each has a quarter of the time to itself."""
    assert len(groups) <= TIMES
    everyone, is_over = [process for group in groups for process in group], threading.Event()

    def take_turns() -> None:
        _signal(everyone, signal.SIGSTOP)
        for group, _ in cycle(zip_longest(groups, range(TIMES), fillvalue=())):
            if is_over.is_set():
                return
            _signal(group, signal.SIGCONT)
            time.sleep(TURN_SECONDS)
            _signal(group, signal.SIGSTOP)

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
        _signal(everyone, signal.SIGCONT)
