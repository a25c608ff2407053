"""Finds all that would keep a list of names from beginning an event, so that it can be mended at once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from oddtrick.events.entrants import MOST_PLAYERS, name_key, read_entrant_name
from oddtrick.events.movements import MOVEMENTS, Movement, movement_named
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import counted
from oddtrick.services.events.name_list_columns import PAIR_JOINER
from oddtrick.services.events.name_list_rows import TOO_MANY

_UNREADABLE = (
    "A letter could not be read, and shows as \ufffd. Type it here, "
    "or save the file as CSV UTF-8 and open it again."
)


class NameFault(TypedDict):
    place: int
    """In the list, from 0."""
    reason: str


class Regrouping(TypedDict):
    """An offer to make pairs of single names, or single names of pairs."""

    reason: str
    action: str
    names: list[str]


class NameCheck(TypedDict):
    namesakes: list[list[int]]
    """Each is the places of names that look alike."""
    faults: list[NameFault]
    wrong_number: str | None
    """Why the movement cannot take this many, if it cannot."""
    other_movements: list[str]
    """Those that can take these entrants instead."""
    regrouping: Regrouping | None


def check_names(names: Sequence[str], movement_name: str) -> NameCheck:
    movement = movement_named(movement_name)
    if len(names) > 2 * MOST_PLAYERS:  # a list that was added twice can still be merged
        raise SetupError(TOO_MANY)
    faults: list[NameFault] = [
        {"place": place, "reason": reason} for place, name in enumerate(names) if (reason := _fault(name))
    ]
    places = defaultdict(list)
    for place, name in enumerate(names):
        places[name_key(name)].append(place)
    wrong_number = _wrong_number(movement, len(names))
    return {
        "namesakes": [alike for key, alike in places.items() if key and len(alike) > 1],
        "faults": faults,
        "wrong_number": wrong_number,
        "other_movements": [
            each.name
            for each in MOVEMENTS.values()
            if wrong_number and each.seats == movement.seats and not _wrong_number(each, len(names))
        ],
        "regrouping": _paired(names) if movement.is_for_pairs else _parted(names),
    }


def _fault(name: str) -> str:
    try:
        read_entrant_name(name)
    except SetupError as error:
        return str(error)
    return _UNREADABLE if "\ufffd" in name else ""


def _wrong_number(movement: Movement, count: int) -> str | None:
    try:
        movement.check_count(count)
    except SetupError as error:
        return str(error)
    return None


def _people_in(name: str) -> list[str]:
    parts = [part.strip() for part in PAIR_JOINER.split(name)]
    return parts if len(parts) == 2 and all(parts) else [name]


def _paired(names: Sequence[str]) -> Regrouping | None:
    singles = [place for place, name in enumerate(names) if name.strip() and len(_people_in(name)) == 1]
    if len(singles) < 2:
        return None
    partners = dict(zip(singles[::2], singles[1::2], strict=False))
    seconds = set(partners.values())
    left_over = f" That leaves {names[singles[-1]]} without a partner." if len(singles) % 2 else ""
    return {
        "reason": f"Each line here is a pair, but {len(singles)} have only one name. If those are not teams' "
        f"names, they can be paired in order: {names[singles[0]]} with {names[singles[1]]}, and so on."
        + left_over,
        "action": "Pair them up in order",
        "names": [
            f"{name} & {names[partners[place]]}" if place in partners else name
            for place, name in enumerate(names)
            if place not in seconds
        ],
    }


def _parted(names: Sequence[str]) -> Regrouping | None:
    pairs = [name for name in names if len(_people_in(name)) == 2]
    if not pairs:
        return None
    verb = "looks like a pair:" if len(pairs) == 1 else "look like pairs, such as"
    return {
        "reason": f"Each line here is one player, but {counted(len(pairs), 'line')} {verb} {pairs[0]}.",
        "action": "Split into single players",
        "names": [person for name in names for person in _people_in(name)],
    }
