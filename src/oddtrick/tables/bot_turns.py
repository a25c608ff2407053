"""Takes the bots' turns: one task for each table that is waiting for a bot."""

import asyncio
import logging

from oddtrick.tables import commands
from oddtrick.tables.chores import Chores
from oddtrick.tables.errors import NotFoundError, StorageError
from oddtrick.tables.ledger import BOT_GRACE, Ledger
from oddtrick.tables.live import LiveTable
from oddtrick.tables.store import LostRaceError
from oddtrick.tables.workers import Workers

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.1, 2.0
SWEEP = 1.0


class BotTurns:
    def __init__(self, ledger: Ledger, workers: Workers) -> None:
        self._ledger = ledger
        self._workers = workers
        self._chores = Chores()

    async def start(self) -> None:
        """Starts the workers, and goes on with every table that was left on a bot's turn."""
        self._workers.start()
        self._chores.repeat(self._sweep, SWEEP)

    async def stop(self) -> None:
        await self._chores.stop()
        await asyncio.to_thread(self._workers.close)

    def wake(self, live: LiveTable) -> None:
        if live.bots is None and live.bot_to_act() is not None:
            live.bots = self._chores.begin(self._play(live))

    async def _sweep(self) -> None:
        """Takes the turns that a server has left, by stopping or dying."""
        store = self._ledger.store
        grace = BOT_GRACE if store.is_shared else 0
        for live in self._ledger:
            if not live.is_idle:  # a stand-in's turn is taken where it has company
                self.wake(live)
        for table_id in await self._ledger.errands.run(store.awaiting_bots, grace):
            try:
                await self._take_over(await self._ledger.find(table_id))
            except StorageError:
                raise
            except Exception as error:  # one damaged table must not hold up the rest
                log.error("A table could not be resumed: %s.", type(error).__name__)

    async def _take_over(self, live: LiveTable) -> None:
        if live.bots is None:
            async with live.in_use():
                await self._ledger.catch_up(live)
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
