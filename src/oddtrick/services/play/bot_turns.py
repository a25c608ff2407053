"""Takes the bots' turns: one task for each table that is waiting for a bot."""

import asyncio
import logging

from oddtrick.services.background import BackgroundTasks
from oddtrick.services.errors import LostRaceError, StorageError
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.live_table import LiveTable
from oddtrick.tables import commands
from oddtrick.tables.errors import DamagedError, NotFoundError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.1, 2.0


class BotTurns:
    def __init__(self, cache: TableCache, queue: BotQueue, tasks: BackgroundTasks) -> None:
        self._cache, self._queue, self._tasks = cache, queue, tasks

    def wake(self, live: LiveTable) -> None:
        if live.bots is None and live.bot_to_act() is not None:
            live.bots = self._tasks.start(self._play(live))

    async def sweep(self) -> None:
        """Takes the turns that a server has left, by stopping or dying."""
        for live in self._cache:
            if not live.is_idle:  # a stand-in's turn is taken where it has company
                self.wake(live)
        for table_id in await self._cache.left_to_bots():
            try:
                await self._take_over(await self._cache.find(table_id))
            except StorageError:
                raise
            except DamagedError:
                continue  # it has been logged, and later sweeps leave it out
            except Exception as error:  # one table must not hold up the rest
                log.error("A table could not be resumed: %s.", type(error).__name__)

    async def _take_over(self, live: LiveTable) -> None:
        if live.bots is None:
            async with live.in_use():
                await self._cache.catch_up(live)
                live.bots_wait_until = 0.0
                self.wake(live)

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
        except NotFoundError:
            log.warning("A table was deleted on a bot's turn.")
        except DamagedError:
            pass  # it has been logged, and its watchers told
        finally:
            live.bots = None

    async def _take_turn(self, live: LiveTable, seat: int) -> None:
        table = live.table
        level = table.seats[seat].bot_level
        assert level is not None
        if table.is_between_hands:
            move = commands.READY
        elif table.challenge:
            move = await self._queue.choose_by_fixed_work(table.game.view(seat))
        else:
            move = await self._queue.choose(level, table.game.view(seat))
        async with live.lock:
            # While the bot thought, the seat's owner may have come back, or the table been found damaged.
            if live.table is not table or self._cache.get(table.id) is not live:
                return
            try:
                await self._cache.commit(live, commands.move(table, seat, table.version, move))
            except LostRaceError:
                await self._cache.catch_up(live)
                if live.table is table:  # no rival after all, so trying again at once would spin
                    raise StorageError("The database refused a bot's move.") from None
