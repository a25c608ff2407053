"""How far an event has got, all that can be read from that, and how one round leads to the next."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from oddtrick.events import ring
from oddtrick.events.adjustments import Adjustment
from oddtrick.events.entrants import Entrant, name_key
from oddtrick.events.games import Scoring
from oddtrick.events.movements import Movement
from oddtrick.events.pairings import best_against_worst, survivors
from oddtrick.events.rounds import Round
from oddtrick.events.standings import Standing, after_playoff, rests_differ, standings_of
from oddtrick.events.tally import Tally, tallied
from oddtrick.rules.errors import SetupError
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.wording import quote


@dataclass(frozen=True, repr=False)
class Progress:
    scoring: Scoring
    movement: Movement
    entrants: tuple[Entrant, ...]
    rounds: int
    """The rounds before any play-off."""
    playoff: int
    """The number of pairs in the play-off, or 0."""
    order: tuple[int, ...]
    """In a drive, the order in which entrants are due to rest. In a schedule, who has each place."""
    tallies: tuple[Tally, ...]
    """The sums of `past`, which are kept so that a result costs the same in every round."""
    past: tuple[Round, ...] = ()
    current: Round | None = None
    adjustments: tuple[Adjustment, ...] = ()
    seeds: tuple[int, ...] = ()
    """Those who qualified for the play-off, best first."""

    @property
    def game(self) -> str:
        return self.scoring.variant.name

    @property
    def rules(self) -> Rules:
        return self.scoring.rules

    @property
    def round(self) -> int:
        return len(self.past)

    @property
    def all_rounds(self) -> int:
        """The number of rounds with those of the play-off."""
        return self.rounds + max(0, self.playoff.bit_length() - 1)

    @property
    def interval(self) -> int | None:
        """The number of rounds in a drive's first half."""
        return (self.rounds + 1) // 2 if self.movement.is_drive and self.rounds > 1 else None

    @property
    def is_over(self) -> bool:
        return self.current is None

    @cached_property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(self._names, self.current.tables)) if self.current else ()

    @property
    def resting(self) -> tuple[str, ...]:
        return self._names(self.current.resting) if self.current else ()

    @property
    def awaited(self) -> tuple[int, ...]:
        """The tables that have no result yet."""
        return tuple(n for n, result in enumerate(self.current.results) if not result) if self.current else ()

    @property
    def trumps(self) -> tuple[str, ...]:
        return self.scoring.trumps(self.round) if self.current else ()

    @property
    def ranks_by_share(self) -> bool:
        """Whist has no games to win, and its totals are evened out by the credit for a rest."""
        return self.movement.ranks_by_share and self.scoring.ranks_by_wins and rests_differ(self.tallies)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        stages = (
            *self.past[self.rounds :],
            *([self.current] if self.current and self.current.is_playoff else []),
        )
        return after_playoff(self._league(), stages) if stages else self._league()

    def round_numbered(self, number: int) -> Round | None:
        """Returns a round that has been played or is in play, or one that the schedule has fixed."""
        if number <= self.round:
            return self.past[number] if number < self.round else self.current
        return self._scheduled(number) if not self.movement.is_drive and number < self.rounds else None

    def number_of(self, name: str) -> int:
        key = name_key(name) if isinstance(name, str) else None
        for number, entrant in enumerate(self.entrants):
            if entrant.name == name:
                return number
        for number, entrant in enumerate(self.entrants):
            if name_key(entrant.name) == key:
                return number
        raise SetupError(f"Nobody here is called {quote(name)}.")

    def _names(self, numbers: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(self.entrants[number].name_in(self.round) for number in numbers)

    def _league(self) -> tuple[Standing, ...]:
        latest = tallied(self.tallies, self.current) if self.current else self.tallies
        rounds = min(self.round, self.rounds)
        return standings_of(
            self.scoring, self.entrants, rounds, self.tallies, latest, self.adjustments, self.ranks_by_share
        )

    def _going_on(self, current: Round | None) -> Self:
        """Makes this the round in play, and then moves past any round that lacks no result."""
        event = replace(self, current=current)
        while event.current and event.current.is_complete:
            played, order = event.current, event.order
            if event.movement.is_drive:
                rested = set(played.resting)
                order = (*(each for each in order if each not in rested), *played.resting)
            tallies = tallied(event.tallies, played)
            event = replace(event, past=(*event.past, played), tallies=tallies, order=order)._seated()
        return event

    def _reseated(self) -> Self:
        """Seats the round in play afresh, from the rounds before it."""
        event = self._seated()
        return event._going_on(event.current)

    def _seated(self) -> Self:
        event = replace(self, current=None)
        if self.round >= self.all_rounds:
            return event
        if self.round >= self.rounds:
            return event._in_playoff()
        if not self.movement.is_drive:
            return replace(self, current=self._scheduled(self.round))
        present = [each for each in self.order if self.entrants[each].is_present]
        tables = ring.moved(self.past[-1], self.entrants, self.movement.winners_part) if self.past else []
        return replace(self, current=ring.settled(tables, present, self.entrants, self.movement.seats))

    def _scheduled(self, number: int) -> Round:
        assert self.movement.schedule
        tables = self.movement.schedule(len(self.order), number)
        return self._others_resting([tuple(self.order[place] for place in table) for table in tables])

    def _in_playoff(self) -> Self:
        if self.round == self.rounds:
            # Those who have left come last, and the first lot parts those who are level.
            place = {row.entrant: row.place for row in self._league()}
            ranked = sorted(self.order, key=lambda each: (not self.entrants[each].is_present, place[each]))
            seeds = still_in = tuple(ranked[: self.playoff])
        else:
            seeds, still_in = self.seeds, tuple(sorted(survivors(self.past[-1]), key=self.seeds.index))
        return replace(self, seeds=seeds, current=self._others_resting(best_against_worst(still_in), True))

    def _others_resting(self, tables: list[tuple[int, ...]], is_playoff: bool = False) -> Round:
        seated = {entrant for table in tables for entrant in table}
        resting = [n for n, entrant in enumerate(self.entrants) if entrant.is_present and n not in seated]
        return Round.seated(tables, resting, is_playoff).with_forfeits(self.entrants)
