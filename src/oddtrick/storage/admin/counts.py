"""How many tables, pads, reviews and events there are, in words."""

from typing import NamedTuple

from oddtrick.rules.wording import counted, listed


class Counts(NamedTuple):
    tables: int = 0
    pads: int = 0
    reviews: int = 0
    events: int = 0

    def __str__(self) -> str:
        """Events are left out where there are none, since programs read this as it was released."""
        counts = self if self.events else self[:-1]
        return listed(map(counted, counts, ("table", "score pad", "review", "event")), "and")
