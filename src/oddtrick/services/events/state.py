"""A whole event, as it is sent to the organiser's page and the hall screen."""

from collections.abc import Mapping
from typing import TypedDict

from oddtrick.events import Event
from oddtrick.events.event import PLAYOFFS
from oddtrick.rules.house_rules import Value
from oddtrick.services.events.actions import ActionKind
from oddtrick.services.events.evening import Evening
from oddtrick.services.events.round_state import (
    EventTable,
    ResultForm,
    RoundState,
    TableResult,
    event_table,
    result_form,
    round_state,
    table_result,
)
from oddtrick.services.events.standing_state import EventPrize, Standings, prize_list, standings_state
from oddtrick.services.events.stored_event import Step, StoredEvent
from oddtrick.services.events.wording import round_name

_RESULTS_SHOWN, _OTHER_STEPS_SHOWN = 10, 30


class EventHeading(TypedDict):
    id: str
    version: int
    title: str
    day: str | None
    game: str
    game_title: str
    rules: Mapping[str, Value]
    movement: str
    movement_title: str
    is_drive: bool
    is_for_pairs: bool
    rounds: int
    """Those before any play-off."""
    all_rounds: int
    round: int
    """The round in play, or `all_rounds` once the event is over."""
    is_over: bool
    is_provisional: bool
    """Whether the standings may change, since the organiser has yet to choose between different entries."""
    form: ResultForm


class EntrantState(TypedDict):
    entrant: int
    name: str
    is_present: bool
    table: int | None
    """Where they are in the round in play."""
    fixed_table: int | None


class ShownAdjustment(TypedDict):
    entrant: int
    name: str
    round: int
    points: int
    reason: str


class ClockState(TypedDict):
    """The time that was left when this answer was made."""

    minutes: int
    seconds_left: float
    is_running: bool


class RivalEntry(TypedDict):
    result: TableResult
    by_table: bool


class DisputedTable(TypedDict):
    """The `table`'s own result was in first. A `correct` or a `keep` settles it."""

    round: int
    round_name: str
    may_reseat: bool
    table: EventTable
    rivals: list[RivalEntry]


class UndoableStep(TypedDict):
    step: int
    kind: ActionKind
    text: str
    by_table: bool


class OrganiserState(TypedDict):
    """What only the organiser is sent."""

    disputes: list[DisputedTable]
    steps: list[UndoableStep]
    """The latest first."""
    may_join: bool
    may_leave: bool
    may_fix: bool
    may_swap: bool
    may_wait: bool
    """Whether the round has no result yet, so that `next_round` matters to a `join` or a `leave`."""
    round_choices: tuple[int, ...]
    """The fewest and the most rounds that the event can still be given, or nothing."""
    playoff_choices: list[int]
    offence: str
    """The usual reason for a penalty: this game's word for failing to follow suit."""


class EventState(EventHeading):
    playoff: int
    stages: list[str]
    """The names of the play-off's rounds."""
    current: RoundState | None
    entrants: list[EntrantState]
    hides_standings: bool
    standings: Standings | None
    """While they are hidden, only the organiser is sent these and the `prizes`."""
    prizes: list[EventPrize]
    """These come once the event is over."""
    adjustments: list[ShownAdjustment]
    clock: ClockState | None
    organiser: OrganiserState | None


def event_heading(stored: StoredEvent) -> EventHeading:
    event = stored.event
    return {
        "id": stored.id,
        "version": stored.version,
        "title": stored.display.title,
        "day": stored.setup.plan.get("day"),
        "game": event.game,
        "game_title": event.scoring.variant.title,
        "rules": dict(event.rules),
        "movement": event.movement.name,
        "movement_title": event.movement.title,
        "is_drive": event.movement.is_drive,
        "is_for_pairs": event.movement.is_for_pairs,
        "rounds": event.rounds,
        "all_rounds": event.all_rounds,
        "round": event.round,
        "is_over": event.is_over,
        "is_provisional": bool(stored.evening.disputes),
        "form": result_form(event),
    }


