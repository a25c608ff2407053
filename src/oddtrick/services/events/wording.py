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


def ring_change(event: Event, number: int) -> str:
    if not event.movement.is_drive or not 0 < number <= event.round:
        return ""
    played = event.round_numbered(number)
    if played is None or (count := len(played.tables)) == len(event.past[number - 1].tables):
        return ""
    if count == 1:
        return "There is now one table."
    down = "" if event.movement.is_for_pairs else f", and down from table 1 is table {count}"
    return f"There are now {count} tables. Up from table {count} is table 1{down}."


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
        return f"{figure(event.scoring.total(Tally(), 1))}, the average"
    return "0, the average" if event.movement.ranks_by_share else "half a win, the average"
