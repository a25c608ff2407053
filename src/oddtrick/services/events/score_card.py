"""One entrant's own card: where they are now, and each round's score."""

from collections.abc import Iterator
from typing import Literal

from oddtrick.events import Event
from oddtrick.events.ring import WAYS, way_of
from oddtrick.events.rounds import Round
from oddtrick.services.events.round_state import RoundHeading, round_heading
from oddtrick.services.events.standing_state import score_text
from oddtrick.services.events.state import EventHeading, ShownAdjustment, event_heading, shown_adjustments
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.events.wording import credit_text, figure

LineStatus = Literal["won", "lost", "tied", "walkover", "forfeit", "rested", "missed", "to-play", "to-rest"]


class CardLine(RoundHeading):
    status: LineStatus
    table: int | None
    partner: str | None
    opponents: str | None
    score: str
    """Such as `8 to 5`, or `6½, the average` for a round that is credited. It is empty until there is one."""


class ScoreCard(EventHeading):
    entrant: int
    name: str
    where: str
    """Such as `Table 7, with Ann, against Bob and Cy.`"""
    if_you_lose: str | None
    lines: list[CardLine]
    """The rounds so far, and those to come if the schedule is fixed."""
    adjustments: list[ShownAdjustment]
    score: str
    place: int | None
    """This is missing while the standings are hidden."""
    entrant_count: int


def score_card(stored: StoredEvent, entrant: int) -> ScoreCard:
    event = stored.event
    row = next(row for row in event.standings if row.entrant == entrant)
    return {
        **event_heading(stored),
        "entrant": entrant,
        "name": row.name,
        "where": _where(event, entrant),
        "if_you_lose": _if_you_lose(event, entrant),
        "lines": list(_lines(event, entrant)),
        "adjustments": [each for each in shown_adjustments(event) if each["entrant"] == entrant],
        "score": score_text(event, row),
        "place": None if stored.display.hides_standings else row.place,
        "entrant_count": len(event.entrants),
    }


def _where(event: Event, entrant: int) -> str:
    if event.current is None:
        return "The event is over."
    if (seat := event.current.seat_of(entrant)) is None:
        if not event.entrants[entrant].is_present:
            return "You have left the event."
        return (
            "You are not in this round of the play-off."
            if event.current.is_playoff
            else "You rest this round."
        )
    partner, opponents = _company(event, event.round, event.current, *seat)
    return f"Table {seat[0] + 1}, " + (f"with {partner}, " if partner else "") + f"against {opponents}."


def _if_you_lose(event: Event, entrant: int) -> str | None:
    current = event.current
    if not (current and event.movement.is_drive and (seat := current.seat_of(entrant))):
        return None
    if event.entrants[entrant].home:
        return "You stay at this table, win or lose."
    if current.results[seat[0]] or len(current.tables) == 1 or event.round == event.rounds - 1:
        return None
    way = way_of(seat[1])
    return f"If you lose, go {WAYS[way]} to table {(seat[0] + (1, -1)[way]) % len(current.tables) + 1}."


def _company(event: Event, number: int, played: Round, table: int, seat: int) -> tuple[str | None, str]:
    names = [event.entrants[each].name_in(number) for each in played.tables[table]]
    partner = None if event.movement.is_for_pairs else names[(seat + 2) % 4]
    return partner, " and ".join(names[1 - seat % 2 :: 2])


def _lines(event: Event, entrant: int) -> Iterator[CardLine]:
    for number in range(event.all_rounds):
        if (played := event.round_numbered(number)) is None:
            return
        seat, heading = played.seat_of(entrant), round_heading(event, number)
        if seat:
            partner, opponents = _company(event, number, played, *seat)
            status, score = _outcome(event, played, *seat)
            yield {
                **heading,
                "status": status,
                "table": seat[0],
                "partner": partner,
                "opponents": opponents,
                "score": score,
            }
        elif not played.is_playoff:
            is_past = number < event.round
            status = "missed" if entrant not in played.resting else "rested" if is_past else "to-rest"
            score = credit_text(event) if is_past else ""
            yield {
                **heading,
                "status": status,
                "table": None,
                "partner": None,
                "opponents": None,
                "score": score,
            }


def _outcome(event: Event, played: Round, table: int, seat: int) -> tuple[LineStatus, str]:
    result, side = played.results[table], seat % 2
    if result is None:
        return "to-play", ""
    if result.forfeits[side]:
        return "forfeit", "forfeited"
    if not result.is_played:
        return "walkover", "won by forfeit"
    status: LineStatus = "tied" if result.winner is None else "won" if result.winner == side else "lost"
    return status, f"{figure(result.scores[side])} to {figure(result.scores[1 - side])}"
