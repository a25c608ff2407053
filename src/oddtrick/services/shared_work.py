"""Does a job once for all who want it at the same time."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from oddtrick.services.executor import with_deadline

T = TypeVar("T")


class SharedWork(Generic[T]):
    """A job goes on when a caller is cancelled or runs out of time, so the others still get its result."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, asyncio.Task[T]] = {}

    async def run(self, key: Hashable, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Joins the job that has this key, or else begins it. Each caller has a deadline of its own."""
        return await with_deadline(self.run_to_the_end(key, job))

    async def run_to_the_end(self, key: Hashable, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Does the same with no deadline, for a job whose result would be of no use to a later caller."""
        if key not in self._jobs:
            self._jobs[key] = asyncio.create_task(self._finish(key, job))
            # Every caller may have gone, and asyncio logs an error that nobody has looked at.
            self._jobs[key].add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        return await asyncio.shield(self._jobs[key])

    async def run_afresh(self, key: Hashable, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Shares only a job that begins after this call, and so sees all that was stored before it."""

        async def after_any_earlier() -> T:
            if earlier := self._jobs.get(key):
                await asyncio.wait([earlier])
            return await self.run_to_the_end(key, job)

        return await with_deadline(after_any_earlier())

    async def _finish(self, key: Hashable, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        try:
            return await job()
        finally:
            del self._jobs[key]
