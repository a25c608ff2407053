"""The low-priority processes in which bots think and hands are reviewed."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from oddtrick.arena.processes import start_pool
from oddtrick.services.executor import Arguments, T, WorkerDiedError

log = logging.getLogger(__name__)


class WorkerPool:
    def __init__(self, name: str, count: int, niceness: int) -> None:
        self._name, self.count, self._niceness = name, count, niceness
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        self._pool = self._pool or start_pool(self.count, self._niceness)
        return self._pool

    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        pool = self.start()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                log.warning("A %s worker died. Starting another.", self._name)
                pool.shutdown(wait=False)
                self._pool = None
            raise WorkerDiedError from None

    async def aclose(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)
            self._pool = None
