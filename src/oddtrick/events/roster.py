"""Changes to who is at an event and where they sit: arrivals, leavers, substitutes, swaps and fixed seats."""

from dataclasses import replace
from typing import Self

from oddtrick.events import ring
from oddtrick.events.entrants import Entrant, Home, check_distinct, read_entrant_name
from oddtrick.events.numbers import read_number
from oddtrick.events.progress import Progress
from oddtrick.events.rounds import Round
from oddtrick.events.tally import Tally
from oddtrick.rules.errors import SetupError


class Roster(Progress):
    def joined(self, name: str, *, next_round: bool = False) -> Self:
        """Adds a latecomer, or brings back someone who left.

        It takes effect at once, unless this round has a result already or `next_round` is set.
        """
        current, name = self._in_play(), read_entrant_name(name)
        number = self._leaver_named(name)
        if number is None:
            if not self.movement.is_drive:
                raise SetupError("The schedule is fixed, so a newcomer can only be someone's substitute.")
            number = len(self.entrants)
            self.movement.check_count(number + 1)
            check_distinct([*(each.name for each in self.entrants), name])
            entrants, tallies = (*self.entrants, Entrant(name)), (*self.tallies, Tally())
            event = replace(self, entrants=entrants, tallies=tallies, order=(*self.order, number))
        else:
            event = self._with_entrant(number, self.entrants[number]._replace(is_present=True))
        waits = next_round or current.has_begun
        if number in current.members:
            return event._with_forfeits()
        if self.movement.is_drive and not waits and self.past and number in self.past[-1].members:
            return event._settled(current, {*current.members, number})  # they keep their own turn to rest
        current = replace(current, resting=(*current.resting, number))
        if self.movement.is_drive and not waits:
            return event._settled(current, current.members)
        return replace(event, current=current)

    def left(self, name: str, *, next_round: bool = False) -> Self:
        """Lets someone go, as `joined` lets them come. In a round robin they forfeit their games to come."""
        current, number = self._in_play(), self.number_of(name)
        entrant = self.entrants[number]
        if not entrant.is_present:
            raise SetupError(f"{entrant.name} has already left.")
        if not self.movement.is_drive and not self.movement.has_forfeits:
            raise SetupError(f"The schedule needs every player. Name a substitute for {entrant.name}.")
        event = self._with_entrant(number, entrant._replace(is_present=False, home=None))
        if not self.movement.is_drive:
            resting = tuple(each for each in current.resting if each != number)
            return replace(event, current=replace(current, resting=resting))._with_forfeits()
        if sum(each.is_present for each in event.entrants) < self.movement.seats:
            raise SetupError(
                f"Without {entrant.name} no table would be full. Name a substitute, or end the event."
            )
        staying = current.members - {number}
        return event if next_round or current.has_begun else event._settled(current, staying)

    def substituted(self, name: str, substitute: str) -> Self:
        """Gives a place, with its results so far, to someone else, from its first game not yet played."""
        current, number = self._in_play(), self.number_of(name)
        entrant, seat = self.entrants[number], current.seat_of(number)
        result = current.results[seat[0]] if seat else None
        until = self.round + bool(result and result.is_played)
        event = self.renamed(name, substitute)
        changed = event.entrants[number]._replace(replaces=(*entrant.replaces, (entrant.name, until)))
        event = event._with_entrant(number, changed)
        return event if entrant.is_present else event.joined(substitute)

    def renamed(self, name: str, new_name: str) -> Self:
        number, new_name = self.number_of(name), read_entrant_name(new_name)
        check_distinct([*(each.name for n, each in enumerate(self.entrants) if n != number), new_name])
        return self._with_entrant(number, self.entrants[number]._replace(name=new_name))

    @property
    def may_swap(self) -> bool:
        """A drive's seats can be changed until a round has a result, and a schedule's until the first has."""
        return bool(self.current and not self.current.has_begun and (self.movement.is_drive or not self.past))

    def swapped(self, name: str, other: str) -> Self:
        """Has two entrants change places. In a tournament they exchange their whole schedules."""
        current, first, second = self._in_play(), self.number_of(name), self.number_of(other)
        if not self.may_swap:
            which = "this round" if self.movement.is_drive else "the schedule"
            raise SetupError(f"Seats cannot be changed now, since {which} has begun.")
        if first == second:
            raise SetupError(f"Choose someone else for {name} to change places with.")
        for number in first, second:
            entrant = self.entrants[number]
            if number not in current.members:
                raise SetupError(f"{entrant.name} has left, and so has no place to change.")
            if entrant.home:
                raise SetupError(
                    f"{entrant.name} is fixed to table {entrant.home.table + 1}. Free them first."
                )

        def exchanged(numbers: tuple[int, ...]) -> tuple[int, ...]:
            return tuple({first: second, second: first}.get(each, each) for each in numbers)

        if not self.movement.is_drive:
            return replace(self, order=exchanged(self.order))._reseated()
        return replace(
            self, current=Round.seated(list(map(exchanged, current.tables)), exchanged(current.resting))
        )

    def fixed(self, name: str, table: int | None = None) -> Self:
        """Keeps someone who cannot move about at one table: by default, the one that they are at."""
        current, number = self._in_play(), self.number_of(name)
        entrant = self.entrants[number]
        if not self.movement.is_drive:
            raise SetupError(
                "Only a drive can keep someone at one table, since a schedule has its own moves."
            )
        if not entrant.is_present:
            raise SetupError(f"{entrant.name} has left.")
        at, seat = current.seat_of(number) or (0, 0)
        table = at if table is None else self._table_number(current, table)
        others = {each.home: each.name for n, each in enumerate(self.entrants) if n != number}
        ways = sorted(range(self.movement.seats // 2), key=lambda way: way != ring.way_of(seat))
        home = next((Home(table, way) for way in ways if Home(table, way) not in others), None)
        if home is None:
            names = " and ".join(others[Home(table, way)] for way in sorted(ways))
            raise SetupError(
                f"Table {table + 1} already keeps {names}, and the rest must move. Choose another."
            )
        event = self._with_entrant(number, entrant._replace(home=home))
        if current.has_begun:
            return event
        return replace(event, current=ring.with_fixed_at_home(current, event.entrants))

    def freed(self, name: str) -> Self:
        """Lets someone who was fixed to a table move like anyone else."""
        number = self.number_of(name)
        if self.entrants[number].home is None:
            raise SetupError(f"{self.entrants[number].name} is not fixed to a table.")
        return self._with_entrant(number, self.entrants[number]._replace(home=None))

    def _in_play(self) -> Round:
        if self.current is None:
            raise SetupError("The event is over.")
        return self.current

    @staticmethod
    def _table_number(played: Round, table: object) -> int:
        if type(table) is int and len(played.tables) <= table < 10**6:
            raise SetupError(f"That round has no such table. Its last is table {len(played.tables)}.")
        return read_number("A table, counted from 0,", table, 0, len(played.tables) - 1)

    def _leaver_named(self, name: str) -> int | None:
        return next(
            (n for n, each in enumerate(self.entrants) if each.name == name and not each.is_present), None
        )

    def _with_entrant(self, number: int, entrant: Entrant) -> Self:
        return replace(self, entrants=(*self.entrants[:number], entrant, *self.entrants[number + 1 :]))

    def _with_forfeits(self) -> Self:
        if self.current is None or not self.movement.has_forfeits:
            return self
        return self._going_on(self.current.with_forfeits(self.entrants))

    def _settled(self, current: Round, members: set[int]) -> Self:
        """Those who are resting stay first in line, so that an arrival turns nobody out of a seat."""
        turns = [each for each in dict.fromkeys((*current.resting, *self.order)) if each in members]
        return replace(self, current=ring.settled(current.tables, turns, self.entrants, self.movement.seats))
