"""Gives each seat a label that no other seat at its table could be mistaken for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

# A bot is named by its seat. The last four are for when a person has that name.
_BIRDS = ("Lark", "Wren", "Robin", "Finch", "Swift", "Heron", "Linnet", "Plover")
_MOST_SEATS = 4


@lru_cache(maxsize=4096)
def labels_for(names: tuple[str | None, ...], numbers: tuple[int, ...] = ()) -> tuple[str, ...]:
    """Namesakes show their numbers, or with none are numbered by seat. A nameless seat is a bird."""
    uses = Counter(_plain(name) for name in names if name)
    taken, labels = set(uses), [""] * len(names)
    for number, seat in sorted((number, seat) for seat, number in enumerate(numbers or [1] * len(names))):
        name = names[seat]
        if name is None:
            label = _first_free((_BIRDS[seat], *_BIRDS[_MOST_SEATS:]), taken)
        elif uses[_plain(name)] > 1:
            label = _first_free((f"{name} ({each})" for each in count(number)), taken)
        else:
            label = name
        taken.add(_plain(label))
        labels[seat] = label
    return tuple(labels)


def look_alike(name: str, other: str | None) -> bool:
    return other is not None and _plain(name) == _plain(other)


def _first_free(labels: Iterable[str], taken: set[str]) -> str:
    return next(label for label in labels if _plain(label) not in taken)


def _plain(name: str) -> str:
    """Returns the name without its case, accents, spaces and invisible characters."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(
        letter
        for letter in letters
        if not ("\u0300" <= letter <= "\u036f" or unicodedata.category(letter) in ("Zs", "Cf"))
    )
