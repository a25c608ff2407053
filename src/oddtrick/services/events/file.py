"""An event as a file: its plan and its actions, with nothing that would let a reader into the original."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from oddtrick.rules import OddtrickError, SetupError
from oddtrick.services.events.actions import Action, EventChange, read_action
from oddtrick.services.events.plan import EventPlan, read_plan
from oddtrick.services.events.stored_event import MOST_ACTIONS

FORMAT, VERSION = "oddtrick-event", 1
LARGEST_FILE = 4 * 1024 * 1024
_LATEST_TIME = 10**12
_WHERE_FROM = "Choose a file that was made with Save as a file, in a drive or a tournament."


class EventFile(NamedTuple):
    plan: EventPlan
    actions: list[Action]
    """These are well formed. Only replaying them shows whether they can all be done."""


def write_event_file(plan: EventPlan, changes: Iterable[EventChange]) -> bytes:
    """Writes an action to a line. An undo names a step by its place, so every action is kept, in order."""
    actions = ",\n".join(_compact(_saved(action)) for change in changes for action in change)
    heading = f'"format":"{FORMAT}","version":{VERSION}'
    return f'{{{heading},\n"plan":{_compact(plan)},\n"actions":[\n{actions}\n]}}\n'.encode()


def read_event_file(content: bytes) -> EventFile:
    given = _parsed(content)
    _check_kind(given)
    plan, actions = given.get("plan"), given.get("actions")
    if not isinstance(plan, dict) or not isinstance(actions, list):
        raise damaged("its top", 'It needs a "plan" and a list of "actions".')
    if len(actions) > MOST_ACTIONS:
        raise SetupError(f"That file has {len(actions):,} actions, and an event can have {MOST_ACTIONS:,}.")
    return EventFile(_read_plan(plan), [_read_action(each, n) for n, each in enumerate(actions, 1)])


def damaged(place: str, why: object) -> SetupError:
    return SetupError(f"That file is damaged at {place}, so it was not opened. {why}")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _saved(action: Action) -> dict[str, object]:
    """A result's `entrants` were checked as it arrived. Without them, the longest event fits in a file."""
    left_out = ("command", "entrants") if "scores" in action else ("command",)
    return {name: value for name, value in action.items() if name not in left_out}


def _parsed(content: bytes) -> Any:
    if len(content) > LARGEST_FILE:
        raise SetupError(f"That file is over {LARGEST_FILE >> 20} MB, which no saved event is. {_WHERE_FROM}")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise SetupError(f"That file is empty. {_WHERE_FROM}") from None
        if f'"{FORMAT}"' in error.doc:
            raise damaged(f"line {error.lineno}", "It was cut short or changed. Save it again.") from None
        raise SetupError(f"That file is not a saved event, since it is not JSON. {_WHERE_FROM}") from None
    except UnicodeDecodeError:
        why = "is not UTF-8 or UTF-16 text, or was cut short"
    except (ValueError, RecursionError):
        why = "has a number that is too long, or is nested too deeply"
    raise SetupError(f"That file {why}. {_WHERE_FROM}")


def _check_kind(given: Any) -> None:
    fields = given if isinstance(given, dict) else {}
    if fields.get("format") == "oddtrick-export":
        raise SetupError(
            "That is a saved copy of someone's games, and not one event. "
            "Open it with Bring in a copy, in Your games."
        )
    if "game" in fields and "hands" in fields:
        raise SetupError(
            "That is the record of one game, and not an event. "
            "Open it with Review a saved game, on the first page."
        )
    if fields.get("format") != FORMAT:
        raise SetupError(f"That file is not a saved event. {_WHERE_FROM}")
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise damaged("its top", 'Its "version" must be a whole number from 1.')
    if version > VERSION:
        raise SetupError("That file was saved by a newer Oddtrick. Update this one, and open it again.")


def _read_plan(given: dict[str, Any]) -> EventPlan:
    if given.get("seed") is None:  # a new one would give the results to other people
        raise damaged("its plan", 'It has no "seed", from which the first seats were drawn.')
    try:
        return read_plan(given)
    except OddtrickError as error:
        raise damaged("its plan", error) from None


def _read_action(given: object, number: int) -> Action:
    try:
        if not isinstance(given, dict):
            raise SetupError('An action is an object with a "kind".')
        action = read_action(given)
        if action["kind"] == "result" and given.get("by_table") is True:
            action["by_table"] = True
        if action["kind"] == "clock":
            action["at"] = _read_time(given.get("at"))
    except OddtrickError as error:
        raise damaged(f"action {number:,}", error) from None
    return action


def _read_time(at: object) -> float:
    if isinstance(at, bool) or not isinstance(at, int | float) or not abs(at) < _LATEST_TIME:
        raise SetupError('The clock needs "at", a time in seconds.')
    return float(at)
