"""One round of an event: who sits where, and the results that are in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from oddtrick.events.entrants import Entrant

Table = tuple[int, ...]
"""Four people clockwise, or two pairs, by their numbers. Even seats are side 0, and odd seats side 1."""


class Result(NamedTuple):
    """A table's result. Each field is by side."""

    scores: tuple[int, int]
    bostons: tuple[int, int] = (0, 0)
    forfeits: tuple[bool, bool] = (False, False)

    @property
    def is_played(self) -> bool:
        return not any(self.forfeits)

    @property
    def winner(self) -> int | None:
        first, second = self.scores if self.is_played else self.forfeits[::-1]
        return None if first == second else int(second > first)


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    resting: tuple[int, ...]
    results: tuple[Result | None, ...]
    is_playoff: bool = False

    @classmethod
    def seated(
        cls, tables: Sequence[Sequence[int]], resting: Sequence[int], is_playoff: bool = False
    ) -> Self:
        return cls(tuple(map(tuple, tables)), tuple(resting), (None,) * len(tables), is_playoff)

    @property
    def has_begun(self) -> bool:
        return any(result and result.is_played for result in self.results)

    @property
    def is_complete(self) -> bool:
        return all(self.results)

    @property
    def members(self) -> set[int]:
        return {*self.resting, *(entrant for table in self.tables for entrant in table)}

    def seat_of(self, entrant: int) -> tuple[int, int] | None:
        """Returns a table, and a seat at it."""
        return next(
            ((n, table.index(entrant)) for n, table in enumerate(self.tables) if entrant in table), None
        )

    def outcomes(self) -> Iterator[tuple[int, int, Result]]:
        """Yields each entrant whose table has a result, with their side and that result."""
        for table, result in zip(self.tables, self.results, strict=True):
            if result:
                yield from ((entrant, seat % 2, result) for seat, entrant in enumerate(table))

    def with_result(self, table: int, result: Result) -> Self:
        return replace(self, results=(*self.results[:table], result, *self.results[table + 1 :]))

    def with_forfeits(self, entrants: Sequence[Entrant]) -> Self:
        """Has each pair that is gone forfeit its game, unless that has been played."""

        def outcome(table: Table, result: Result | None) -> Result | None:
            if result and result.is_played:
                return result
            gone = not entrants[table[0]].is_present, not entrants[table[1]].is_present
            return Result((0, 0), forfeits=gone) if any(gone) else None

        return replace(self, results=tuple(map(outcome, self.tables, self.results)))
