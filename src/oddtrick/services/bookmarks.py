"""Remembers the last stored change that this process saw of each table or pad.

A database that is put back to an earlier moment, and played on, reaches the same versions by other moves.
A stamp, such as the time at which a change was stored, tells it from the one that took its place.
"""

from collections import OrderedDict
from typing import NamedTuple

from oddtrick.services.change_log import Versioned

CAPACITY = 16_384
"""This is far more than are held in memory. One that is forgotten is only read again."""


class Bookmark(NamedTuple):
    version: int
    stamp: object = None
    """This may be `None` for what was stored with the set-up, and so cannot differ."""


class Bookmarks:
    def __init__(self) -> None:
        self._marks: OrderedDict[str, Bookmark] = OrderedDict()
        self._outdated: dict[str, Versioned] = {}

    def get(self, value_id: str) -> Bookmark | None:
        return self._marks.get(value_id)

    def put(self, value_id: str, mark: Bookmark) -> None:
        self._marks[value_id] = mark
        self._marks.move_to_end(value_id)
        if len(self._marks) > CAPACITY:
            self._outdated.pop(self._marks.popitem(last=False)[0], None)

    def outdate(self, value: Versioned) -> None:
        """Reading the new history moves the bookmark, but its reader may fail and keep the old value."""
        if value.id in self._marks:
            self._outdated[value.id] = value

    def is_outdated(self, value: Versioned) -> bool:
        return self._outdated.get(value.id) is value
