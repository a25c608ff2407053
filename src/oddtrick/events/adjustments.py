"""Points that the organiser adds or takes away."""

from typing import NamedTuple

from oddtrick.events.numbers import read_number
from oddtrick.rules.errors import SetupError
from oddtrick.rules.player_names import read_line

MOST_ADJUSTMENTS = 1000
MOST_POINTS = 999
LONGEST_REASON = 120


class Adjustment(NamedTuple):
    entrant: int
    round: int
    points: int
    reason: str


def read_adjustment(entrant: int, round_number: int, points: object, reason: object) -> Adjustment:
    if not (number := read_number("The points", points, -MOST_POINTS, MOST_POINTS)):
        raise SetupError("Give the points to add or take away. 0 would change nothing.")
    text = reason if isinstance(reason, str) else ""
    line = read_line(text, "A reason", LONGEST_REASON, "Give a reason, since everyone will see the change.")
    return Adjustment(entrant, round_number, number, line)
