"""Reports stored data that cannot be read back, without quoting it: the reason may name a seat's cards."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from oddtrick.rules import OddtrickError
from oddtrick.services.errors import StorageError
from oddtrick.tables.errors import DamagedError

log = logging.getLogger(__name__)

DATA_FAULTS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What code raises when its data is not as it was written. Every `OddtrickError` is among them."""


class UnreadableError(OddtrickError):
    """A stored change is missing, or cannot be read or applied. Version 0 is the set-up."""

    def __init__(self, version: int) -> None:
        super().__init__(f"What is stored at version {version} is damaged.")
        self.version = version


@contextmanager
def reading(version: int) -> Iterator[None]:
    """Turns a fault in stored data into an `UnreadableError`. A store that does not answer is no damage."""
    try:
        yield
    except (StorageError, UnreadableError):
        raise
    except DATA_FAULTS:
        raise UnreadableError(version) from None


class DamageReports:
    """Remembers which tables, pads or reviews are damaged, so that each is logged once."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        # This needs no limit, since only stored rows get here, and no request can damage one.
        self._places: dict[str, set[str]] = {}

    def __contains__(self, value_id: str) -> bool:
        return value_id in self._places

    def report(self, value_id: str, place: str) -> DamagedError:
        """Logs the damage if it is news, and returns the error for a player."""
        if place not in (known := self._places.setdefault(value_id, set())):
            known.add(place)
            log.error("The %s %s is damaged at %s.", self._noun, value_id, place)
        return DamagedError(
            f"This {self._noun} is damaged, and cannot be opened.",
            "Whoever runs the server may be able to restore it from a backup.",
        )

    def forget(self, value_id: str) -> None:
        self._places.pop(value_id, None)
