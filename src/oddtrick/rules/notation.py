"""Reads and writes several cards or moves at once."""

import re
from collections.abc import Iterable, Sequence

from oddtrick.rules.errors import NotationError
from oddtrick.rules.moves import WRITTEN, Card, Discard, Move
from oddtrick.rules.spelling import LONGEST_TEXT, tidy, written_form
from oddtrick.rules.wording import listed, quote

Pile = str | Iterable[str]
"""Cards as a caller may give them: a list, or one string with spaces between them."""

_WORDS_IN_A_CARD = 3  # "ace of spades"


def read_cards(pile: Pile) -> tuple[Card, ...]:
    """The cards of a pile, in order, in any spelling."""
    if not isinstance(pile, str):
        return tuple(map(Card, pile))
    if len(pile) > LONGEST_TEXT:
        raise NotationError(f"{quote(pile)} is too long to be a list of cards.")
    words = [word for word in re.split(r"[\s,;]+", pile) if tidy(word)]
    cards = []
    while words:
        lengths = range(1, _WORDS_IN_A_CARD + 1)
        length = next((n for n in lengths if _is_card(" ".join(words[:n]))), 1)
        cards.append(Card(" ".join(words[:length])))
        del words[:length]
    return tuple(cards)


def read_moves(text: str) -> tuple[Move, ...]:
    """Reads one move, or the several of `discard 2C 3C`."""
    if isinstance(text, str) and len(text) <= LONGEST_TEXT and tidy(text).startswith("discard"):
        cards = read_cards(tidy(text).removeprefix("discard"))
        if not cards:
            raise NotationError("Say which cards to discard, such as discard 2C 3C.")
        return tuple(map(Discard.of, cards))
    return (Move(text),)


def write_cards(cards: Iterable[Card]) -> str:
    """Writes cards with spaces between them: `AS KS 2C`."""
    return " ".join(cards)


def write_moves(moves: Sequence[Move]) -> str:
    """The text that `read_moves` reads as these moves."""
    first, *others = moves
    return " ".join([first, *(Discard(other).card for other in others)])


def either(moves: Iterable[Move]) -> str:
    """Offers moves as a choice: `9♥ or 4♥`."""
    return listed(move.label for move in moves)


def _is_card(text: str) -> bool:
    return isinstance(WRITTEN.get(written_form(text)), Card)