def event_state(stored: StoredEvent, is_organiser: bool, now: float) -> EventState:
    event, shows_standings = stored.event, is_organiser or not stored.display.hides_standings
    tables = event.current.tables if event.current else ()
    table_of = {entrant: number for number, table in enumerate(tables) for entrant in table}
    return {
        **event_heading(stored),
        "playoff": event.playoff,
        "stages": [round_name(event, number) for number in range(event.rounds, event.all_rounds)],
        "current": None if event.is_over else round_state(event, event.round),
        "entrants": [
            {
                "entrant": number,
                "name": entrant.name,
                "is_present": entrant.is_present,
                "table": table_of.get(number),
                "fixed_table": entrant.home.table if entrant.home else None,
            }
            for number, entrant in enumerate(event.entrants)
        ],
        "hides_standings": stored.display.hides_standings,
        "standings": standings_state(event) if shows_standings else None,
        "prizes": prize_list(event) if shows_standings and event.is_over else [],
        "adjustments": shown_adjustments(event),
        "clock": clock_state(stored, now),
        "organiser": _organiser_state(stored) if is_organiser else None,
    }


def shown_adjustments(event: Event) -> list[ShownAdjustment]:
    return [
        {
            "entrant": who,
            "name": event.entrants[who].name,
            "round": number,
            "points": points,
            "reason": reason,
        }
        for who, number, points, reason in event.adjustments
    ]


def clock_state(stored: StoredEvent, now: float) -> ClockState | None:
    if not stored.display.minutes or stored.event.is_over:
        return None
    _, left, since = stored.display.clock_in(stored.event.round)
    return {
        "minutes": stored.display.minutes,
        "seconds_left": left if since is None else max(0, left - max(0, now - since)),
        "is_running": since is not None,
    }


def _organiser_state(stored: StoredEvent) -> OrganiserState:
    event, movement = stored.event, stored.event.movement
    is_drive_in_play, count = movement.is_drive and not event.is_over, len(event.entrants)
    is_open = not event.playoff_has_begun
    return {
        "disputes": _disputed_tables(stored.evening),
        "steps": _undoable(stored.steps),
        "may_join": is_drive_in_play,
        "may_leave": is_drive_in_play or (movement.has_forfeits and not event.is_over),
        "may_fix": is_drive_in_play,
        "may_swap": event.may_swap,
        "may_wait": is_drive_in_play and event.may_swap,
        "round_choices": (event.fewest_rounds, movement.most_rounds(count)) if is_open else (),
        "playoff_choices": [n for n in (0, *PLAYOFFS) if n <= count]
        if is_open and movement.has_playoff
        else [],
        "offence": event.scoring.offence,
    }


def _disputed_tables(evening: Evening) -> list[DisputedTable]:
    event, tables = evening.event, dict[tuple[int, int], DisputedTable]()
    for number, table, result, by_table in evening.disputes:
        played = event.played_round(number, table)
        disputed: DisputedTable = {
            "round": number,
            "round_name": round_name(event, number),
            "may_reseat": event.may_reseat(number),
            "table": event_table(event, number, played, table),
            "rivals": [],
        }
        rival: RivalEntry = {
            "result": table_result(event, number, played, table, result),
            "by_table": by_table,
        }
        tables.setdefault((number, table), disputed)["rivals"].append(rival)
    return list(tables.values())


def _undoable(steps: tuple[Step, ...]) -> list[UndoableStep]:
    """A large hall's results would push everything else off the list, so they are counted apart."""
    results = [step for step in steps if step.action["kind"] == "result"][-_RESULTS_SHOWN:]
    others = [step for step in steps if step.action["kind"] != "result"][-_OTHER_STEPS_SHOWN:]
    return [
        {"step": number, "kind": action["kind"], "text": text, "by_table": action.get("by_table", False)}
        for number, action, text, _ in sorted(results + others, key=lambda step: -step.number)
    ]
