"""Encodes the rules library's cards as the kernel's bits, which `kernel/bits.py` describes."""

from typing import NamedTuple

from oddtrick.rules import Card, Suit
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.tricks import TrickRules

SUITLESS_JOKER = 1 << 63


class Position(NamedTuple):
    """The start of a trick, with the seat to move numbered 0, and the cards since put on the table."""

    hands: tuple[int, ...]
    jokers: int
    leader: int
    table: tuple[int, ...]
    has_trumps: bool
    must_shed_joker: bool = False


def suits_by_lane(rules: TrickRules) -> list[Suit]:
    return sorted(Suit, key=lambda suit: suit is not rules.trump)


def encode(play: CardPlay) -> tuple[Position, dict[Card, int]]:
    """The position, and the bit of each card in it."""
    assert play.turn is not None
    rules, seats = play.rules, len(play.hands)
    hands = [play.hands[(play.turn + step) % seats] for step in range(seats)]
    leader = -len(play.trick) % seats
    for seat, card in enumerate(play.trick, leader):
        hands[seat] += (card,)

    next_bit = {suit: 1 << 16 * lane for lane, suit in enumerate(suits_by_lane(rules))}
    bits = {}
    for card in rules.sort(card for hand in hands for card in hand):
        if suit := rules.suit_of(card):
            bits[card] = next_bit[suit]
            next_bit[suit] <<= 1
        else:
            bits[card] = SUITLESS_JOKER

    # A hand's jokers add up in the bits above its suits.
    totals = [sum(bits[card] for card in hand) for hand in hands]
    position = Position(
        hands=tuple(total % SUITLESS_JOKER for total in totals),
        jokers=sum(total // SUITLESS_JOKER << 2 * seat for seat, total in enumerate(totals)),
        leader=leader,
        table=tuple(bits[card] for card in play.trick),
        has_trumps=rules.trump is not None,
        must_shed_joker=rules.must_shed_joker,
    )
    return position, bits
