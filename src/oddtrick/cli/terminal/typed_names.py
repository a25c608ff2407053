"""Reads people's names as they are typed: in a list, or one that picks out a player."""

import re
import unicodedata
from collections.abc import Sequence

from oddtrick.rules.errors import SetupError
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import listed, quote

_PUNCTUATION = (re.compile("[,，、،]"), re.compile(";"))
_SEPARATORS = (*_PUNCTUATION, re.compile(r"\s"))
# Unicode does not take these apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


def split_names(text: str) -> list[str]:
    """Splits at commas, or failing those at semicolons, or else at spaces. Empty places are dropped."""
    separator = next((each for each in _SEPARATORS if each.search(text)), _SEPARATORS[0])
    return [name for part in separator.split(text) if (name := " ".join(part.split()))]


def is_punctuated_list(text: str) -> bool:
    return any(mark.search(text) for mark in _PUNCTUATION)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", tidy(text))
    # Only this block is dropped. In many other scripts a combining mark is a vowel.
    plain = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return " ".join(plain.translate(_PLAIN_LETTERS).split())


def seats_that_fit(text: str, names: Sequence[str], first_number: int = 1) -> list[int]:
    """Returns the seats that the text fits most closely: by a whole name, a number, or a name's start."""
    word, seats = without_accents(text), range(len(names))
    plain_names = list(map(without_accents, names))
    closest_first = (
        [seat for seat in seats if _composed(names[seat]) == _composed(text)],
        [seat for seat in seats if tidy(names[seat]) == tidy(text)],
        [seat for seat in seats if plain_names[seat] == word],
        [seat for seat in seats if str(seat + first_number) == word],
        [seat for seat in seats if word and tidy(names[seat]).startswith(tidy(text)) and not text.isascii()],
        [seat for seat in seats if word and plain_names[seat].startswith(word)],
    )
    return next(filter(None, closest_first), [])


def read_player(text: str, names: Sequence[str]) -> int:
    """Returns the seat of the one player whom the text fits. Players are numbered from 1."""
    seats = seats_that_fit(text, names)
    if len(seats) == 1:
        return seats[0]
    choices = listed(f"{names[seat]} ({seat + 1})" for seat in seats or range(len(names)))
    if seats:
        raise SetupError(f"{quote(text)} could be {choices}. Type more of the name, or the number.")
    raise SetupError(f"{f'{quote(text)} is not a player here. ' if text.strip() else ''}Choose {choices}.")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())
