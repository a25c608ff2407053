"""How many tables, pads and reviews there are, in words."""

from typing import NamedTuple

from oddtrick.rules.wording import counted, listed


class Counts(NamedTuple):
    tables: int = 0
    pads: int = 0
    reviews: int = 0

    def __str__(self) -> str:
        return listed(map(counted, self, ("table", "score pad", "review")), "and")
