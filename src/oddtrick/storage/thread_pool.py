"""Threads for calls that block. Each kind of work has its own, so that no kind can hold up another."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from oddtrick.services.executor import Arguments, T, with_deadline


class ThreadPool:
    def __init__(self, threads: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def start(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """Work that has not begun by the deadline never does."""
        return await with_deadline(self.start(work, *arguments))

    async def aclose(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
