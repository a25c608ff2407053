"""An event's results as a CSV file: a line for each entrant in each round, and one for each penalty."""

from collections.abc import Iterator

from oddtrick.events import Event, Result
from oddtrick.events.rounds import Round
from oddtrick.events.tally import Tally, tallied
from oddtrick.services.events.wording import credit_text, round_name
from oddtrick.services.spreadsheets import as_text, csv_bytes

Line = dict[str, object]


def event_csv(event: Event) -> bytes:
    """Each `Counted` column, summed by `Name`, gives a figure of the standings."""
    columns = [
        *("Round", "Stage", "Trumps", "Table", "Name", "Played by", "Partner", "Opponents", "Outcome"),
        *("Score", "Against", "Bostons", _total_column(event), "Counted wins", "Counted Bostons", "Note"),
    ]
    unused = {
        "Partner": event.movement.is_for_pairs,
        "Trumps": not event.scoring.trumps(0),
        **dict.fromkeys(("Bostons", "Counted Bostons"), not event.scoring.has_bostons),
    }
    columns = [column for column in columns if not unused.get(column)]
    return csv_bytes([columns, *([line.get(column, "") for column in columns] for line in _lines(event))])


def plain_number(total: float) -> float:
    """Drops the `.0` from a whole number."""
    return int(total) if total % 1 == 0 else total


def _total_column(event: Event) -> str:
    return f"Counted {event.scoring.total_title.lower()}"


def _lines(event: Event) -> Iterator[Line]:
    names = [as_text(each.name) for each in event.entrants]
    for number, played in enumerate((*event.past, event.current) if event.current else event.past):
        heading: Line = {"Round": number + 1, "Stage": round_name(event, number)}
        trumps = ", ".join("no trumps" if each == "none" else each for each in event.scoring.trumps(number))
        tallies = tallied((Tally(),) * len(names), played)
        for entrant, line in (*_at_tables(event, number, played), *_not_seated(event, number, played)):
            tally = tallies[entrant]
            credited = tally.walkovers + ("Table" not in line)
            counted = {
                _total_column(event): plain_number(event.scoring.total(tally, credited)),
                "Counted wins": tally.wins,
                "Counted Bostons": tally.bostons,
            }
            yield heading | {"Trumps": trumps, "Name": names[entrant]} | line | counted
        for who, _, points, reason in (each for each in event.adjustments if each.round == number):
            outcome = "bonus" if points > 0 else "penalty"
            yield heading | {
                "Name": names[who],
                "Outcome": outcome,
                _total_column(event): points,
                "Note": as_text(reason),
            }


def _at_tables(event: Event, number: int, played: Round) -> Iterator[tuple[int, Line]]:
    for table, (seated, result) in enumerate(zip(played.tables, played.results, strict=True), 1):
        if result is None:
            continue
        names = [event.entrants[each].name_in(number) for each in seated]
        cells = list(map(as_text, names))
        sides = [as_text(" & ".join(names[side::2])) for side in (0, 1)]
        for seat, entrant in enumerate(seated):
            line: Line = {
                "Table": table,
                "Played by": cells[seat],
                "Partner": cells[(seat + 2) % len(cells)],
                "Opponents": sides[1 - seat % 2],
                **_outcome(result, seat % 2),
            }
            if played.is_playoff:
                line["Note"] = "A play-off game decides places, and adds to no total."
            yield entrant, line


def _outcome(result: Result, side: int) -> Line:
    if not result.is_played:
        return {"Outcome": "forfeited" if result.forfeits[side] else "won by forfeit"}
    return {
        "Outcome": "tied" if result.winner is None else "won" if result.winner == side else "lost",
        "Score": result.scores[side],
        "Against": result.scores[1 - side],
        "Bostons": result.bostons[side],
    }


def _not_seated(event: Event, number: int, played: Round) -> Iterator[tuple[int, Line]]:
    """A rest is credited only once its round is over."""
    if played.is_playoff or number == event.round:
        return
    seated, note = played.members.difference(played.resting), f"Counts as {credit_text(event)}."
    for entrant in range(len(event.entrants)):
        if entrant not in seated:
            yield entrant, {"Outcome": "rested" if entrant in played.resting else "missed", "Note": note}
