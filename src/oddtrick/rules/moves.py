"""Cards, bids and the other moves. Each is a string in its written form, and exists once."""

from enum import StrEnum
from typing import Any, NoReturn, Self

from oddtrick.rules.errors import NotationError
from oddtrick.rules.spelling import RANK_LETTERS, SUIT_SIGNS, possible_meanings, written_form
from oddtrick.rules.wording import listed, quote

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
TOP_LEVEL = 7


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def sign(self) -> str:
        return SUIT_SIGNS[self][0]

    def __repr__(self) -> str:
        return str(self)


WRITTEN: dict[str, "Move"] = {}
"""Every move, by its written form."""


class Move(str):
    """Anything that a player can do. `Move("4 uptown")` reads any spelling, as do the subclasses."""

    def __new__(cls, text: str) -> Self:
        move = WRITTEN.get(written_form(text)) if isinstance(text, str) else None
        if not isinstance(move, cls):
            raise NotationError(f"{quote(text)} is not {cls._what_was_wanted(text)}.")
        return move

    @classmethod
    def _what_was_wanted(cls, text: object) -> str:
        meanings = map(WRITTEN.__getitem__, possible_meanings(text) if isinstance(text, str) else ())
        if labels := [move.label for move in meanings if isinstance(move, cls)]:
            return f"a {cls.__name__.lower()} by itself. Say which: {listed(labels)}"
        return cls._expected

    _expected = "a move. Write a card as AS, 10h or big joker, and a bid as pass, 4 high, 4 low or 4 nt"

    @classmethod
    def _define(cls, text: str, **facts: object) -> Self:
        move = str.__new__(cls, text)
        vars(move).update(facts)
        WRITTEN[text] = move
        return move

    @property
    def label(self) -> str:
        """The move as a player would like to read it: `10♥`, `4 no-trump`."""
        return str(self)

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A move cannot be changed.")


class Card(Move):
    """A card, whose `rank` runs from 2 to 14, the ace. The jokers rank 15 and 16, and have no `suit`."""

    suit: Suit | None
    rank: int
    _expected = "a card. Write one as AS, 10h, Q♦ or big joker"

    @property
    def is_joker(self) -> bool:
        return self.suit is None

    @property
    def label(self) -> str:
        if self.suit is None:
            return "big joker" if self is BIG_JOKER else "little joker"
        return self[0].replace("T", "10") + self.suit.sign


class Bid(Move):
    """A bid of a `level` and a `kind`, which is `high`, `low` or `nt`."""

    level: int
    kind: str
    _expected = "a bid. Write a level up to 7 with high, low or no-trump, such as 4 low"

    @property
    def is_no_trump(self) -> bool:
        return self.kind == "nt"

    @property
    def label(self) -> str:
        return self.replace("nt", "no-trump")


class Discard(Move):
    """The move that puts one `card` away."""

    card: Card
    _expected = "a discard. Write one as discard 2C"

    @staticmethod
    def of(card: Card) -> "Discard":
        return _DISCARDS[card]

    @property
    def label(self) -> str:
        return f"discard {self.card.label}"


def card_of(move: Move) -> Card | None:
    """The card that a move plays or puts away."""
    return move.card if isinstance(move, Discard) else move if isinstance(move, Card) else None


DECK = tuple(
    Card._define(letter + suit[0].upper(), suit=suit, rank=rank)
    for suit in Suit
    for rank, letter in zip(range(ACE, 1, -1), RANK_LETTERS, strict=True)
)
BIG_JOKER = Card._define("BJ", suit=None, rank=ACE + 2)
LITTLE_JOKER = Card._define("LJ", suit=None, rank=ACE + 1)
JOKERS = (BIG_JOKER, LITTLE_JOKER)
CARDS = DECK + JOKERS

BIDS = tuple(
    Bid._define(f"{level} {kind}", level=level, kind=kind)
    for level in range(1, TOP_LEVEL + 1)
    for kind in ("high", "low", "nt")
)
PASS, HIGH, LOW, KEEP, SWAP = map(Move._define, ("pass", "high", "low", "keep", "swap"))
TRUMP_CALLS = tuple(Move._define(str(suit)) for suit in Suit)
_DISCARDS = {card: Discard._define(f"discard {card}", card=card) for card in CARDS}
