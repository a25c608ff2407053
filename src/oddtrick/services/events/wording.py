"""How an event's rounds, trumps and results are put into words."""

from itertools import compress

from oddtrick.events import Event, Result
from oddtrick.events.rounds import Table
from oddtrick.events.tally import Tally
from oddtrick.rules.wording import counted, listed, signed

_STAGES = ("Final", "Semi-finals", "Quarter-finals")


def round_name(event: Event, number: int) -> str:
    return f"Round {number + 1}" if number < event.rounds else _STAGES[event.all_rounds - 1 - number]


def round_title(event: Event, number: int) -> str:
    return round_name(event, number) + (f" of {event.rounds}" if number < event.rounds else "")


def side_name(event: Event, number: int, table: Table, side: int) -> str:
    return " & ".join(event.entrants[each].name_in(number) for each in table[side::2])


def result_text(event: Event, number: int, table: Table, result: Result) -> str:
    sides = [side_name(event, number, table, side) for side in (0, 1)]
    if not result.is_played:
        return f"{listed(compress(sides, result.forfeits), 'and')} forfeited"
    return ", ".join(
        f"{name} {signed(score)}" + (f" with {counted(bostons, 'Boston')}" if bostons else "")
        for name, score, bostons in zip(sides, result.scores, result.bostons, strict=True)
    )


def signed_points(points: int) -> str:
    return f"+{points}" if points > 0 else signed(points)


def figure(total: float) -> str:
    """Writes a total as a score card has it: `162½`."""
    whole, has_half = int(abs(total)), total % 1 != 0
    return ("−" if total < 0 else "") + (str(whole) if whole or not has_half else "") + "½" * has_half


def credit_text(event: Event) -> str:
    """Says what a round that is rested or missed is worth."""
    if not event.scoring.ranks_by_wins:
        return f"{figure(event.scoring.total(Tally(), 1))}, the mean"
    return "0, the mean" if event.movement.ranks_by_share else "half a win, the mean"
