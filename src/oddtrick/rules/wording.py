"""Small pieces of English that messages are made of."""

import reprlib
from collections.abc import Iterable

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
    """Joins items as a list in a sentence: `a, b or c`."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """Writes a number with its noun: `1 trick`, `2 tricks`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")
