"""Everything that a player can do at any table."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from typing import TypedDict

from oddtrick.coach import lessons
from oddtrick.rules import Game, IllegalMoveError, NotationError, dumps
from oddtrick.rules.moves import Card, card_of
from oddtrick.rules.notation import write_moves
from oddtrick.services.background import BackgroundTasks
from oddtrick.services.change_log import replay
from oddtrick.services.download import Download
from oddtrick.services.errors import BusyError, LostRaceError
from oddtrick.services.executor import Executor
from oddtrick.services.limits import DEFAULT_LIMITS, Limits
from oddtrick.services.play.access import TableAccess
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.bot_turns import BotTurns
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.live_table import LiveTable
from oddtrick.services.play.lobby import LobbyService
from oddtrick.services.play.subscription import Subscription
from oddtrick.tables import commands, practice, tokens
from oddtrick.tables.challenge import Challenge
from oddtrick.tables.change import Change, ChangeKind
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.state import State
from oddtrick.tables.table import Table

EVICT_EVERY, SWEEP_EVERY = 60.0, 1.0


class CreatedTable(TypedDict):
    id: str
    host_token: str


class Rematch(TypedDict):
    id: str


class PracticeTable(TypedDict):
    """A table that has been made for one person, who is already seated."""

    id: str
    seat: int
    token: str


class TableHint(TypedDict):
    version: int
    move: str
    cards: list[Card]
    reason: str


class PlayService:
    def __init__(
        self, cache: TableCache, bot_queue: BotQueue, executor: Executor, limits: Limits = DEFAULT_LIMITS
    ) -> None:
        self._cache, self._bot_queue, self._executor, self._limits = cache, bot_queue, executor, limits
        self._tasks = BackgroundTasks()
        self.bots = BotTurns(cache, bot_queue, self._tasks)
        self._access = TableAccess(cache, self.bots)
        self.lobby = LobbyService(cache, self._access)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Bots play, and idle tables leave memory, for as long as this lasts."""
        async with aclosing(self._tasks):
            self._tasks.repeat(self._cache.evict_idle, EVICT_EVERY)
            self._tasks.repeat(self.bots.sweep, SWEEP_EVERY)
            yield

    async def check_seated(self, table_id: str, token: str | None) -> None:
        live = await self._cache.find(table_id)
        try:
            live.table.seat_of(token)
        except TokenError:  # the seat may have been taken through another process
            (await self.table(table_id)).seat_of(token)

    async def create(
        self, game: str, seats: Sequence[str], rules: Mapping[str, object], host_starts: bool = False
    ) -> CreatedTable:
        host_token = tokens.new_token()
        table = Table.begin(commands.set_up(game, seats, rules, tokens.digest(host_token)))
        if set(table.setup.seats) != {HUMAN}:
            self._bot_queue.check_capacity()
        changes = [Change.now(ChangeKind.HOST_STARTS, 0)] if host_starts else []
        await self._cache.create(replay(table, changes), changes)
        return {"id": table.id, "host_token": host_token}

    async def state(self, table_id: str, token: str | None) -> State:
        async with self._access.locked(table_id) as live:
            return live.state(None if token is None else live.identify(token))

    async def move(self, table_id: str, token: str | None, command_id: str, version: int, text: str) -> State:
        command = tokens.digest(command_id)

        # Nearly every move is good, and the keys refuse one made on an old version: so nothing is read first.
        live = await self._cache.find(table_id)
        with suppress(ConflictError, IllegalMoveError, NotationError, TokenError):
            async with live.in_use():
                seat = live.identify(token)
                if (seat, command) not in live.played and not live.is_behind:
                    await self._cache.commit(live, commands.move(live.table, seat, version, text, command))
                    self.bots.wake(live)
                    return live.state(seat)

        async def play(live: LiveTable) -> State:
            seat = live.identify(token)
            try:
                is_new = (seat, command) not in live.played
                change = commands.move(live.table, seat, version, text, command) if is_new else None
            except (ConflictError, IllegalMoveError, NotationError):
                # A stand-in keeps moving the table on, so its owner's first try is likely to be stale.
                await self._cache.commit(live, commands.come_back(live.table, seat))
                raise
            await self._cache.commit(live, change or commands.come_back(live.table, seat))
            return live.state(seat)

        return await self._access.change(table_id, play)

    async def stand_in(self, table_id: str, number: int, token: str | None) -> State:
        def call_bot(live: LiveTable, seat: int) -> Change | None:
            mark, is_other = live.snapshot().company.presence[number], number != seat
            return commands.stand_in(
                live.table, number, is_other and mark.is_long_gone, is_other and mark.is_idle
            )

        (await self._cache.find(table_id)).table.seat(number)  # a wrong seat is reported before a wrong token
        return await self._access.command(table_id, token, call_bot)

    async def come_back(self, table_id: str, token: str | None) -> State:
        def check(live: LiveTable, seat: int) -> Change | None:
            return commands.come_back(live.table, seat, live.snapshot().company.presence[seat].is_idle)

        return await self._access.command(table_id, token, check)

    async def say(self, table_id: str, token: str | None, command_id: str, phrase: str) -> State:
        def check(live: LiveTable, seat: int, command: str) -> Change:
            return commands.say(live.table, seat, phrase, command)

        return await self._access.command_once(table_id, token, command_id, check)

    async def rematch(self, table_id: str, token: str | None) -> Rematch:
        async def set_up_again(live: LiveTable) -> str:
            seat = live.identify(token)
            if live.table.rematch:
                with suppress(NotFoundError):  # one that has been deleted is made afresh
                    return (await self._cache.change_log.initial(live.table.rematch)).id
            table, changes = commands.rematch(live.table)
            change = Change.now(ChangeKind.REMATCH, seat, {"id": table.id})
            await self._cache.commit(live, change, also_create=(table, changes))
            self.bots.wake(self._cache.add(table, changes))
            return table.id

        return {"id": await self._access.change(table_id, set_up_again)}

    async def hint(self, table_id: str, token: str | None) -> TableHint:
        """Returns the expert's move for the token's seat. The table does not wait while it thinks."""
        async with self._access.locked(table_id) as live:
            practice.check_hint(live.table, seat := live.identify(token))
            version, view = live.table.version, live.table.game.view(seat)
        moves, reason = await self._bot_queue.hint(view, (table_id, version))
        cards = list(filter(None, map(card_of, moves)))
        return {"version": version, "move": write_moves(moves), "cards": cards, "reason": reason}

    async def allow_hints(self, table_id: str, token: str | None, allowed: bool) -> State:
        return await self._access.command(
            table_id, token, lambda live, seat: practice.allow_hints(live.table, seat, allowed)
        )

    async def take_back(self, table_id: str, token: str | None, command_id: str, whole_hand: bool) -> State:
        command = tokens.digest(command_id)

        def rewind(live: LiveTable, seat: int) -> Change | None:
            is_new = (seat, command) not in live.played
            return practice.take_back(live.table, seat, whole_hand, command) if is_new else None

        return await self._access.command(table_id, token, rewind)

    async def practise_again(
        self, table_id: str, token: str, command_id: str, whole_hand: bool
    ) -> PracticeTable:
        """Makes a practice copy of a finished game's last hand, and leaves the game as it is."""
        async with self._access.locked(table_id) as live:
            seat = live.identify(token)
            new_token = practice.copy_token(live.table, token, command_id, whole_hand)
            return await self._make_once(
                seat, new_token, partial(practice.copy, live.table, seat, whole_hand)
            )

    async def take_up(
        self, challenge: Challenge, game: Game, seat: int, name: str, token: str
    ) -> PracticeTable:
        """Returns the token's table for a challenge, which is made the first time that it is asked for."""
        return await self._make_once(seat, token, partial(practice.take_up, challenge, game, seat, name))

    async def _make_once(
        self, seat: int, token: str, make: Callable[[str], tuple[Table, list[Change]]]
    ) -> PracticeTable:
        table_id = practice.table_id_for(token)
        try:
            await self._cache.find(table_id)
        except NotFoundError:
            self._bot_queue.check_capacity()
            table, changes = await self._executor.run(make, token)
            with suppress(LostRaceError):  # a retry, here or through another server, has just made it
                self.bots.wake(await self._cache.create(table, changes))
        return {"id": table_id, "seat": seat, "token": token}

    async def begin_lesson(self, game: str, name: str) -> PracticeTable:
        return await self.practise(lessons.first_hand(game), lessons.LEARNER, name, lessons.LEVEL, True)

    async def practise(
        self, game: Game, seat: int, name: str, level: str, is_lesson: bool = False
    ) -> PracticeTable:
        """Makes a table where one person goes on from a game, against bots."""
        self._bot_queue.check_capacity()
        table, changes, token = await self._executor.run(practice.begin, game, seat, name, level, is_lesson)
        self.bots.wake(await self._cache.create(table, changes))
        return {"id": table.id, "seat": seat, "token": token}

    async def table(self, table_id: str) -> Table:
        """Returns the table with every hidden card in it, so it must never be sent as it is."""
        async with self._access.locked(table_id) as live:
            return live.table

    async def record(self, table_id: str) -> Download:
        """Returns the record without the hand in play, which anyone may have."""
        game = (await self.table(table_id)).game
        record = await self._executor.run(dumps, Game(game.sheet, game.finished_hands))
        # Only the start of the id: records are passed around, and the whole of it opens the table.
        return Download(f"oddtrick-{game.name}-{table_id[:6]}.json", "application/json", record.encode())

    @asynccontextmanager
    async def watch(self, table_id: str, token: str | None) -> AsyncIterator[Subscription]:
        """Subscribes to a table's states, from the latest. A seat's owner is present while this lasts."""

        async def join(live: LiveTable) -> tuple[LiveTable, Subscription]:
            seat = None if token is None else live.identify(token)
            if seat is None and live.subscription_count(None) >= self._limits.watchers:
                raise BusyError(f"This table has its limit of {self._limits.watchers} watchers.")
            if seat is not None and live.subscription_count(seat) >= self._limits.seat_sockets:
                raise BusyError(f"This seat is open in {self._limits.seat_sockets} places. Close some.")
            if seat is not None:
                await self._cache.commit(live, commands.reconnect(live.table, seat))
            return live, live.add_subscription(seat)

        live, subscription = await self._access.change(table_id, join)
        try:
            yield subscription
        finally:
            live.remove_subscription(subscription)
