"""Who is at a table now. Only a shared database stores this: elsewhere, a restart has everyone just leave."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from oddtrick.tables.seats import PresenceStatus

LINGER = 5.0
"""Seconds for which a request counts as being there, for a player who has no socket."""
_REPORT_EVERY = 1.0


class LastSeen(NamedTuple):
    """The last that one server saw of one seat's owner."""

    seat: int
    is_connected: bool
    lingers: bool
    """Whether that was a request, and not a socket closing."""
    ago: float


class Presence:
    def __init__(self, seats: int, stand_in_after: float, clock: Callable[[], float]) -> None:
        self._stand_in_after = stand_in_after
        self._clock = clock
        self._sockets: Counter[int] = Counter()
        self._connected_elsewhere: set[int] = set()
        self._seen_at = [-inf] * seats
        self._lingers_until = [-inf] * seats
        self._reported_at = [-inf] * seats
        self.unreported: set[int] = set()
        """The seats of which the other servers have something to learn."""

    def saw_request(self, seat: int) -> None:
        now = self._clock()
        self._see(seat, now, lingers=True)
        if not self._is_connected(seat) and now >= self._reported_at[seat] + _REPORT_EVERY:
            self.unreported.add(seat)

    def connect(self, seat: int) -> None:
        self._sockets[seat] += 1
        self.unreported.add(seat)

    def disconnect(self, seat: int) -> None:
        self._sockets[seat] -= 1
        self._see(seat, self._clock(), lingers=False)
        self._reported_at[seat] = -inf
        self.unreported.add(seat)

    def expect(self, seats: Iterable[int]) -> None:
        """Treats anyone of whom nothing is known as having only just left."""
        for seat in seats:
            if self._seen_at[seat] == -inf:
                self._see(seat, self._clock(), lingers=False)
                self.unreported.add(seat)

    def learn(self, reports: Iterable[LastSeen]) -> None:
        now, self._connected_elsewhere = self._clock(), set()
        for seat, is_connected, lingers, ago in reports:
            if is_connected:
                self._connected_elsewhere.add(seat)
            if now - ago > self._seen_at[seat]:
                self._see(seat, now - ago, lingers)

    def report(self) -> list[LastSeen]:
        """Returns the `unreported` seats as this server sees them, and marks them as reported."""
        now, seats, self.unreported = self._clock(), sorted(self.unreported), set()
        found = [
            LastSeen(
                n, self._sockets[n] > 0, self._lingers_until[n] > self._seen_at[n], now - self._seen_at[n]
            )
            for n in seats
        ]
        for seen in found:
            self._reported_at[seen.seat] = now if seen.lingers else -inf
        return found

    def report_sockets_again(self) -> None:
        self.unreported.update(+self._sockets)

    def statuses(self) -> tuple[PresenceStatus, ...]:
        now = self._clock()
        return tuple(self._of(seat, now) for seat in range(len(self._seen_at)))

    def next_change(self) -> float | None:
        """Returns the seconds until time alone changes someone's status."""
        now = self._clock()
        moments = [
            moment
            for seat, seen_at in enumerate(self._seen_at)
            if not self._is_connected(seat)
            for moment in (self._lingers_until[seat], seen_at + self._stand_in_after)
        ]
        return min((moment - now for moment in moments if moment > now), default=None)

    def _see(self, seat: int, moment: float, lingers: bool) -> None:
        self._seen_at[seat] = moment
        self._lingers_until[seat] = moment + (min(LINGER, self._stand_in_after) if lingers else 0)

    def _is_connected(self, seat: int) -> bool:
        return self._sockets[seat] > 0 or seat in self._connected_elsewhere

    def _of(self, seat: int, now: float) -> PresenceStatus:
        if self._is_connected(seat) or now < self._lingers_until[seat]:
            return PresenceStatus.PRESENT
        return (
            PresenceStatus.AWAY
            if now < self._seen_at[seat] + self._stand_in_after
            else PresenceStatus.LONG_GONE
        )
