"""A table in memory: its latest known version, who is at it, and who is told of changes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from oddtrick.rules import OddtrickError
from oddtrick.tables.feed import Feed
from oddtrick.tables.presence import Presence
from oddtrick.tables.state import Snapshot, State
from oddtrick.tables.table import Change, Table


class LiveTable:
    def __init__(
        self,
        table: Table,
        changes: Iterable[Change],
        presence: Presence,
        clock: Callable[[], float],
        on_unreported: Callable[["LiveTable"], None],
    ) -> None:
        self.presence = presence
        self._clock, self._on_unreported = clock, on_unreported
        self.lock = asyncio.Lock()
        """Held from reading `table` to storing a change to it."""
        self.users = 0
        self.used_at = clock()
        self.bots: asyncio.Task[None] | None = None
        self.is_behind = False
        """Whether news of it has come that nobody has yet had a reason to read."""
        self.bots_wait_until = 0.0
        """Until when another server is trusted to take the bots' turns."""
        self._feeds: set[Feed] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._announced = Snapshot(table, ())
        self.start_from(table, changes)

    def start_from(self, table: Table, changes: Iterable[Change]) -> None:
        self.played = {(change.seat, change.command) for change in changes if change.command}
        self._become(table)

    @property
    def is_idle(self) -> bool:
        return not (self.users or self._feeds or self.bots)

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[None]:
        """Holds the lock, and keeps the table in memory."""
        self.users += 1
        try:
            async with self.lock:
                yield
        finally:
            self.users -= 1
            self.announce()

    def snapshot(self) -> Snapshot:
        """The same object as was last announced, if nothing has changed."""
        now, last = Snapshot.of(self.table, self.presence.whereabouts()), self._announced
        return last if now.table is last.table and now.attendance == last.attendance else now

    def state(self, seat: int | None) -> State:
        snapshot = self.snapshot()
        state = snapshot.state(seat)
        for feed in self._feeds:
            if feed.seat == seat:
                feed.reuse(snapshot, state)
        return state

    def sockets_of(self, seat: int | None) -> int:
        return sum(feed.seat == seat for feed in self._feeds)

    def bot_to_act(self) -> int | None:
        """A stand-in acts only while someone who plays for themselves is there."""
        seats = self.table.seats
        number = next((n for n in self.table.waiting_for if seats[n].bot_level), None)
        if number is None or self._clock() < self.bots_wait_until:
            return None
        if not seats[number].stand_in:
            return number
        company = zip(seats, self.snapshot().attendance, strict=True)
        return number if any(mark.present and not seat.bot_level for seat, mark in company) else None

    def advance(self, change: Change, table: Table) -> None:
        """Takes in a change that has been stored."""
        if change.command:
            self.played.add((change.seat, change.command))
        self._become(table)

    def _become(self, table: Table) -> None:
        self.table = table
        if table.is_under_way:
            self.presence.expect(number for number, seat in enumerate(table.seats) if seat.has_person)
        self.announce()

    def add_feed(self, seat: int | None) -> Feed:
        if seat is not None:
            self.presence.connect(seat)
        self.announce()
        feed = Feed(seat)
        feed.put(self._announced)
        self._feeds.add(feed)
        self.announce()  # sets the alarm, if this is the first watcher
        return feed

    def remove_feed(self, feed: Feed) -> None:
        self._feeds.remove(feed)
        self.used_at = self._clock()
        if feed.seat is not None:
            self.presence.disconnect(feed.seat)
        self.announce()

    def dismiss_watchers(self, reason: OddtrickError) -> None:
        for feed in self._feeds:
            feed.end(reason)

    def announce(self) -> None:
        """Tells the watchers whatever is new, and again when time alone changes who is present."""
        # Asked first, or a change between the two readings of the clock would never be announced.
        delay = self.presence.next_change()
        if (now := self.snapshot()) is not self._announced:
            self._announced = now
            for feed in self._feeds:
                feed.put(now)
        if self.presence.unreported:
            self._on_unreported(self)
        if self._alarm:
            self._alarm.cancel()
        if self._feeds and delay is not None:
            self._alarm = asyncio.get_running_loop().call_later(delay, self.announce)
