"""Processes for bots to think in. They leave Ctrl-C to their parent, and end when it does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

MOST_ON_WINDOWS = 61
"""Python refuses a larger pool there."""


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_pool(count: int, niceness: int = 0) -> ProcessPoolExecutor:
    if sys.platform == "win32":
        count = min(count, MOST_ON_WINDOWS)
    # Spawned, as a fork would copy a server's threads, sockets and every hidden card.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle_in, (niceness,))
    with _interrupts_held():
        for _ in range(count):  # a pool starts a process only when it has work for it
            pool.submit(os.getpid)
    return pool


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits the mask, so Ctrl-C cannot get a traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the parent ends us
    sys.stdout = sys.stderr  # what someone's own bot prints must not get into the parent's answer
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
