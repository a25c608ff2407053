"""Takes the bots' turns: one task for each table that is waiting for a bot."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from oddtrick.rules import OddtrickError
from oddtrick.tables import commands
from oddtrick.tables.errors import StorageError
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.live import LiveTable
from oddtrick.tables.store import LostRaceError
from oddtrick.tables.workers import Workers

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.1, 5.0


class BotTurns:
    def __init__(self, ledger: Ledger, workers: Workers) -> None:
        self._ledger = ledger
        self._workers = workers
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Starts the workers, and goes on with every table that was left on a bot's turn."""
        self._workers.start()
        self._begin(self._resume(await asyncio.to_thread(self._ledger.store.awaiting_bots)))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.to_thread(self._workers.close)

    def wake(self, live: LiveTable) -> None:
        if live.bots is None and live.bot_to_act() is not None:
            live.bots = self._begin(self._play(live))

    def _begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _resume(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            try:
                self.wake(await self._ledger.find(table_id))
            except OddtrickError as error:
                log.error("A table could not be resumed: %s.", type(error).__name__)

    async def _play(self, live: LiveTable) -> None:
        delay = FIRST_RETRY
        try:
            while (seat := live.bot_to_act()) is not None:
                try:
                    await self._take_turn(live, seat)
                    delay = FIRST_RETRY
                except StorageError:
                    await asyncio.sleep(delay)
                    delay = min(2 * delay, LONGEST_RETRY)
        finally:
            live.bots = None

    async def _take_turn(self, live: LiveTable, seat: int) -> None:
        table = live.table
        level = table.seats[seat].bot_level
        assert level is not None
        if table.is_between_hands:
            move = commands.READY
        else:
            move = await self._workers.choose(level, table.game.view(seat))
        async with live.lock:
            if live.table is not table:  # the seat's owner may have come back while the bot thought
                return
            try:
                await self._ledger.commit(live, commands.move(table, seat, table.version, move))
            except LostRaceError:
                await self._ledger.catch_up(live)
                if live.table is table:  # no rival after all, so trying again at once would spin
                    raise StorageError("The database refused a bot's move.") from None
