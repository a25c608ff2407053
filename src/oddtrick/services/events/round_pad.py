"""How to set up an ordinary score pad for one table's round."""

import re
from collections.abc import Mapping
from typing import TypedDict

from oddtrick.events import Event
from oddtrick.events.rounds import Table
from oddtrick.rules.house_rules import Value
from oddtrick.rules.player_names import LONGEST_NAME, read_name

_BETWEEN_PARTNERS = re.compile(r"[&+/,]|\sand\s", re.IGNORECASE)


class RoundPad(TypedDict):
    """A pad's sides are the table's, and its totals are the round's scores."""

    names: list[str]
    """Four, clockwise."""
    rules: Mapping[str, Value]


def round_pad(event: Event, number: int, table: Table) -> RoundPad:
    names = [event.entrants[each].name_in(number) for each in table]
    if event.movement.is_for_pairs:
        names = [name for across in zip(*map(_partners, names), strict=True) for name in across]
    return {"names": list(map(_cut, names)), "rules": dict(event.scoring.pad_rules(number))}


def _partners(pair: str) -> tuple[str, str]:
    """A pair with a name of its own, such as `The Aces`, has its players numbered."""
    try:
        first, second = (read_name(_cut(part.strip())) for part in _BETWEEN_PARTNERS.split(pair))
    except ValueError:  # there are not just two parts, or one of them is no name
        name = _cut(pair, LONGEST_NAME - len(" 1"))
        return f"{name} 1", f"{name} 2"
    return first, second


def _cut(name: str, longest: int = LONGEST_NAME) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"
