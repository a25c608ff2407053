"""What an event would be like, before it is begun."""

from typing import TypedDict

from oddtrick.events.event import PLAYOFFS
from oddtrick.rules.wording import counted
from oddtrick.services.events.plan import EventPlan, first_round
from oddtrick.services.events.round_state import RoundState, round_state


class EventPreview(TypedDict):
    """An event that is begun with this `seed` has these very tables."""

    seed: int
    title: str
    first_round: RoundState
    rounds: int
    most_rounds: int
    playoff_choices: list[int]
    minutes: int
    """About how long all its rounds take, without an interval."""
    duration: str
    rests: str
    """A sentence on who rests, and how often."""


def event_preview(plan: EventPlan) -> EventPreview:
    event = first_round(plan)
    movement, count = event.movement, len(event.entrants)
    minutes = event.all_rounds * (plan["minutes"] or event.scoring.minutes)
    return {
        "seed": plan["seed"],
        "title": plan["title"],
        "first_round": round_state(event, 0),
        "rounds": event.rounds,
        "most_rounds": movement.most_rounds(count),
        "playoff_choices": [n for n in (0, *PLAYOFFS) if n <= count] if movement.has_playoff else [],
        "minutes": minutes,
        "duration": _duration(minutes),
        "rests": _rests(len(event.resting), count, event.rounds, movement.noun),
    }


def _duration(minutes: int) -> str:
    hours, left = divmod(minutes if minutes < 60 else 15 * round(minutes / 15), 60)
    parts = [counted(number, unit) for number, unit in ((hours, "hour"), (left, "minute")) if number]
    return f"About {' '.join(parts)}"


def _rests(resting: int, count: int, rounds: int, noun: str) -> str:
    if not resting:
        return "The tables are full, so nobody rests."
    most = -(-resting * rounds // count)
    times = {1: "once", 2: "twice"}.get(most, f"{most} times")
    verb = "rests" if resting == 1 else "rest"
    return f"{counted(resting, noun)} {verb} each round, in turn. Nobody rests more than {times}."
