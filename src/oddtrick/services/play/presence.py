"""Who is at a table now. Only a shared database stores this: elsewhere, a restart has everyone just leave."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from oddtrick.tables.seats import PresenceStatus

LINGER = 5.0
"""Seconds for which a request counts as being there, for a player who has no socket."""
LONG_WAIT_TIMES = 4
"""How many times the wait for a stand-in is given to a person who dozes, or to a host who has gone."""
SHORTEST_LONG_WAIT = 5.0
"""A server that replaces the absent at once must still let someone who is there make their move."""
_REPORT_EVERY = 1.0


class LastSeen(NamedTuple):
    """The last that one server saw of one person."""

    seat: int
    """The person's number, which is that of the seat they took unless somebody had it before."""
    is_connected: bool
    lingers: bool
    """Whether that was a request, and not a socket closing."""
    ago: float


class Presence:
    """Keeps people by `Arrival.person`, so that what is known of them follows them to another seat."""

    def __init__(self, seats: int, stand_in_after: float, clock: Callable[[], float]) -> None:
        self._stand_in_after = stand_in_after
        self.long_wait = max(SHORTEST_LONG_WAIT, LONG_WAIT_TIMES * stand_in_after)
        self._clock, self._began = clock, clock()
        self._sockets: Counter[int] = Counter()
        self._connected_elsewhere: set[int] = set()
        self._seen_at = defaultdict(_never, dict.fromkeys(range(seats), -inf))
        self._lingers_until: dict[int, float] = defaultdict(_never)
        self._reported_at: dict[int, float] = defaultdict(_never)
        self.unreported: set[int] = set()
        """The people of whom the other servers have something to learn."""

    def saw_request(self, person: int) -> None:
        now = self._clock()
        self._see(person, now, lingers=True)
        if not self._is_connected(person) and now >= self._reported_at[person] + _REPORT_EVERY:
            self.unreported.add(person)

    def connect(self, person: int) -> None:
        self._sockets[person] += 1
        self.unreported.add(person)

    def disconnect(self, person: int) -> None:
        self._sockets[person] -= 1
        self._see(person, self._clock(), lingers=False)
        self._reported_at[person] = -inf
        self.unreported.add(person)

    def expect(self, people: Iterable[int]) -> None:
        """Treats anyone of whom nothing is known as having only just left."""
        for person in people:
            if self._seen_at[person] == -inf:
                self._see(person, self._clock(), lingers=False)
                self.unreported.add(person)

    def learn(self, reports: Iterable[LastSeen]) -> None:
        now, self._connected_elsewhere = self._clock(), set()
        for person, is_connected, lingers, ago in reports:
            if is_connected:
                self._connected_elsewhere.add(person)
            if now - ago > self._seen_at[person]:
                self._see(person, now - ago, lingers)

    def report(self) -> list[LastSeen]:
        """Returns the `unreported` people as this server sees them, and marks them as reported."""
        now, people, self.unreported = self._clock(), sorted(self.unreported), set()
        found = [
            LastSeen(
                n, self._sockets[n] > 0, self._lingers_until[n] > self._seen_at[n], now - self._seen_at[n]
            )
            for n in people
        ]
        for seen in found:
            self._reported_at[seen.seat] = now if seen.lingers else -inf
        return found

    def report_sockets_again(self) -> None:
        self.unreported.update(+self._sockets)

    def statuses(self, people: Iterable[int | None]) -> tuple[PresenceStatus, ...]:
        now = self._clock()
        return tuple(PresenceStatus.AWAY if person is None else self._of(person, now) for person in people)

    def next_change(self, people: Iterable[int | None]) -> float | None:
        """Returns the seconds until time alone changes the status of one of these people."""
        now = self._clock()
        moments = [
            moment
            for person in people
            if person is not None and not self._is_connected(person)
            for moment in (
                self._lingers_until[person],
                self._seen_at[person] + self._stand_in_after,
                self._vanishes_at(person),
            )
        ]
        return min((moment - now for moment in moments if moment > now), default=None)

    def _see(self, person: int, moment: float, lingers: bool) -> None:
        self._seen_at[person] = moment
        self._lingers_until[person] = moment + (min(LINGER, self._stand_in_after) if lingers else 0)

    def _is_connected(self, person: int) -> bool:
        return self._sockets[person] > 0 or person in self._connected_elsewhere

    def _vanishes_at(self, person: int) -> float:
        seen_at = self._seen_at[person]
        return (self._began if seen_at == -inf else seen_at) + self.long_wait

    def _of(self, person: int, now: float) -> PresenceStatus:
        if self._is_connected(person) or now < self._lingers_until[person]:
            return PresenceStatus.PRESENT
        if now < self._seen_at[person] + self._stand_in_after:
            return PresenceStatus.AWAY
        return PresenceStatus.LONG_GONE if now < self._vanishes_at(person) else PresenceStatus.VANISHED


def _never() -> float:
    return -inf
