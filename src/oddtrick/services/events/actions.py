"""What can be done to a stored event. Its kinds and fields are stored, so they never change."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, cast

from oddtrick.rules import SetupError
from oddtrick.rules.wording import listed, quote

ActionKind = Literal[
    "result",
    "correct",
    "keep",
    "join",
    "leave",
    "substitute",
    "rename",
    "swap",
    "fix",
    "free",
    "adjust",
    "cancel",
    "rounds",
    "playoff",
    "display",
    "clock",
    "undo",
]


class Action(TypedDict):
    """Rounds, tables and entrants are numbered from 0. `FIELDS` says which fields each kind takes."""

    kind: ActionKind
    round: NotRequired[int]
    table: NotRequired[int]
    scores: NotRequired[list[int]]
    bostons: NotRequired[list[int]]
    entrants: NotRequired[list[int]]
    entrant: NotRequired[int]
    other: NotRequired[int]
    name: NotRequired[str]
    next_round: NotRequired[bool]
    reseat: NotRequired[bool]
    points: NotRequired[int]
    reason: NotRequired[str]
    count: NotRequired[int]
    title: NotRequired[str]
    minutes: NotRequired[int]
    hides_standings: NotRequired[bool]
    clock: NotRequired[str]
    step: NotRequired[int]
    by_table: NotRequired[bool]
    """The service adds this to a result that came with a table's key."""
    at: NotRequired[float]
    """The service adds this time to an action on the clock."""
    command: NotRequired[str]
    """The service adds this digest of the id that the sender gave."""


EventChange = list[Action]
"""The actions that arrived together. They are stored at one version, and so share one wait for the disk."""

FIELDS: dict[ActionKind, tuple[str, str]] = {
    "result": ("round table scores", "bostons entrants"),
    "correct": ("round table scores", "bostons entrants reseat"),
    "keep": ("round table", ""),
    "join": ("name", "next_round"),
    "leave": ("entrant", "next_round"),
    "substitute": ("entrant name", ""),
    "rename": ("entrant name", ""),
    "swap": ("entrant other", ""),
    "fix": ("entrant", "table"),
    "free": ("entrant", ""),
    "adjust": ("entrants points reason", ""),
    "cancel": ("entrant round points reason", ""),
    "rounds": ("count", ""),
    "playoff": ("count", ""),
    "display": ("", "title minutes hides_standings"),
    "clock": ("clock", ""),
    "undo": ("step", ""),
}
"""The fields that each kind must have, and those that it may."""

_TYPES: dict[str, type] = {
    **dict.fromkeys(("scores", "bostons", "entrants"), list),
    **dict.fromkeys(("name", "reason", "title", "clock"), str),
    **dict.fromkeys(("next_round", "reseat", "hides_standings"), bool),
}
_TYPE_NAMES = {list: "a list", str: "text", bool: "true or false", int: "a whole number"}


def read_action(given: Mapping[str, Any]) -> Action:
    """Returns just the fields that the kind takes. Their values are judged when the action is applied."""
    kind = given.get("kind")
    if not isinstance(kind, str) or kind not in FIELDS:
        raise SetupError(f"There is no action {quote(kind)}. Choose {listed(FIELDS)}.")
    needed, optional = map(str.split, FIELDS[kind])
    fields = {name: given[name] for name in (*needed, *optional) if given.get(name) is not None}
    if missing := [f'"{name}"' for name in needed if name not in fields]:
        raise SetupError(f'The action "{kind}" needs {listed(missing, "and")}.')
    for name, value in fields.items():
        if type(value) is not (wanted := _TYPES.get(name, int)):
            raise SetupError(f'"{name}" must be {_TYPE_NAMES[wanted]}.')
    return cast(Action, {"kind": kind, **fields})
