"""What an event's printed sheets show."""

from typing import NamedTuple, TypedDict

from oddtrick.events import Event
from oddtrick.rules import SetupError
from oddtrick.services.events.round_state import RoundHeading, round_heading
from oddtrick.services.events.standing_state import EventPrize, Standings, prize_list, standings_state
from oddtrick.services.events.state import EventHeading, ShownAdjustment, event_heading, shown_adjustments
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.tables.errors import NotFoundError

LINES_A_BATCH = 4000
"""The most lines of schedules in one answer. A printer's queue takes no more than this kindly either."""


class TableSign(TypedDict):
    """`up` and `down` are the tables to which this one's losers go, where they go that way."""

    table: int
    up: int | None
    down: int | None


class EventSheets(EventHeading):
    entrant_count: int
    """Those who have not left."""
    headings: list[RoundHeading]
    interval: int | None
    """The rounds in a drive's first half."""
    signs: list[TableSign]
    spare_signs: list[TableSign]
    """The signs that are new or different if latecomers join those who rest, and open one more table."""
    moving: str
    """Who moves after a round, in a sentence for a sign."""
    standings: Standings | None
    """While they are hidden, only the organiser is sent these and the `prizes`."""
    prizes: list[EventPrize]
    """Those that are decided so far."""
    adjustments: list[ShownAdjustment]


class ScheduleLine(NamedTuple):
    """A round. Someone who does not play in it has no table."""

    table: int | None = None
    partner: str = ""
    opponents: str = ""


class Schedule(TypedDict):
    entrant: int
    name: str
    lines: list[ScheduleLine]


class Schedules(TypedDict):
    """One batch of the schedules, in the order of their names."""

    version: int
    batches: list[str]
    """The names with which each batch begins and ends."""
    schedules: list[Schedule]


def event_sheets(stored: StoredEvent, is_organiser: bool) -> EventSheets:
    event, shows_standings = stored.event, is_organiser or not stored.display.hides_standings
    is_drive, seated = event.movement.is_drive, event.current or event.past[-1]
    tables = len(seated.tables) if is_drive else len(event.entrants) // event.movement.seats
    signs = _signs(event, tables)
    larger = _signs(event, tables + 1) if is_drive and seated.resting else []
    return {
        **event_heading(stored),
        "entrant_count": sum(each.is_present for each in event.entrants),
        "headings": [round_heading(event, number) for number in range(event.all_rounds)],
        "interval": event.interval,
        "signs": signs,
        "spare_signs": [sign for n, sign in enumerate(larger) if n == tables or sign != signs[n]],
        "moving": _moving(event) if tables > 1 or larger else "",
        "standings": standings_state(event) if shows_standings else None,
        "prizes": prize_list(event) if shows_standings else [],
        "adjustments": shown_adjustments(event),
    }


def schedules(stored: StoredEvent, batch: int) -> Schedules:
    event = stored.event
    if event.movement.is_drive:
        raise SetupError("A drive has no fixed schedule, since who moves depends on who wins.")
    present = [number for number, each in enumerate(event.entrants) if each.is_present]
    present.sort(key=lambda number: event.entrants[number].name.casefold())
    size = max(1, LINES_A_BATCH // event.rounds)
    batches = [present[first : first + size] for first in range(0, len(present), size)]
    if not 0 <= batch < max(1, len(batches)):
        raise NotFoundError("This event has no such batch of schedules.")
    names = [each.name for each in event.entrants]
    return {
        "version": stored.version,
        "batches": [f"{names[each[0]]} to {names[each[-1]]}" for each in batches],
        "schedules": [
            {"entrant": entrant, "name": names[entrant], "lines": lines}
            for entrant, lines in _schedule_lines(event, batches[batch] if batches else []).items()
        ],
    }


def _schedule_lines(event: Event, entrants: list[int]) -> dict[int, list[ScheduleLine]]:
    lines = {entrant: [ScheduleLine()] * event.rounds for entrant in entrants}
    for number in range(event.rounds):
        played = event.round_numbered(number)
        assert played
        for table, seated in enumerate(played.tables):
            for seat, entrant in enumerate(seated):
                if entrant in lines:
                    names = [event.entrants[each].name_in(number) for each in seated]
                    partner = "" if event.movement.is_for_pairs else names[(seat + 2) % 4]
                    lines[entrant][number] = ScheduleLine(
                        table, partner, " & ".join(names[1 - seat % 2 :: 2])
                    )
    return lines


def _signs(event: Event, tables: int) -> list[TableSign]:
    goes_up = event.movement.is_drive and tables > 1
    goes_down = goes_up and not event.movement.is_for_pairs
    return [
        {
            "table": table,
            "up": (table + 1) % tables if goes_up else None,
            "down": (table - 1) % tables if goes_down else None,
        }
        for table in range(tables)
    ]


def _moving(event: Event) -> str:
    if not event.movement.is_drive:
        return "Your schedule says where you play next."
    if event.movement.is_for_pairs:
        return "The winning pair stays. The losing pair goes up."
    winners = "stay, and each partners a newcomer" if event.movement.winners_part else "stay together"
    return f"Winners {winners}. One loser goes up, and the other down."
