"""How a service reaches a table: under its lock, at its latest version, and again after a lost race."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from oddtrick.services.play.bot_turns import BotTurns
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.live_table import LiveTable
from oddtrick.tables import tokens
from oddtrick.tables.change import Change
from oddtrick.tables.state import State

T = TypeVar("T")


class TableAccess:
    def __init__(self, cache: TableCache, bots: BotTurns) -> None:
        self._cache, self._bots = cache, bots

    @asynccontextmanager
    async def locked(self, table_id: str) -> AsyncIterator[LiveTable]:
        """Holds a table's lock, at its latest stored version."""
        live = await self._cache.find(table_id)
        try:
            async with live.in_use():
                await self._cache.catch_up(live)
                yield live
        finally:
            self._bots.wake(live)

    async def change(self, table_id: str, act: Callable[[LiveTable], Awaitable[T]]) -> T:
        """Acts on the latest version, and again if another server stores a change first."""

        async def attempt() -> T:
            async with self.locked(table_id) as live:
                return await act(live)

        return await self._cache.change_log.retry_lost_races(attempt)

    async def store(
        self, table_id: str, token: str | None, check: Callable[[LiveTable], Change | None]
    ) -> State:
        """Stores the change that `check` makes. Returns the state for the seat that the token then has."""

        async def act(live: LiveTable) -> State:
            await self._cache.commit(live, check(live))
            return live.state(live.table.seat_with(token))

        return await self.change(table_id, act)

    async def command(
        self, table_id: str, token: str | None, check: Callable[[LiveTable, int], Change | None]
    ) -> State:
        """Stores the change that `check` makes for the token's seat."""
        return await self.store(table_id, token, lambda live: check(live, live.identify(token)))

    async def command_once(
        self,
        table_id: str,
        token: str | None,
        command_id: str,
        check: Callable[[LiveTable, int, str], Change | None],
    ) -> State:
        """As `command`, unless this person has sent this id before, from whatever seat."""
        command = tokens.digest(f"{token} {command_id}")
        return await self.command(
            table_id, token, lambda live, seat: None if live.has_done(command) else check(live, seat, command)
        )
