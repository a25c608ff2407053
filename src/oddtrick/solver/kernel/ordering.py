"""Move ordering: a tiny network scores each card for how cheaply it is likely to settle the search.

A card's rows of weights are added up, and its score is the positive part of the first half of that sum, less
the positive part of the second. `scripts/fit_ordering.py` fits the weights.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import JOKER, LANE, ONE, Cards
    from .board import GamePtr, Trick, TrickPtr, gather, playable, put_down
    from .c_library import balance, calloc, first_bit
    from .features import ROLES, ROWS_PER_ROLE, Features, card_features, position_features, suit_features

Weights: Any = cython.typedef(cython.pointer(cython.short))
Keys: Any = cython.typedef(cython.pointer(cython.int))

KINDS = cython.declare(cython.int, 4)
WEIGHTS = cython.declare(
    Weights, cython.cast(Weights, calloc(KINDS * ROLES * ROWS_PER_ROLE * 16, cython.sizeof(cython.short)))
)


@cython.cfunc
@cython.inline
@cython.nogil
def distinct(cards: Cards, trick: TrickPtr, place: cython.int) -> Cards:
    """The best of each run of touching cards, which are equals. A beaten card on the table breaks no run."""
    under: Cards = cards << 1
    beaten: Cards = trick.table[place] & ~trick.best[place]
    return cards & ~(under | (under & beaten) << 1)


@cython.cfunc
@cython.inline
@cython.nogil
def add_rows(total: Weights, base: Weights, weights: Weights, rows: Keys, width: cython.int) -> cython.void:
    """Adds four rows of weights to `base`. Once inlined, `width` is a constant and the loop is vectorised."""
    a, b, c, d = (
        weights + width * rows[0],
        weights + width * rows[1],
        weights + width * rows[2],
        weights + width * rows[3],
    )
    for i in range(width):
        total[i] = base[i] + a[i] + b[i] + c[i] + d[i]


@cython.cfunc
@cython.nogil
def score_cards(
    game: GamePtr, trick: TrickPtr, place: cython.int, seat: cython.int, choices: Cards, keys: Keys
) -> cython.int:
    """Writes a key for each choice, its score times 64 plus its bit, and returns how many there are."""
    weights: Weights = WEIGHTS + game.kind * ROLES * ROWS_PER_ROLE * 16
    storage = cython.declare(Features)
    features = cython.address(storage)
    for_position = cython.declare(cython.short[16])
    for_suit = cython.declare(cython.short[16])
    for_card = cython.declare(cython.short[16])
    count: cython.int = 0
    if choices & JOKER:
        # It is the first card to throw away, and the last to lead.
        keys[0] = (1 << 24 if trick.led[place] else -(1 << 24)) + 63
        choices ^= JOKER
        count = 1
    position_features(features, game, trick, place, seat)
    add_rows(for_position, weights + 16 * features.position_rows[4], weights, features.position_rows, 16)
    while choices:
        suit: cython.int = first_bit(choices) >> 4
        in_suit: Cards = choices & (LANE << (16 * suit))
        choices ^= in_suit
        suit_features(features, game, trick, place, suit)
        add_rows(for_suit, for_position, weights, features.suit_rows, 16)
        while in_suit:
            index: cython.int = first_bit(in_suit)
            card_features(features, game, trick, place, index, in_suit)
            in_suit &= in_suit - 1
            add_rows(for_card, for_suit, weights, features.card_rows, 16)
            keys[count] = 64 * balance(for_card, for_card + 8, 8) + index
            count += 1
    return count


@cython.cfunc
@cython.inline
@cython.nogil
def take_best(keys: Keys, count: cython.int) -> cython.int:
    """Removes the greatest key, and returns its bit. Most searches want only one, so nothing is sorted."""
    best: cython.int = keys[0]
    for i in range(1, count):
        key: cython.int = keys[i]
        keys[i - 1] = min(key, best)
        best = max(key, best)
    return best & 63


@cython.cfunc
@cython.nogil
def likely_tricks(game: GamePtr, start: TrickPtr, placed: cython.int) -> cython.int:
    """Our side's tricks if everyone plays the card that the search would try first."""
    position: Trick = start[0]
    trick = cython.address(position)
    keys = cython.declare(cython.int[16])
    won: cython.int = 0
    while trick.left:
        trick.need = (trick.left + 1) // 2
        for place in range(placed, game.players):
            seat: cython.int = (trick.leader + place) % game.players
            count = score_cards(
                game, trick, place, seat, distinct(playable(game, trick, place, seat), trick, place), keys
            )
            put_down(game, trick, place, seat, ONE << take_best(keys, count))
        placed = 0
        gather(game, trick, trick)
        won += game.ours[trick.leader]
    return won
