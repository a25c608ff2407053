"""A table in memory: its latest known version, who is at it, and who is told of changes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from oddtrick.rules import OddtrickError
from oddtrick.services.play.presence import Presence
from oddtrick.services.play.subscription import Subscription
from oddtrick.tables import clock as wall_clock
from oddtrick.tables.change import Change
from oddtrick.tables.errors import TokenError
from oddtrick.tables.state import Company, Snapshot, State
from oddtrick.tables.table import SEAT_LOST, Moment, Table


class LiveTable:
    def __init__(
        self,
        table: Table,
        changes: Iterable[Change],
        presence: Presence,
        clock: Callable[[], float],
        on_unreported: Callable[["LiveTable"], None] | None,
    ) -> None:
        self.presence = presence
        self._clock, self._on_unreported = clock, on_unreported
        self.lock = asyncio.Lock()
        """This is held from reading `table` to storing a change to it."""
        self.users = 0
        self.used_at = clock()
        self.bots: asyncio.Task[None] | None = None
        self.is_behind = False
        """Whether another server has changed the table, and nobody has yet had a reason to read that."""
        self.bots_wait_until = 0.0
        """Until this time, another server is trusted to take the bots' turns."""
        self._subscriptions: dict[Subscription, int | None] = {}
        """Each has the number of the person whom it keeps present."""
        self._waiting_since: Moment | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._last_broadcast = Snapshot(table, Company((), None, False))
        self.start_from(table, changes)

    def start_from(self, table: Table, changes: Iterable[Change]) -> None:
        self.played = {(change.seat, change.command) for change in changes if change.command}
        self._set_table(table)

    @property
    def is_idle(self) -> bool:
        return not (self.users or self._subscriptions or self.bots)

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[None]:
        """Holds the lock, and keeps the table in memory."""
        self.users += 1
        try:
            async with self.lock:
                yield
        finally:
            self.users -= 1
            self.broadcast()

    def snapshot(self) -> Snapshot:
        """Returns the same object as was last broadcast, if nothing has changed."""
        is_stalled = self._clock() >= self._stalls_at
        now, last = (
            Snapshot.of(self.table, self.presence.statuses(self._people), is_stalled),
            self._last_broadcast,
        )
        return last if now.table is last.table and now.company == last.company else now

    def state(self, seat: int | None) -> State:
        snapshot = self.snapshot()
        state = snapshot.state(seat)
        for subscription in self._subscriptions_of(seat):
            subscription.reuse(snapshot, state)
        return state

    def identify(self, token: str | None) -> int:
        """Returns the token's seat, and notes that its owner is here."""
        seat = self.table.seat_of(token)
        if (person := self._people[seat]) is not None:
            self.presence.saw_request(person)
        return seat

    def has_done(self, command: str) -> bool:
        """Whether a command was stored from any seat, since its sender may have moved."""
        return any((seat, command) in self.played for seat in range(len(self.table.seats)))

    def subscription_count(self, seat: int | None) -> int:
        return len(self._subscriptions_of(seat))

    def _subscriptions_of(self, seat: int | None) -> list[Subscription]:
        token_hash = None if seat is None else self.table.seats[seat].token_hash
        return [each for each in self._subscriptions if each.token_hash == token_hash]

    def bot_to_act(self) -> int | None:
        """Returns the seat that a bot should move for. A stand-in acts only while another person plays."""
        seats = self.table.seats
        number = next((n for n in self.table.waiting_for if seats[n].bot_level), None)
        if number is None or self._clock() < self.bots_wait_until:
            return None
        if not seats[number].stand_in:
            return number
        people = zip(seats, self.snapshot().company.presence, strict=True)
        return number if any(mark.present and not seat.bot_level for seat, mark in people) else None

    def advance(self, change: Change, table: Table) -> None:
        """Takes in a change that has been stored."""
        if change.command:
            self.played.add((change.seat, change.command))
        self._set_table(table)

    def _set_table(self, table: Table) -> None:
        self.table = table
        self._people = [seat.arrival.person if seat.arrival else None for seat in table.seats]
        if table.is_under_way:
            self.presence.expect(person for person in self._people if person is not None)
        if table.waiting_since != self._waiting_since:
            # The stored time makes every server agree, whenever it first read the table.
            self._waiting_since, at = table.waiting_since, table.waiting_since.at
            waited = 0 if at is None else max(0, wall_clock.now() - at)
            self._stalls_at = self._clock() - waited + self.presence.long_wait
        self.broadcast()
        for subscription in self._subscriptions:
            if subscription.token_hash and subscription.seat_at(table) is None:
                subscription.end(TokenError(SEAT_LOST))

    def add_subscription(self, seat: int | None) -> Subscription:
        person = None if seat is None else self._people[seat]
        if person is not None:
            self.presence.connect(person)
        self.broadcast()
        subscription = Subscription(None if seat is None else self.table.seats[seat].token_hash)
        subscription.put(self._last_broadcast)
        self._subscriptions[subscription] = person
        self.broadcast()  # sets the timer, if this is the first watcher
        return subscription

    def remove_subscription(self, subscription: Subscription) -> None:
        person = self._subscriptions.pop(subscription)
        self.used_at = self._clock()
        if person is not None:
            self.presence.disconnect(person)
        self.broadcast()

    def end_subscriptions(self, reason: OddtrickError) -> None:
        for subscription in self._subscriptions:
            subscription.end(reason)

    def broadcast(self) -> None:
        """Queues whatever is new for each subscription, and again when time alone changes what they see."""
        # Asked first, or a change between the two readings of the clock would never be sent.
        delay = self._next_change()
        if (now := self.snapshot()) is not self._last_broadcast:
            self._last_broadcast = now
            for subscription in self._subscriptions:
                subscription.put(now)
        if self._on_unreported and self.presence.unreported:
            self._on_unreported(self)
        if self._timer:
            self._timer.cancel()
        if self._subscriptions and delay is not None:
            self._timer = asyncio.get_running_loop().call_later(delay, self.broadcast)

    def _next_change(self) -> float | None:
        delays = self.presence.next_change(self._people), self._stalls_at - self._clock()
        return min((delay for delay in delays if delay is not None and delay > 0), default=None)
