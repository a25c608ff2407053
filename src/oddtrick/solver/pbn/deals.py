"""A deal on one line, such as `N:AK.2.. Q.A.3. ..AK.2 2.K..A`, and the words that go with it."""

import re
from typing import NamedTuple

from oddtrick.rules import Card, NotationError, SetupError, Suit
from oddtrick.rules.moves import DECK
from oddtrick.rules.spelling import LONGEST_TEXT, RANK_LETTERS, SUIT_SIGNS, tidy
from oddtrick.rules.stages import Hands
from oddtrick.rules.variant import HAND_SIZE
from oddtrick.rules.wording import counted, listed, quote

SEATS = ("North", "East", "South", "West")
_SEAT_SPELLINGS = {
    word: seat for seat, name in enumerate(SEATS) for word in (name.lower(), name[0].lower(), str(seat))
}
_TRUMP_SPELLINGS: dict[str, Suit | None] = {
    **{word: suit for suit in Suit for word in (suit, suit[:-1], suit[0], *SUIT_SIGNS[suit])},
    **dict.fromkeys(("n", "nt", "no", "none", "notrump", "notrumps")),
}
_LONGEST_HANDS = 2 * len(DECK)
"""Room for every card, dot and dash, and for a slip that deserves a closer message."""
_DASHES = re.compile("[\u2010-\u2014\u2212]")


class Layout(NamedTuple):
    """The hands by seat, and the seat whose hand was written `first`."""

    hands: Hands
    first: int


def read_seat(text: str) -> int:
    seat = _SEAT_SPELLINGS.get(tidy(text))
    if seat is None:
        raise NotationError(f"{quote(text)} is not a seat. Write N, E, S or W.")
    return seat


def read_trump(text: str) -> Suit | None:
    word = re.sub(r"[\s_-]", "", tidy(text))
    if word not in _TRUMP_SPELLINGS:
        raise NotationError(f"{quote(text)} is not a trump. Write spades, hearts, diamonds, clubs or none.")
    return _TRUMP_SPELLINGS[word]


def read_deal(text: str) -> Layout:
    """Four hands of one size, clockwise from the seat named, or from North. One may be `-`, for the rest."""
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"{quote(text)} is too long to be a deal.")
    seat, colon, rest = _DASHES.sub("-", tidy(text)).strip("\"'“”‘’").upper().rpartition(":")
    first = read_seat(seat) if colon else 0
    words = rest.replace(",", " ").split()
    if len(words) != len(SEATS):
        raise NotationError(
            f"A deal is four hands with spaces between them, and this has {len(words)}. "
            "Write a hand as spades.hearts.diamonds.clubs, such as AK2.QT9..J876543."
        )
    if sum(map(len, words)) > _LONGEST_HANDS:
        raise NotationError(f"{quote(text)} is too long to be a deal.")
    written = {name: words[(seat - first) % len(SEATS)] for seat, name in enumerate(SEATS)}
    known = {name: _read_hand(word, name) for name, word in written.items() if word != "-"}
    _check_no_repeats(known)
    if len(known) < len(SEATS):
        known |= _unknown_hand(known)
    _check_sizes(known)
    return Layout(tuple(known[name] for name in SEATS), first)


def _read_hand(word: str, name: str) -> tuple[Card, ...]:
    holdings = word.split(".")
    if len(holdings) != len(Suit):
        raise NotationError(
            f"{name}'s hand, {quote(word)}, has {counted(len(holdings), 'suit')}. "
            "Write spades.hearts.diamonds.clubs, with all three dots."
        )
    cards = []
    for suit, holding in zip(Suit, holdings, strict=True):
        for rank in holding.strip("-").replace("10", "T"):
            if rank not in RANK_LETTERS:
                raise NotationError(
                    f"{name}'s {suit}, {quote(holding)}: {quote(rank)} is not a rank. Use {RANK_LETTERS}."
                )
            cards.append(Card(rank + suit[0]))
    return tuple(cards)


def _unknown_hand(known: dict[str, tuple[Card, ...]]) -> dict[str, tuple[Card, ...]]:
    unknown = [name for name in SEATS if name not in known]
    if len(unknown) > 1:
        raise SetupError(f"The hands of {listed(unknown, 'and')} are not given. Only one can be worked out.")
    if any(len(hand) != HAND_SIZE for hand in known.values()):
        raise SetupError(
            f"{unknown[0]}'s hand can be worked out only if the others have {HAND_SIZE} cards each: "
            f"{_sizes(known)}."
        )
    return {unknown[0]: _in_no_hand(known)}


def _check_no_repeats(hands: dict[str, tuple[Card, ...]]) -> None:
    holders: dict[Card, list[str]] = {}
    for name, hand in hands.items():
        for card in hand:
            holders.setdefault(card, []).append(name)
    repeats = [
        f"the {card.label} ({listed(dict.fromkeys(names), 'and')})"
        for card, names in holders.items()
        if len(names) > 1
    ]
    if repeats:
        raise SetupError(f"Dealt more than once: {listed(repeats, 'and')}.{_missing(hands)}")


def _check_sizes(hands: dict[str, tuple[Card, ...]]) -> None:
    if len(set(map(len, hands.values()))) > 1:
        raise SetupError(f"The hands are uneven: {_sizes(hands)}.{_missing(hands)}")
    if not any(hands.values()):
        raise SetupError("The hands are empty.")


def _sizes(hands: dict[str, tuple[Card, ...]]) -> str:
    return listed((f"{name} has {len(hand)}" for name, hand in hands.items()), "and")


def _missing(hands: dict[str, tuple[Card, ...]]) -> str:
    """Names the few cards that an almost whole deal leaves out, since they point to the slip."""
    cards = _in_no_hand(hands)
    return f" Nobody has the {listed(card.label for card in cards)}." if 0 < len(cards) <= 4 else ""


def _in_no_hand(hands: dict[str, tuple[Card, ...]]) -> tuple[Card, ...]:
    return tuple(card for card in DECK if not any(card in hand for hand in hands.values()))
