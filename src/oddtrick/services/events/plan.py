"""How a stored event begins."""

import secrets
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple, NotRequired, TypedDict

from oddtrick.events import Event, new_event
from oddtrick.events.numbers import read_number
from oddtrick.rules import SetupError, variant_named
from oddtrick.rules.wording import quote
from oddtrick.services.events.display import read_minutes, read_title

MOST_RESULTS = 25_000
"""The results that a stored event may need: its tables times its rounds."""
SEEDS = 2**32


class EventPlan(TypedDict):
    """All that the organiser chose. It is stored and saved in files, so its fields never change."""

    title: str
    game: str
    movement: str
    entrants: list[str]
    rounds: int
    playoff: int
    seed: int
    minutes: int
    rules: dict[str, Any]
    """Only the house rules that were given."""
    day: NotRequired[str]
    """The organiser's own date, such as `2027-01-02`."""


class EventSetup(NamedTuple):
    id: str
    plan: EventPlan
    token_hash: str


def first_round(plan: EventPlan) -> Event:
    basics = plan["game"], plan["movement"], plan["entrants"], plan["rounds"], plan["seed"]
    return new_event(*basics, playoff=plan["playoff"], **plan["rules"])


def read_plan(given: Mapping[str, Any]) -> EventPlan:
    """Checks a request or a file, and fills in what it leaves out."""

    def field(name: str, kind: type, default: Any) -> Any:
        if (value := given.get(name)) is not None and not isinstance(value, kind):
            raise SetupError(f'"{name}" is not as an event has it.')
        return default if value is None else value

    rules = field("rules", dict, {})
    variant_named(given.get("game")).rules(rules)  # or a rule named `seed` would be taken for the argument
    seed = read_number("The seed", field("seed", int, secrets.randbelow(SEEDS)), 0, SEEDS - 1)
    basics = given["game"], field("movement", str, ""), field("entrants", list, []), given.get("rounds"), seed
    event = new_event(*basics, playoff=given.get("playoff"), **rules)
    check_size(event)
    kind = "drive" if event.movement.is_drive else "tournament"
    plan: EventPlan = {
        "title": read_title(field("title", str, "").strip() or f"{event.scoring.variant.title} {kind}"),
        "game": event.game,
        "movement": event.movement.name,
        "entrants": [each.name for each in event.entrants],
        "rounds": event.rounds,
        "playoff": event.playoff,
        "seed": seed,
        "minutes": read_minutes(field("minutes", int, 0)),
        "rules": {name: event.rules[name] for name in rules},
    }
    if day := field("day", str, ""):
        plan["day"] = _read_day(day)
    return plan


def check_size(event: Event) -> None:
    tables = len(event.entrants) // event.movement.seats
    if tables * event.rounds > MOST_RESULTS:
        raise SetupError(
            f"An event can have {MOST_RESULTS:,} results at most, "
            f"so {tables:,} tables can play up to {MOST_RESULTS // tables} rounds."
        )


def _read_day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise SetupError(f"Give the day as 2027-01-31, not {quote(text)}.") from None
