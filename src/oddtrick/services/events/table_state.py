"""One table of an event, as it is sent to a phone that may enter that table's results."""

from oddtrick.events.ring import WAYS, way_of
from oddtrick.services.events.round_pad import RoundPad, round_pad
from oddtrick.services.events.round_state import EventTable, RoundHeading, event_table, round_heading
from oddtrick.services.events.state import ClockState, EventHeading, clock_state, event_heading
from oddtrick.services.events.stored_event import StoredEvent


class TableRound(RoundHeading):
    seating: EventTable
    is_disputed: bool
    """Whether the organiser has yet to choose between different entries."""
    moves: list[str]
    """For the round before the one in play: a sentence on where each of its players is now."""
    pad: RoundPad


class ReportingTable(EventHeading):
    """`current` and `previous` are missing where those rounds do not have this table."""

    table: int
    current: TableRound | None
    previous: TableRound | None
    awaited: int
    """How many tables have no result yet."""
    clock: ClockState | None


def reporting_table(stored: StoredEvent, table: int, now: float) -> ReportingTable:
    event = stored.event
    return {
        **event_heading(stored),
        "table": table,
        "current": _table_round(stored, event.round, table),
        "previous": _table_round(stored, event.round - 1, table) if event.round else None,
        "awaited": len(event.awaited),
        "clock": clock_state(stored, now),
    }


def _table_round(stored: StoredEvent, number: int, table: int) -> TableRound | None:
    event, played = stored.event, stored.event.round_numbered(number)
    if played is None or table >= len(played.tables):
        return None
    has_moved, seated = number < event.round and not event.is_over, enumerate(played.tables[table])
    return {
        **round_heading(event, number),
        "seating": event_table(event, number, played, table),
        "is_disputed": bool(stored.evening.disputes_at(number, table)),
        "moves": [_move(stored, entrant, table, seat) for seat, entrant in seated] if has_moved else [],
        "pad": round_pad(event, number, played.tables[table]),
    }


def _move(stored: StoredEvent, entrant: int, table: int, last_seat: int) -> str:
    current, who = stored.event.current, stored.event.entrants[entrant]
    assert current
    if seat := current.seat_of(entrant):
        move = f"{who.name}: " + ("stay here." if seat[0] == table else f"go to table {seat[0] + 1}.")
        has_turned = stored.event.movement.is_drive and not who.home and way_of(seat[1]) != way_of(last_seat)
        return f"{move} From now on, go {WAYS[way_of(seat[1])]} when you lose." if has_turned else move
    if not who.is_present:
        return f"{who.name}: left."
    return f"{who.name}: " + ("not in this round." if current.is_playoff else "rest this round.")
