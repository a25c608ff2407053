"""Who has won what."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from oddtrick.events.progress import Progress
from oddtrick.events.standings import Standing, standings_of
from oddtrick.events.tally import Tally, tallied

_PLACES = ("First", "Second", "Third")


class Prize(NamedTuple):
    title: str
    winners: tuple[Standing, ...]
    """Those who are level share the prize. For a half, the figures are those of that half."""


def prizes_of(event: Progress) -> tuple[Prize, ...]:
    """Returns those that are decided. A drive's first half is decided at the interval."""
    return tuple(prize for prize in _offered(event) if prize.winners)


def _offered(event: Progress) -> Iterator[Prize]:
    if event.is_over:
        for place, title in enumerate(_PLACES, 1):
            yield Prize(title, _at_place(event.standings, place))
    if interval := event.interval:
        for which, half in ("first", range(interval)), ("second", range(interval, event.rounds)):
            if event.round >= half.stop:
                rows = _standings_over(event, half)
                yield Prize(f"Best {which} half", _at_place(rows, rows[0].place))
    if event.movement.is_drive and event.is_over:
        throughout = set.intersection(*(played.members for played in event.past))
        rows = [row for row in event.standings if row.entrant in throughout]
        lowest = min((row.total for row in rows), default=0)
        yield Prize("Lowest total", tuple(row for row in rows if row.total == lowest))


def _standings_over(event: Progress, half: range) -> list[Standing]:
    tallies = reduce(tallied, event.past[half.start : half.stop], (Tally(),) * len(event.entrants))
    adjustments = (each for each in event.adjustments if each.round in half)
    rows = standings_of(event.scoring, event.entrants, len(half), tallies, tallies, adjustments)
    return [row for row in rows if row.played]  # the mean alone wins no prize


def _at_place(rows: Sequence[Standing], place: int) -> tuple[Standing, ...]:
    return tuple(row for row in rows if row.place == place)
