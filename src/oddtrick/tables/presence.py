"""Who is at a table now. None of this is stored: after a restart, everyone has only just left."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto

BRIEFLY = 5.0
"""Seconds for which a request counts as being there, for a player who has no socket."""


class Whereabouts(Enum):
    PRESENT = auto()
    AWAY = auto()
    LONG_GONE = auto()


class Presence:
    def __init__(self, seats: int, patience: float, clock: Callable[[], float]) -> None:
        self._patience = patience
        self._clock = clock
        self._sockets: Counter[int] = Counter()
        self._seen_at = [clock()] * seats
        self._lingers_until = list(self._seen_at)

    def hear_from(self, seat: int) -> None:
        self._seen_at[seat] = self._clock()
        self._lingers_until[seat] = self._seen_at[seat] + min(BRIEFLY, self._patience)

    def connect(self, seat: int) -> None:
        self._sockets[seat] += 1

    def disconnect(self, seat: int) -> None:
        self._sockets[seat] -= 1
        self._seen_at[seat] = self._lingers_until[seat] = self._clock()

    def whereabouts(self) -> tuple[Whereabouts, ...]:
        now = self._clock()
        return tuple(self._of(seat, now) for seat in range(len(self._seen_at)))

    def next_change(self) -> float | None:
        """Seconds until time alone changes someone's whereabouts."""
        now = self._clock()
        moments = [
            moment
            for seat, seen_at in enumerate(self._seen_at)
            if not self._sockets[seat]
            for moment in (self._lingers_until[seat], seen_at + self._patience)
        ]
        return min((moment - now for moment in moments if moment > now), default=None)

    def _of(self, seat: int, now: float) -> Whereabouts:
        if self._sockets[seat] or now < self._lingers_until[seat]:
            return Whereabouts.PRESENT
        return Whereabouts.AWAY if now < self._seen_at[seat] + self._patience else Whereabouts.LONG_GONE
