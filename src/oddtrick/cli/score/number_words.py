"""Reads numbers that are typed as words, as far as any count of tricks goes."""

import re

from oddtrick.rules.spelling import tidy

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_NAMES = ("zero", *_UNITS, "ten", "eleven", "twelve", *_TEENS, "twenty", *(f"twenty{u}" for u in _UNITS))
_DIGITS = {name: str(number) for number, name in enumerate(_NAMES)} | {"none": "0", "nil": "0"}
_WORD = re.compile(r"(twenty)[ -]([a-z]+)|([a-z]+)")


def with_digits(text: str) -> str:
    """Returns the tidy text with its numbers in digits: `Five four 4` is `5 4 4`."""
    return _WORD.sub(lambda word: _DIGITS.get("".join(word.groups("")), word[0]), tidy(text))
