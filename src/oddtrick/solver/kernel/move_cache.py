"""Caches the card that last settled a like choice. Trying it first saves scoring, and keeps lines alike.

Two choices are alike when the suit led lies the same way, or on lead when the leader has the same lengths.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import ONE, Cards
    from .board import TrickPtr
    from .c_library import first_bit
    from .table import HASH_MULTIPLIER

MoveCache = cython.struct(
    entries=Cards[16384],  # a key, with a card's number in its low six bits
    generation=Cards,  # part of every key, so that changing it forgets everything
)
MoveCachePtr: Any = cython.typedef(cython.pointer(MoveCache))


@cython.cfunc
@cython.inline
@cython.nogil
def choice_key(trick: TrickPtr, place: cython.int, seat: cython.int) -> Cards:
    """A hash of the choice, or 0 for a seat that cannot follow suit: its best discard depends on too much."""
    led: Cards = trick.led[place]
    key: Cards = trick.shape >> (16 * seat) & 0xFFFF
    if led:
        if not trick.hands[seat] & led:
            return 0
        shift: cython.int = first_bit(led)
        key = (trick.hands[0] & led) >> shift | (trick.hands[1] & led) >> shift << 16
        key |= (trick.hands[2] & led) >> shift << 32 | (trick.hands[3] & led) >> shift << 48
        key = (key ^ key >> 31) * HASH_MULTIPLIER + (first_bit(trick.best[place]) << 8 | shift << 16)
    key += (seat + 4 * place + 16) * HASH_MULTIPLIER
    return (key ^ key >> 29) * HASH_MULTIPLIER


@cython.cfunc
@cython.inline
@cython.nogil
def cached_card(move_cache: MoveCachePtr, key: Cards) -> Cards:
    entry: Cards = move_cache.entries[key >> 50] ^ (key + move_cache.generation) << 6
    return ONE << entry if entry < 64 else 0


@cython.cfunc
@cython.inline
@cython.nogil
def cache_card(move_cache: MoveCachePtr, key: Cards, card: Cards) -> cython.void:
    move_cache.entries[key >> 50] = (key + move_cache.generation) << 6 | first_bit(card)
