"""Decides which names, from different evenings, are one person or one pair."""

import re
from collections.abc import Iterable, Sequence

from oddtrick.events.entrants import name_key, read_entrant_name
from oddtrick.rules import SetupError

MOST_SPELLINGS = 500
_JOINERS = re.compile(r"[&+/]| and "), re.compile(",")

Key = tuple[str, ...]


class SeasonNames:
    def __init__(
        self, lists: Iterable[Sequence[str]], is_for_pairs: bool, same: Sequence[Sequence[str]]
    ) -> None:
        """`lists` has each evening's names. Each of `same` is a spelling, then the name to keep."""
        if len(same) > MOST_SPELLINGS or any(len(each) != 2 for each in same):
            raise SetupError(f'"same" takes up to {MOST_SPELLINGS} lists, each of two names.')
        self._is_for_pairs = is_for_pairs
        self._in_order: set[Key] = set()
        """The keys that two pairs share on one evening, which only the order of their names tells apart."""
        self._under: dict[Key, Key] = {}
        self.chosen: dict[Key, str] = {}
        """The spellings that the organiser chose to keep."""
        for names in lists if is_for_pairs else ():
            seen = set[Key]()
            for key in map(_pair_key, names):
                (self._in_order if key in seen else seen).add(key)
        for spelling, name in (map(read_entrant_name, each) for each in same):
            dropped, kept = self.key(spelling), self.key(name)
            self._under = {key: kept if under == dropped else under for key, under in self._under.items()}
            self._under[dropped] = kept
            self.chosen.setdefault(kept, name)

    def key(self, name: str) -> Key:
        key = _pair_key(name) if self._is_for_pairs else (name_key(name),)
        if key in self._in_order:
            key = (name_key(name),)
        return self._under.get(key, key)


def _pair_key(name: str) -> Key:
    """A comma joins two names only where nothing else does, since it may follow a surname."""
    text = name_key(name)
    joiner = next((each for each in _JOINERS if each.search(text)), _JOINERS[0])
    return tuple(sorted(part.strip() for part in joiner.split(text)))
