"""Reads and writes several cards or moves at once."""

import re
from collections.abc import Iterable, Sequence

from oddtrick.rules.errors import NotationError
from oddtrick.rules.moves import WRITTEN, Card, Discard, Move
from oddtrick.rules.spelling import LONGEST_TEXT, bare, possible_meanings, tidy, written_form
from oddtrick.rules.wording import listed, quote

Pile = str | Iterable[str]
"""Cards as a caller may give them: a list, or one string with spaces between them."""

_WORDS_IN_A_CARD = 3  # "ace of spades"
_JOINING_WORDS = ("the", "and")


def read_cards(pile: Pile) -> tuple[Card, ...]:
    """The cards of a pile, in order, in any spelling."""
    if not isinstance(pile, str):
        return tuple(map(Card, pile))
    if len(pile) > LONGEST_TEXT:
        raise NotationError(f"{quote(pile)} is too long to be a list of cards.")
    words = card_words(pile)
    cards: list[Card] = []
    ranks: list[str] = []  # those that wait for their suit, as in "the two and three of clubs"
    while words:
        length = next((n for n in range(1, _WORDS_IN_A_CARD + 1) if _is_card(" ".join(words[:n]))), 0)
        if not length and possible_meanings(words[0]):
            ranks.append(words.pop(0))
            continue
        name, words = words[: length or 1], words[length or 1 :]
        suit = f" of {name[2]}" if length == _WORDS_IN_A_CARD and tidy(name[1]) == "of" else ""
        cards += [Card(rank + suit if _is_card(rank + suit) else rank) for rank in ranks]
        cards.append(Card(" ".join(name)))
        ranks = []
    return (*cards, *map(Card, ranks))


def card_words(text: str) -> list[str]:
    """The words of a list of cards, without its commas and the words that only join it up."""
    return [word for word in re.split(r"[\s,;&]+", text) if tidy(word) not in ("", *_JOINING_WORDS)]


def read_moves(text: str) -> tuple[Move, ...]:
    """Reads one move, or the several of `discard 2C 3C`."""
    if isinstance(text, str) and len(text) <= LONGEST_TEXT and bare(text).startswith("discard"):
        cards = read_cards(bare(text).removeprefix("discard").removeprefix(":"))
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
