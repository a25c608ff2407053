"""A table in memory: its latest known version, who is at it, and who is told of changes."""

import asyncio
from collections.abc import Iterable

from oddtrick.tables.feed import Feed
from oddtrick.tables.presence import Presence
from oddtrick.tables.state import Snapshot
from oddtrick.tables.table import Change, Table


class LiveTable:
    def __init__(self, table: Table, changes: Iterable[Change], presence: Presence) -> None:
        self.table = table
        self.presence = presence
        self.lock = asyncio.Lock()
        """Held from reading `table` to storing a change to it."""
        self.users = 0
        self.bots: asyncio.Task[None] | None = None
        self.played = {(change.seat, change.command) for change in changes if change.command}
        self._feeds: set[Feed] = set()
        self._announced = self.snapshot()
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_idle(self) -> bool:
        return not (self.users or self._feeds or self.bots)

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.table, self.presence.whereabouts())

    def bot_to_act(self) -> int | None:
        """A stand-in acts only while someone who plays for themselves is there."""
        seats = self.table.seats
        number = next((n for n in self.table.waiting_for if seats[n].bot_level), None)
        if number is None or not seats[number].stand_in:
            return number
        company = zip(seats, self.snapshot().attendance, strict=True)
        return number if any(mark.present and not seat.bot_level for seat, mark in company) else None

    def advance(self, change: Change, table: Table) -> None:
        """Takes in a change that has been stored."""
        self.table = table
        if change.command:
            self.played.add((change.seat, change.command))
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
        if feed.seat is not None:
            self.presence.disconnect(feed.seat)
        self.announce()

    def announce(self) -> None:
        """Tells the watchers whatever is new, and again when time alone changes who is present."""
        # Asked first, or a change between the two readings of the clock would never be announced.
        delay = self.presence.next_change()
        now, last = self.snapshot(), self._announced
        if now.table is not last.table or now.attendance != last.attendance:
            self._announced = now
            for feed in self._feeds:
                feed.put(now)
        if self._alarm:
            self._alarm.cancel()
        if self._feeds and delay is not None:
            self._alarm = asyncio.get_running_loop().call_later(delay, self.announce)
