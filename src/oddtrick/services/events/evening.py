"""Applies one action to an event, and says in a sentence what it did."""

from typing import NamedTuple

from oddtrick.events import Adjustment, Event, Result
from oddtrick.events.numbers import read_number
from oddtrick.events.rounds import Round
from oddtrick.rules import SetupError
from oddtrick.rules.wording import counted, listed
from oddtrick.services.events.actions import Action
from oddtrick.services.events.wording import result_text, round_name, signed_points
from oddtrick.tables.errors import ConflictError

MOST_RIVALS = 5
"""The different entries that one table's result may have against it."""
MOST_DISPUTES = 1000


class Dispute(NamedTuple):
    """An entry that differs from the one that was in first, which stands until the organiser chooses."""

    round: int
    table: int
    result: Result
    by_table: bool


class Evening(NamedTuple):
    event: Event
    disputes: tuple[Dispute, ...] = ()

    def disputes_at(self, round_number: int, table: int) -> list[Dispute]:
        return [each for each in self.disputes if (each.round, each.table) == (round_number, table)]


def applied(evening: Evening, action: Action) -> tuple[Evening, str]:
    """The sentence names all who are affected, so an action that reads the same has done the same."""
    if action["kind"] in ("result", "correct", "keep"):
        return _with_entry(evening, action)
    event, text = _changed(evening.event, action)
    return evening._replace(event=event), text


def _with_entry(evening: Evening, action: Action) -> tuple[Evening, str]:
    event, number, table = evening.event, action["round"], action["table"]
    played, rivals = event.played_round(number, table), evening.disputes_at(number, table)
    _check_seen(played, action)
    standing, place = played.results[table], f"{round_name(event, number)}, table {table + 1}"
    settled = tuple(each for each in evening.disputes if each not in rivals) if rivals else evening.disputes

    def told(result: Result) -> str:
        return result_text(event, number, played.tables[table], result)

    if action["kind"] == "keep":
        if not (rivals and standing):
            raise ConflictError(f"{place} has only one entry now, so there is nothing to choose.")
        return Evening(event, settled), f"{place}: kept {told(standing)}."
    result = event.read_result(number, action["scores"], action.get("bostons", (0, 0)))
    if action["kind"] == "correct":
        event = event.corrected(number, table, *result[:2], reseat=action.get("reseat", True))
        return Evening(event, settled), f"{place}: corrected to {told(result)}."
    if standing is None:
        return evening._replace(event=event.after(table, *result[:2])), f"{place}: {told(result)}."
    if result == standing or any(each.result == result for each in rivals):
        return evening, ""
    if len(rivals) >= MOST_RIVALS or len(evening.disputes) >= MOST_DISPUTES:
        raise ConflictError(f"{place} has too many different entries. The organiser must settle them first.")
    dispute = Dispute(number, table, result, action.get("by_table", False))
    return Evening(event, (*evening.disputes, dispute)), f"{place}: a different entry, {told(result)}."


def _check_seen(played: Round, action: Action) -> None:
    """A result that waited offline must not be given to people who have taken those seats since."""
    table, seen = played.tables[action["table"]], action.get("entrants")
    if seen is not None and seen != [*table[::2], *table[1::2]]:
        raise ConflictError(
            f"The players at table {action['table'] + 1} have changed since this was entered. "
            "Check the names, and enter it again."
        )


def _changed(event: Event, action: Action) -> tuple[Event, str]:
    def name_of(entrant: object) -> str:
        return event.entrants[read_number("An entrant's number", entrant, 0, len(event.entrants) - 1)].name

    name, later = name_of(action.get("entrant", 0)), action.get("next_round", False)
    match action["kind"]:
        case "join":
            joined = event.joined(action["name"], next_round=later)
            verb = "arrived" if len(joined.entrants) > len(event.entrants) else "came back"
            return joined, f"{action['name'].strip()} {verb}."
        case "leave":
            verb = "leaves after the round" if later else "left"
            return event.left(name, next_round=later), f"{name} {verb}."
        case "substitute":
            return event.substituted(
                name, action["name"]
            ), f"{action['name'].strip()} took the place of {name}."
        case "rename":
            return event.renamed(name, action["name"]), f"{name} was renamed {action['name'].strip()}."
        case "swap":
            other = name_of(action["other"])
            return event.swapped(name, other), f"{name} and {other} changed places."
        case "fix":
            event = event.fixed(name, action.get("table"))
            home = event.entrants[action["entrant"]].home
            assert home
            return event, f"{name} will stay at table {home.table + 1}."
        case "free":
            return event.freed(name), f"{name} will move like the others."
        case "adjust":
            if not 1 <= len(action["entrants"]) <= event.movement.seats:
                raise SetupError(f"Choose from 1 to {counted(event.movement.seats, event.movement.noun)}.")
            names = list(dict.fromkeys(map(name_of, action["entrants"])))
            for each in names:
                event = event.adjusted(each, action["points"], action["reason"])
            points = signed_points(action["points"])
            return event, f"{points} for {listed(names, 'and')}: {event.adjustments[-1].reason}"
        case "cancel":
            gone = Adjustment(action["entrant"], action["round"], action["points"], action["reason"])
            return event.without(gone), f"The {signed_points(gone.points)} for {name} was taken back."
        case "rounds":
            return event.lasting(
                action["count"]
            ), f"The length was set to {counted(action['count'], 'round')}."
        case _:
            count = action["count"]
            text = f"The best {count} will play off." if count else "There will be no play-off."
            return event.with_playoff(count), text
