"""Tasks that run in the background until their owner stops."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from oddtrick.services.errors import StorageError

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Repeats a job at an interval, and logs its failures."""

        async def for_ever() -> None:
            while True:
                try:
                    with suppress(StorageError):  # the store has logged it
                        await work()
                except Exception:
                    log.exception("A background task failed.")
                await asyncio.sleep(seconds)

        self.start(for_ever())

    async def aclose(self) -> None:
        while ending := set(self._tasks):  # one that is ending may begin another
            for task in ending:
                task.cancel()
            await asyncio.gather(*ending, return_exceptions=True)
            # From Python 3.12, `gather` does not yield for tasks that are done, and no callback runs.
            self._tasks -= ending
