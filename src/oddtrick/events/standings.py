"""Puts the entrants in order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from oddtrick.events.adjustments import Adjustment
from oddtrick.events.entrants import Entrant
from oddtrick.events.games import Scoring
from oddtrick.events.pairings import survivors
from oddtrick.events.rounds import Round
from oddtrick.events.tally import Tally


@dataclass(frozen=True)
class Standing:
    name: str
    place: int
    """This counts from 1. Those who are level share it."""
    total: float
    """Tricks in Whist, and points scored minus conceded in Bid Whist, with any credits and adjustments."""
    wins: int
    played: int
    entrant: int = field(repr=False)
    bostons: int = field(repr=False)
    credited: int = field(repr=False)
    """The rounds that were rested, missed or won by a forfeit, and so are credited with the mean."""
    walkovers: int = field(repr=False)
    """Those of them that were won by a forfeit."""
    adjustment: int = field(repr=False)
    merit: tuple[float, ...] = field(repr=False)
    """What the order goes by. More is better."""


def rests_differ(finished: Sequence[Tally]) -> bool:
    return len({tally.played for tally in finished}) > 1


def standings_of(
    scoring: Scoring,
    entrants: Sequence[Entrant],
    rounds: int,
    finished: Sequence[Tally],
    latest: Sequence[Tally],
    adjustments: Iterable[Adjustment],
    by_share: bool = False,
) -> tuple[Standing, ...]:
    """`finished` adds up that many `rounds`. `latest` also has the results of any round in play."""
    adjusted: Counter[int] = Counter()
    for adjustment in adjustments:
        adjusted[adjustment.entrant] += adjustment.points
    rows = []
    for number, (entrant, tally) in enumerate(zip(entrants, latest, strict=True)):
        rests = rounds - finished[number].played
        credited = rests + tally.walkovers
        total = scoring.total(tally, credited) + adjusted[number]
        if by_share:
            games = tally.wins / tally.played if tally.played else 0.5
        else:  # half of those who play a round win it, so that is the mean with which a rest is credited
            games = tally.wins + rests / 2 if scoring.ranks_by_wins else 0
        figures = int(total) if total % 1 == 0 else total, tally.wins, tally.played
        merit = games, total, tally.bostons
        details = tally.bostons, credited, tally.walkovers, adjusted[number]
        rows.append(Standing(entrant.name, 0, *figures, number, *details, merit))
    return placed(rows)


def after_playoff(league: Sequence[Standing], stages: Sequence[Round]) -> tuple[Standing, ...]:
    """Puts first those who went furthest. Among those who went as far, the league's order holds."""
    reached: dict[int, int] = {}
    for depth, stage in enumerate(stages, 1):
        reached |= {entrant: depth for table in stage.tables for entrant in table}
        if stage is stages[-1]:
            reached |= dict.fromkeys(survivors(stage), depth + 1)
    return placed(replace(row, merit=(reached.get(row.entrant, 0), *row.merit)) for row in league)


def placed(rows: Iterable[Standing]) -> tuple[Standing, ...]:
    ordered, places = sorted(rows, key=lambda row: row.merit, reverse=True), dict[tuple[float, ...], int]()
    return tuple(replace(row, place=places.setdefault(row.merit, n)) for n, row in enumerate(ordered, 1))
