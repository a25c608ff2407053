"""A drive's ring of tables: how the losers move, and how rests, arrivals and leavers fill the seats."""

from collections.abc import Sequence
from typing import cast

from oddtrick.events.entrants import Entrant
from oddtrick.events.rounds import Round, Table

WAYS = ("up", "down")


def way_of(seat: int) -> int:
    """The first two seats go up and the others down, so each partnership has one of each. Pairs go up."""
    return seat // 2


def moved(played: Round, entrants: Sequence[Entrant], winners_part: bool) -> list[Table]:
    """Returns the tables after each has sent its losers on."""
    staying, leaving, sides = [], [], []
    for table, result in zip(played.tables, played.results, strict=True):
        assert result and result.winner is not None
        stay, leave = list(table[result.winner :: 2]), list(table[1 - result.winner :: 2])
        for way, loser in enumerate(leave):
            if entrants[loser].home and not entrants[stay[way]].home:
                stay[way], leave[way] = loser, stay[way]
        staying.append(stay)
        leaving.append(leave)
        sides.append(result.winner)
    tables = []
    for number, (stay, side) in enumerate(zip(staying, sides, strict=True)):
        come = [leaving[(number + step) % len(leaving)][way] for way, step in enumerate((-1, 1)[: len(stay)])]
        if winners_part:
            stay[1], come[1] = come[1], stay[1]
        by_side = (come, stay) if side else (stay, come)
        tables.append(tuple(entrant for pair in zip(*by_side, strict=True) for entrant in pair))
    return tables


def settled(tables: Sequence[Table], turns: Sequence[int], entrants: Sequence[Entrant], seats: int) -> Round:
    """Seats exactly those in `turns`, the order in which they are due to rest, and moves as few as it can."""
    count, left_over = divmod(len(turns), seats)
    playing = set(turns[left_over:])
    places = [entrant if entrant in playing else None for table in tables[:count] for entrant in table]
    places += [None] * (count * seats - len(places))
    unseated = playing.difference(places)
    waiting = [entrant for entrant in turns if entrant in unseated]
    closed = {entrant: way_of(seat) for table in tables[count:] for seat, entrant in enumerate(table)}
    # Those whose table has closed choose first, so that they keep their direction where they can.
    for must_fit in True, False:
        for place in [place for place, entrant in enumerate(places) if entrant is None]:
            fits = (each for each in waiting if not must_fit or closed.get(each) == way_of(place % seats))
            if (entrant := next(fits, None)) is not None:
                places[place] = entrant
                waiting.remove(entrant)
    seated = Round.seated(_in_tables(cast(list[int], places), seats), turns[:left_over])
    return with_fixed_at_home(seated, entrants)


def with_fixed_at_home(seated: Round, entrants: Sequence[Entrant]) -> Round:
    """Has each fixed entrant who is elsewhere, as after a rest, change places with someone at their table."""
    places, seats = [entrant for table in seated.tables for entrant in table], len(seated.tables[0])
    for entrant, home in [(each, home) for each in places if (home := entrants[each].home)]:
        first = home.table * seats + 2 * home.way
        if first < len(places) and entrant not in places[first : first + 2]:
            place = places.index(entrant)
            places[place], places[first] = places[first], entrant
    return Round.seated(_in_tables(places, seats), seated.resting)


def _in_tables(places: list[int], seats: int) -> list[list[int]]:
    return [places[first : first + seats] for first in range(0, len(places), seats)]
