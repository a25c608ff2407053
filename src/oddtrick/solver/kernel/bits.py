"""Sets of cards as 64 bits: a lane of 16 for each suit, with trumps in the lowest.

Bit 0 of a lane is the best card still in play, bit 1 the next, and so on with no gaps. So positions that
differ only in which cards have gone are equal, and of two cards that could win a trick the smaller does.
A suit has at most 15 cards, which leaves each lane's top bit free.
"""

from typing import Any

import cython

if not cython.compiled:
    from .c_library import first_bit

Cards: Any = cython.typedef(cython.ulonglong)

ONE = cython.declare(Cards, 1)
LANE = cython.declare(Cards, 0xFFFF)
BEST_CARDS = cython.declare(Cards, 0x0001_0001_0001_0001)
JOKER = cython.declare(Cards, 0x8000_0000_0000_0000)
"""A no-trump joker, which is in no suit. In a trump contract the jokers are ordinary trumps."""


@cython.cfunc
@cython.inline
@cython.nogil
def best_of(cards: Cards) -> Cards:
    return cards & (~cards + 1)


@cython.cfunc
@cython.inline
@cython.nogil
def lane_of(card: Cards) -> Cards:
    return LANE << (first_bit(card) & 48)


@cython.cfunc
@cython.inline
@cython.nogil
def top_cards(suit: cython.int, count: cython.int) -> Cards:
    return ((ONE << count) - 1) << (16 * suit)


@cython.cfunc
@cython.inline
@cython.nogil
def with_better_cards(cards: Cards) -> Cards:
    """Each card, and every card above it in its suit."""
    cards |= (cards >> 1) & (BEST_CARDS * 0x7FFF)
    cards |= (cards >> 2) & (BEST_CARDS * 0x3FFF)
    cards |= (cards >> 4) & (BEST_CARDS * 0x0FFF)
    return cards | ((cards >> 8) & (BEST_CARDS * 0x00FF))


@cython.cfunc
@cython.inline
@cython.nogil
def count_of(cards: Cards) -> cython.int:
    """Counts cards by arithmetic, since not every processor has an instruction for it."""
    cards -= (cards >> 1) & (BEST_CARDS * 0x5555)
    cards = (cards & (BEST_CARDS * 0x3333)) + ((cards >> 2) & (BEST_CARDS * 0x3333))
    return (((cards + (cards >> 4)) & (BEST_CARDS * 0x0F0F)) * (BEST_CARDS * 0x0101)) >> 56


@cython.cfunc
@cython.inline
@cython.nogil
def none_one_or_more(cards: Cards) -> cython.int:
    return (cards != 0) + ((cards & (cards - 1)) != 0)
