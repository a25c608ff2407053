"""The people or pairs of an event. Each is known by a number: its place in the list of entrants."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from oddtrick.rules.errors import SetupError
from oddtrick.rules.player_names import read_line
from oddtrick.rules.wording import quote

MOST_PLAYERS = 2000
LONGEST_NAME = 80
"""This leaves room for both full names of a pair."""


class Home(NamedTuple):
    """Where someone who cannot move about is fixed. A table has room for one who goes each way."""

    table: int
    way: int


class Entrant(NamedTuple):
    name: str
    is_present: bool = True
    """Whether they are to be seated. One who leaves during a round still finishes it."""
    home: Home | None = None
    replaces: tuple[tuple[str, int], ...] = ()
    """Those who had this place before a substitute, each with the first round that they did not play."""

    def name_in(self, round_number: int) -> str:
        return next((name for name, until in self.replaces if round_number < until), self.name)


def read_entrant_name(text: object) -> str:
    if not isinstance(text, str):
        raise SetupError(f"An entrant is a name, such as 'Ann' or 'Ann & Bob', not {quote(text)}.")
    return read_line(text, "A name", LONGEST_NAME, "A name cannot be blank.")


def name_key(name: str) -> str:
    """Names with the same key look alike on a list, whatever their capitals, spaces and hidden marks."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    if not folded.isascii():
        folded = "".join(each for each in folded if unicodedata.category(each) != "Cf")
    return " ".join(folded.split())


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if (key := name_key(name)) in seen:
            raise SetupError(f"Two entrants are called {name}. Add a surname or an initial to one of them.")
        seen.add(key)
