"""Everything that decides who sits where, from taking a seat to starting the game."""

from typing import TypedDict

from oddtrick.services.play.access import TableAccess
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.live_table import LiveTable
from oddtrick.tables import lobby, tokens
from oddtrick.tables.change import Change
from oddtrick.tables.errors import TokenError
from oddtrick.tables.state import State


class SeatToken(TypedDict):
    token: str


class LobbyService:
    """What the host can do takes the table's host token, or the token of the seat that is host just now."""

    def __init__(self, cache: TableCache, access: TableAccess) -> None:
        self._cache, self._access = cache, access

    async def sit(
        self, table_id: str, number: int, name: str, secret: str | None = None, host_token: str | None = None
    ) -> SeatToken:
        async def take_seat(live: LiveTable) -> SeatToken:
            is_maker = _is_host_token(live, host_token)
            if host_token is not None and not is_maker:
                raise TokenError("That is not this table's host token.")
            token, change = lobby.sit(live.table, number, name, secret, is_maker)
            if change:  # noted before the seat is broadcast, so that nobody is first shown as away
                live.presence.saw_request(live.table.next_person(number))
            await self._cache.commit(live, change)
            live.identify(token)
            return {"token": token}

        return await self._access.change(table_id, take_seat)

    async def seat_bot(self, table_id: str, number: int, level: str, token: str | None) -> State:
        def check(live: LiveTable) -> Change:
            live.table.seat(number)
            if not _may_start(live, token):
                raise TokenError("Only the host can seat a bot.")
            return lobby.seat_bot(live.table, number, level)

        return await self._access.store(table_id, token, check)

    async def change_seat(
        self, table_id: str, token: str | None, command_id: str, number: int, version: int
    ) -> State:
        def check(live: LiveTable, seat: int, command: str) -> Change | None:
            return lobby.change_seat(live.table, seat, number, version, _is_host(live, token), command)

        return await self._access.command_once(table_id, token, command_id, check)

    async def rename(self, table_id: str, token: str | None, command_id: str, name: str) -> State:
        def check(live: LiveTable, seat: int, command: str) -> Change | None:
            return lobby.rename(live.table, seat, name, command)

        return await self._access.command_once(table_id, token, command_id, check)

    async def leave(self, table_id: str, token: str | None) -> State:
        def check(live: LiveTable) -> Change | None:
            table = live.table
            return None if table.has_departed(token) else lobby.leave(table, table.seat_of(token))

        return await self._access.store(table_id, token, check)

    async def free_seat(self, table_id: str, number: int, version: int, token: str | None) -> State:
        def check(live: LiveTable) -> Change | None:
            live.table.seat(number)
            if not _is_host(live, token):
                raise TokenError("Only the host can free a seat.")
            return lobby.free_seat(live.table, number, version)

        return await self._access.store(table_id, token, check)

    async def start(self, table_id: str, version: int, token: str | None) -> State:
        def check(live: LiveTable) -> Change | None:
            is_started = not live.table.is_in_lobby
            if not (_may_start(live, token) or (is_started and _seat_of(live, token) is not None)):
                raise TokenError("Only the host can start the game.")
            return None if is_started else lobby.start(live.table, version)

        return await self._access.store(table_id, token, check)


def _is_host_token(live: LiveTable, token: str | None) -> bool:
    return tokens.matches(token, live.table.setup.host_hash)


def _seat_of(live: LiveTable, token: str | None) -> int | None:
    return None if live.table.seat_with(token) is None else live.identify(token)


def _is_host(live: LiveTable, token: str | None) -> bool:
    seat = _seat_of(live, token)
    return _is_host_token(live, token) or (seat is not None and seat == live.snapshot().company.host)


def _may_start(live: LiveTable, token: str | None) -> bool:
    seat = _seat_of(live, token)
    return _is_host_token(live, token) or live.snapshot().may_start(seat)
