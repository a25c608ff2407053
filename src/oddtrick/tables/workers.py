"""The processes that bots think in. A worker is sent a level and a view, and nothing else."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from oddtrick.bots import bot
from oddtrick.rules import View

log = logging.getLogger(__name__)

NICENESS = 10


class Workers:
    def __init__(self, count: int | None = None) -> None:
        self._count = count or max(1, min(4, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # Spawned, as a fork would copy the server's threads, sockets and every hidden card.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, context, initializer=_settle_in)
            with _interrupts_held():
                for _ in range(self._count):  # a pool starts a process only when it has work for it
                    self._pool.submit(os.getpid)
        return self._pool

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def choose(self, level: str, view: View) -> str:
        """Always a legal move: a poor one is better than a table that is stuck."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        for _ in range(2):
            pool = self.start()
            try:
                return await asyncio.wrap_future(pool.submit(_choose, level, view))
            except BrokenExecutor:
                if self._pool is pool:
                    log.warning("A bot worker died. Starting another.")
                    pool.shutdown(wait=False)
                    self._pool = None
            except Exception as error:
                log.error(
                    "The %s bot failed with %s.", level, type(error).__name__
                )  # its text may name cards
        return view.legal_moves[0]


def _choose(level: str, view: View) -> str:
    return str(bot(level).choose(view))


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


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server ends us
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
