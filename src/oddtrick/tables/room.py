"""The card room: everything that a player can do, at any table. Use it from one event loop."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TypeVar

from oddtrick.rules import Game, IllegalMoveError, NotationError, View
from oddtrick.tables import commands, practice, tokens
from oddtrick.tables.bot_turns import BotTurns
from oddtrick.tables.chores import Chores
from oddtrick.tables.errors import BusyError, ConflictError, TokenError
from oddtrick.tables.feed import Feed
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.limits import DEFAULT_LIMITS, Limits
from oddtrick.tables.live import LiveTable
from oddtrick.tables.peers import Peers
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.state import State
from oddtrick.tables.store import LostRaceError
from oddtrick.tables.table import Change, Kind, Table
from oddtrick.tables.workers import Workers

T = TypeVar("T")

RACES = 8
"""How often a command is judged afresh after losing a race to another process."""
TIDY_EVERY = 60.0


class CardRoom:
    def __init__(self, ledger: Ledger, workers: Workers, limits: Limits = DEFAULT_LIMITS) -> None:
        self._ledger, self._workers, self._limits = ledger, workers, limits
        self._bots = BotTurns(ledger, workers)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        """Bots play for as long as this lasts."""
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._ledger.close)
            stack.push_async_callback(self._bots.stop)
            if self._ledger.register:
                peers = Peers(self._ledger, self._ledger.register, self._bots.wake)
                stack.push_async_callback(peers.stop)
                await peers.start()
            await self._bots.start()
            chores = Chores()
            stack.push_async_callback(chores.stop)
            chores.repeat(self._ledger.forget_idle, TIDY_EVERY)
            yield

    async def check(self) -> None:
        await self._ledger.errands.run(self._ledger.store.check)

    async def check_seated(self, table_id: str, token: str | None) -> None:
        live = await self._ledger.find(table_id)
        try:
            live.table.seat_of(token)
        except TokenError:  # the seat may have been taken through another process
            await self.state(table_id, None)
            (await self._ledger.find(table_id)).table.seat_of(token)

    async def create(self, game: str, seats: Sequence[str], rules: Mapping[str, object]) -> tuple[str, str]:
        """The new table's id, and the token of its host."""
        host_token = tokens.new_token()
        table = Table.begin(commands.set_up(game, seats, rules, tokens.digest(host_token)))
        if set(table.setup.seats) != {HUMAN}:
            self._workers.check_room()
        await self._ledger.create(table)
        return table.id, host_token

    async def sit(self, table_id: str, number: int, name: str, secret: str | None = None) -> str:
        async def take_seat(live: LiveTable) -> str:
            token, change = commands.sit(live.table, number, name, secret)
            live.presence.hear_from(number)
            await self._commit(live, change)
            return token

        return await self._at(table_id, take_seat)

    async def seat_bot(self, table_id: str, number: int, level: str, host_token: str | None) -> State:
        async def fill_seat(live: LiveTable) -> State:
            await self._commit(live, commands.seat_bot(live.table, number, level, host_token))
            return live.state(None)

        return await self._at(table_id, fill_seat)

    async def state(self, table_id: str, token: str | None) -> State:
        async def look(live: LiveTable) -> State:
            seat = None if token is None else _identify(live, token)
            return live.state(seat)

        return await self._at(table_id, look)

    async def move(self, table_id: str, token: str | None, command_id: str, version: int, text: str) -> State:
        command = tokens.digest(command_id)

        # Nearly every move is good, and the keys refuse one made on an old version: so nothing is read first.
        live = await self._ledger.find(table_id)
        with suppress(ConflictError, IllegalMoveError, NotationError, TokenError):
            async with live.in_use():
                seat = _identify(live, token)
                if (seat, command) not in live.played and not live.is_behind:
                    await self._ledger.commit(live, commands.move(live.table, seat, version, text, command))
                    self._bots.wake(live)
                    return live.state(seat)

        async def play(live: LiveTable) -> State:
            seat = _identify(live, token)
            try:
                is_new = (seat, command) not in live.played
                change = commands.move(live.table, seat, version, text, command) if is_new else None
            except (ConflictError, IllegalMoveError, NotationError):
                # A stand-in keeps moving the table on, so its owner's first try is likely to be stale.
                await self._commit(live, commands.come_back(live.table, seat))
                raise
            await self._commit(live, change or commands.come_back(live.table, seat))
            return live.state(seat)

        return await self._at(table_id, play)

    async def stand_in(self, table_id: str, number: int, token: str | None) -> State:
        async def call_bot(live: LiveTable) -> State:
            live.table.seat(number)
            seat = _identify(live, token)
            is_long_gone = number != seat and live.snapshot().attendance[number].may_stand_in
            await self._commit(live, commands.stand_in(live.table, number, is_long_gone))
            return live.state(seat)

        return await self._at(table_id, call_bot)

    async def rematch(self, table_id: str, token: str | None) -> str:
        async def set_up_again(live: LiveTable) -> str:
            seat = _identify(live, token)
            if live.table.rematch:
                return live.table.rematch
            table, changes = commands.rematch(live.table)
            await self._ledger.commit(live, Change(Kind.REMATCH, seat, {"id": table.id}), (table, changes))
            self._bots.wake(self._ledger.hold(table, changes))
            return table.id

        return await self._at(table_id, set_up_again)

    async def hint(self, table_id: str, token: str | None) -> State:
        """The table does not wait while the hint is thought out."""

        async def look(live: LiveTable) -> tuple[int, View]:
            seat = _identify(live, token)
            practice.check_hint(live.table, seat)
            return live.table.version, live.table.game.view(seat)

        version, view = await self._at(table_id, look)
        (first, *others), reason = await self._workers.hint(view, (table_id, version))
        move = " ".join([first, *(other.removeprefix("discard ") for other in others)])
        return {"version": version, "move": move, "reason": reason}

    async def allow_hints(self, table_id: str, token: str | None, allowed: bool) -> State:
        async def switch(live: LiveTable) -> State:
            seat = _identify(live, token)
            await self._commit(live, practice.allow_hints(live.table, seat, allowed))
            return live.state(seat)

        return await self._at(table_id, switch)

    async def take_back(self, table_id: str, token: str | None, command_id: str, whole_hand: bool) -> State:
        command = tokens.digest(command_id)

        async def rewind(live: LiveTable) -> State:
            seat = _identify(live, token)
            if (seat, command) not in live.played:
                await self._commit(live, practice.take_back(live.table, seat, whole_hand, command))
            return live.state(seat)

        return await self._at(table_id, rewind)

    async def practise(self, game: Game, seat: int, name: str, level: str, is_lesson: bool = False) -> State:
        """A new table that goes on from a game, with one person already seated: its id, and their token."""
        table, changes, token = practice.begin(game, seat, name, level, is_lesson)
        self._workers.check_room()
        self._bots.wake(await self._ledger.create(table, changes))
        return {"id": table.id, "seat": seat, "token": token}

    async def table(self, table_id: str) -> Table:
        """With every hidden card in it, so never to be sent as it is."""

        async def look(live: LiveTable) -> Table:
            return live.table

        return await self._at(table_id, look)

    async def finished_hands(self, table_id: str) -> Game:
        """The game without the hand in play, and so open to anyone."""
        game = (await self.table(table_id)).game
        return Game(game.sheet, game.finished_hands)

    @asynccontextmanager
    async def watch(self, table_id: str, token: str | None) -> AsyncIterator[Feed]:
        """A feed of states, from the present one. A seat's owner is present for as long as it lasts."""

        async def join(live: LiveTable) -> tuple[LiveTable, Feed]:
            seat = None if token is None else _identify(live, token)
            if seat is None and live.sockets_of(None) >= self._limits.watchers:
                raise BusyError(f"This table has its limit of {self._limits.watchers} watchers.")
            if seat is not None and live.sockets_of(seat) >= self._limits.seat_sockets:
                raise BusyError(f"This seat is open in {self._limits.seat_sockets} places. Close some.")
            if seat is not None:
                await self._commit(live, commands.come_back(live.table, seat))
            return live, live.add_feed(seat)

        live, feed = await self._at(table_id, join)
        try:
            yield feed
        finally:
            live.remove_feed(feed)

    async def _at(self, table_id: str, act: Callable[[LiveTable], Awaitable[T]]) -> T:
        """Does one thing at a time at a table, on its latest stored version."""
        live = await self._ledger.find(table_id)
        try:
            async with live.in_use():
                for _ in range(RACES):
                    await self._ledger.catch_up(live)
                    with suppress(LostRaceError):
                        return await act(live)
                raise ConflictError("The table is changing too fast to do that. Try again.")
        finally:
            self._bots.wake(live)

    async def _commit(self, live: LiveTable, change: Change | None) -> None:
        if change:
            await self._ledger.commit(live, change)


def _identify(live: LiveTable, token: str | None) -> int:
    seat = live.table.seat_of(token)
    live.presence.hear_from(seat)
    return seat
