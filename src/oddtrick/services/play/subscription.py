"""The states that one watcher has yet to be sent."""

import asyncio
from collections import deque
from copy import copy

from oddtrick.rules import OddtrickError
from oddtrick.tables.state import Snapshot, State
from oddtrick.tables.table import Table

BACKLOG = 64


class Subscription:
    """A queue of every state, in order. A watcher who falls far behind loses the oldest, never the latest."""

    def __init__(self, token_hash: str | None) -> None:
        self.token_hash = token_hash
        self.wants_count = False
        self._backlog: deque[Snapshot | State] = deque(maxlen=BACKLOG)
        self._has_more = asyncio.Event()
        self._end: OddtrickError | None = None

    def seat_at(self, table: Table) -> int | None:
        """A subscription follows its person to a new seat, and never shows an old seat's next occupant."""
        if self.token_hash is None:
            return None
        return next((n for n, seat in enumerate(table.seats) if seat.token_hash == self.token_hash), None)

    def put(self, snapshot: Snapshot) -> None:
        self._backlog.append(snapshot)
        self._has_more.set()

    def end(self, reason: OddtrickError) -> None:
        """Makes `next` raise this error once the backlog is sent."""
        self._end = reason
        self._has_more.set()

    def reuse(self, snapshot: Snapshot, state: State) -> None:
        """Spares making this seat's state again, if that snapshot is the latest to be sent."""
        if self._backlog and self._backlog[-1] is snapshot and not self.wants_count:
            self._backlog[-1] = state

    async def next(self) -> State:
        while not self._backlog:
            if self._end:
                raise copy(self._end)
            self._has_more.clear()
            await self._has_more.wait()
        first = self._backlog.popleft()
        return (
            first.state(self.seat_at(first.table), self.wants_count) if isinstance(first, Snapshot) else first
        )
