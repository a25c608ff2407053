"""One round of an event, as it is sent to a screen."""

from typing import TypedDict

from oddtrick.events import Event, Result
from oddtrick.events.ring import WAYS, way_of
from oddtrick.events.rounds import Round
from oddtrick.services.events.wording import result_text, ring_change, round_name, round_title


class Participant(TypedDict):
    entrant: int
    name: str
    way: str | None
    """At a drive's table: `up` or `down`, as they go when they lose, or `stays` if they are fixed."""


class TableResult(TypedDict):
    """`scores`, `bostons` and `forfeits` are by side. A tie has no `winner`."""

    scores: tuple[int, ...]
    bostons: tuple[int, ...]
    forfeits: tuple[bool, ...]
    winner: int | None
    text: str


class EventTable(TypedDict):
    table: int
    sides: list[list[Participant]]
    """Each is two partners, or one pair."""
    result: TableResult | None


class RoundHeading(TypedDict):
    round: int
    name: str
    """Such as `Round 3` or `Semi-finals`."""
    title: str
    """Such as `Round 3 of 24`."""
    trumps: tuple[str, ...]
    """A suit or `none` for each hand, where that is known before the deal."""
    is_playoff: bool
    takes_ties: bool


class RoundState(RoundHeading):
    """A round whose seats are not known yet has no tables."""

    tables: list[EventTable]
    resting: list[Participant]
    ring_change: str
    """In a drive whose tables are not those of the round before: what has changed, for the signs."""
    may_reseat: bool
    """Whether a correction here can still change the seats of the round in play."""


class ResultForm(TypedDict):
    """What a screen asks for a result."""

    total_tricks: int | None
    """If there is one, the two sides' scores add up to it, so one number is enough."""
    has_bostons: bool


def result_form(event: Event) -> ResultForm:
    return {"total_tricks": event.scoring.total_tricks, "has_bostons": event.scoring.has_bostons}


def round_heading(event: Event, number: int) -> RoundHeading:
    return {
        "round": number,
        "name": round_name(event, number),
        "title": round_title(event, number),
        "trumps": event.scoring.trumps(number),
        "is_playoff": number >= event.rounds,
        "takes_ties": event.takes_ties(number),
    }


def round_state(event: Event, number: int) -> RoundState:
    played = event.round_numbered(number) or Round.seated([], [])
    return {
        **round_heading(event, number),
        "tables": [event_table(event, number, played, table) for table in range(len(played.tables))],
        "resting": [participant(event, number, entrant) for entrant in played.resting],
        "ring_change": ring_change(event, number),
        "may_reseat": event.may_reseat(number),
    }


def event_table(event: Event, number: int, played: Round, table: int) -> EventTable:
    seated, result = list(enumerate(played.tables[table])), played.results[table]
    return {
        "table": table,
        "sides": [
            [participant(event, number, each, seat) for seat, each in seated[side::2]] for side in (0, 1)
        ],
        "result": table_result(event, number, played, table, result) if result else None,
    }


def table_result(event: Event, number: int, played: Round, table: int, result: Result) -> TableResult:
    return {
        "scores": result.scores,
        "bostons": result.bostons,
        "forfeits": result.forfeits,
        "winner": result.winner,
        "text": result_text(event, number, played.tables[table], result),
    }


def participant(event: Event, number: int, entrant: int, seat: int | None = None) -> Participant:
    who, way = event.entrants[entrant], None
    if seat is not None and event.movement.is_drive:
        way = "stays" if who.home else WAYS[way_of(seat)]
    return {"entrant": entrant, "name": who.name_in(number), "way": way}
