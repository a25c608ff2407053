"""Stores changes in batches, so that those which arrive during one wait for the disk share the next."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from oddtrick.services.errors import LostRaceError
from oddtrick.services.executor import with_deadline
from oddtrick.storage.thread_pool import ThreadPool

EntryT = TypeVar("EntryT")


class BatchWriter(Generic[EntryT]):
    def __init__(self, store_all: Callable[[list[EntryT]], None]) -> None:
        """`store_all` blocks, and stores all of its entries or none."""
        self._store_all = store_all
        self._thread = ThreadPool(1, "writer")
        self._waiting: list[tuple[EntryT, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, entry: EntryT) -> None:
        """Returns once the change is on the disk."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, written))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        await with_deadline(written)

    async def aclose(self) -> None:
        if self._writing:
            await self._writing
        await self._thread.aclose()

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = [each for each in self._waiting if not each[1].cancelled()], []
            if batch:
                await self._write(batch)
        self._writing = None

    async def _write(self, batch: list[tuple[EntryT, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._thread.start(self._store_all, [entry for entry, _ in batch])
        except Exception as error:
            failure = error
        if isinstance(failure, LostRaceError) and len(batch) > 1:  # only some of them have lost
            await self._write(batch[: len(batch) // 2])
            await self._write(batch[len(batch) // 2 :])
            return
        for _, written in batch:
            if written.cancelled():
                continue
            if failure:
                written.set_exception(failure)
            else:
                written.set_result(None)
