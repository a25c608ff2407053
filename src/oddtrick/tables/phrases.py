"""The few things that players can say to each other between hands."""

from typing import NamedTuple

from oddtrick.rules import SetupError
from oddtrick.rules.wording import listed, quote

PHRASES_A_BREAK = 6
"""How many one person may send between two hands, or after the game. Each is stored for good."""


class Phrase(NamedTuple):
    code: str
    text: str


class Said(NamedTuple):
    """A phrase that a seat sent, and the version at which it was stored."""

    seat: int
    code: str
    text: str
    version: int


# The codes are stored, so none is ever removed.
PHRASES = (
    Phrase("well-played", "Well played!"),
    Phrase("thanks", "Thanks!"),
    Phrase("sorry", "Sorry!"),
    Phrase("bad-luck", "Bad luck."),
    Phrase("good-game", "Good game!"),
    Phrase("one-more", "One more?"),
    Phrase("back-soon", "Back in a minute."),
    Phrase("must-go", "I have to go."),
)
_BY_CODE = {phrase.code: phrase for phrase in PHRASES}


def read_phrase(code: str) -> Phrase:
    if code not in _BY_CODE:
        raise SetupError(f"There is no phrase {quote(code)}. Choose {listed(list(_BY_CODE))}.")
    return _BY_CODE[code]
