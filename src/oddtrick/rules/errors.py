"""The errors that the library raises, and the wording that they share."""

import reprlib
from collections.abc import Iterable


class OddtrickError(ValueError):
    """Anything that Oddtrick refuses."""


class NotationError(OddtrickError):
    """Text that is no move or card."""


class IllegalMoveError(OddtrickError):
    """A move, but not one that can be made now."""

    def about(self, seat: int) -> str:
        """The message as told to someone other than the player."""
        told = str(self).replace("You do not", f"Seat {seat} does not")
        told = told.replace("You must", f"Seat {seat} must")
        return told[0].lower() + told[1:]


class SetupError(OddtrickError):
    """An unknown game or house rule, a bad value, or an impossible deal or result."""


class RecordError(OddtrickError):
    """Anything wrong inside a record."""


_BRIEF = reprlib.Repr()
_BRIEF.maxlevel = 2
_BRIEF.maxstring = _BRIEF.maxother = 40


def quote(value: object) -> str:
    """Someone's input on one short line, however long or strange it is."""
    try:
        return _BRIEF.repr(str(value) if isinstance(value, str) else value)
    except ValueError:  # Python will not write out a number of thousands of digits
        return "a huge number"


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    """`a, b or c`."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """`1 trick`, `2 tricks`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
