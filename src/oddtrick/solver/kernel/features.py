"""What the move ordering looks at. Each feature of a card picks one row of weights.

Only the speed of a search depends on these, never its answer. After a change, fit the weights again.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import BEST_CARDS, JOKER, LANE, ONE, Cards, best_of, none_one_or_more
    from .board import GamePtr, TrickPtr, length

# Leading; following suit in second, third and last seat; and being void in those seats.
ROLES = cython.declare(cython.int, 7)
ROWS_PER_ROLE = cython.declare(cython.int, 1108)

Features = cython.struct(
    # The mover, partner, and the foes who come next and last.
    seats=cython.int[4],
    hands=Cards[4],
    # Each card's holder, in two bits: on the other side; partner or the last foe.
    theirs=Cards,
    far=Cards,
    to_play=cython.bint[4],
    winner=cython.int,
    first_row=cython.int,
    # The best card that each can still put on this trick, or a joker for none.
    threats=Cards[4],
    contenders=Cards,
    position_rows=cython.int[5],
    suit_rows=cython.int[4],
    card_rows=cython.int[4],
)
FeaturesPtr: Any = cython.typedef(cython.pointer(Features))


@cython.cfunc
@cython.inline
@cython.nogil
def position_features(
    features: FeaturesPtr, game: GamePtr, trick: TrickPtr, place: cython.int, seat: cython.int
) -> cython.void:
    features.seats[0], features.seats[1] = seat, game.partner[seat]
    features.seats[2], features.seats[3] = game.next_foe[seat], game.last_foe[seat]
    trumps = cython.declare(cython.int[4])
    features.winner = 0
    for who in range(4):
        features.hands[who] = trick.hands[features.seats[who]]
        features.to_play[who] = not features.hands[who] & trick.table[place]
        trumps[who] = min(length(trick, features.seats[who], 0) & game.trumps, 5)
        features.winner = who if features.seats[who] == trick.winner[place] else features.winner
    features.theirs = features.hands[2] | features.hands[3]
    features.far = features.hands[1] | features.hands[3]
    role: cython.int = 0
    if trick.led[place]:
        role = place if features.hands[0] & trick.led[place] else place + 3
    first: cython.int = role * ROWS_PER_ROLE
    features.first_row = first

    goal: cython.int = trick.need if game.ours[seat] else trick.left + 1 - trick.need
    top_trumps: cython.int = (features.theirs & game.trumps & 3) | (features.far & game.trumps & 3) << 2
    my_masters: cython.int = ((features.hands[0] & BEST_CARDS) * BEST_CARDS) >> 48
    partners_masters: cython.int = ((features.hands[1] & BEST_CARDS) * BEST_CARDS) >> 48
    features.position_rows[0] = first + 6 * min(goal - 1, 5) + min(trick.left - goal, 5)
    features.position_rows[1] = first + 36 + 6 * trumps[0] + trumps[1]
    features.position_rows[2] = first + 72 + 6 * trumps[2] + trumps[3]
    features.position_rows[3] = first + 108 + top_trumps + (16 * seat if game.players == 3 else 0)
    features.position_rows[4] = first + 156 + 4 * min(my_masters, 3) + min(partners_masters, 3)


@cython.cfunc
@cython.inline
@cython.nogil
def suit_features(
    features: FeaturesPtr, game: GamePtr, trick: TrickPtr, place: cython.int, suit: cython.int
) -> cython.void:
    lane: Cards = LANE << (16 * suit)
    led: Cards = trick.led[place] or lane
    held = cython.declare(cython.int[4])
    voids: cython.int = 0
    held[0] = length(trick, features.seats[0], suit)
    for who in range(1, 4):
        held[who] = length(trick, features.seats[who], suit)
        voids = 3 * voids + (held[who] == 0) * (1 + ((features.hands[who] & game.trumps) != 0))
        in_suit: Cards = features.hands[who] & led
        winning: Cards = in_suit if in_suit else features.hands[who] & game.trumps
        features.threats[who] = best_of(winning * features.to_play[who] | JOKER)
    features.contenders = led | game.trumps

    is_trump: cython.int = (lane & game.trumps) != 0
    top_three: cython.int = (features.theirs >> (16 * suit) & 7) | (features.far >> (16 * suit) & 7) << 3
    features.suit_rows[0] = (
        features.first_row + 172 + 49 * is_trump + 7 * min(held[0] - 1, 6) + min(held[1], 6)
    )
    features.suit_rows[1] = features.first_row + 270 + 49 * is_trump + 7 * min(held[2], 6) + min(held[3], 6)
    features.suit_rows[2] = features.first_row + 368 + 64 * is_trump + top_three
    features.suit_rows[3] = (
        features.first_row + 496 + 4 * voids + 2 * (held[0] > held[2]) + (held[0] > held[3])
    )


@cython.cfunc
@cython.inline
@cython.nogil
def card_features(
    features: FeaturesPtr,
    game: GamePtr,
    trick: TrickPtr,
    place: cython.int,
    index: cython.int,
    choices: Cards,
) -> cython.void:
    card: Cards = ONE << index
    lane: Cards = LANE << (index & 48)
    above: Cards = lane & (card - 1)
    below: Cards = lane ^ above ^ card
    standing: cython.int = 0
    for who in range(1, 4):
        standing = (
            6 * standing
            + 2 * none_one_or_more(features.hands[who] & above)
            + ((features.hands[who] & below) != 0)
        )

    beats: cython.bint = ((card & features.contenders) != 0) & (card < trick.best[place])
    best: Cards = card if beats else trick.best[place]
    their_best: Cards = min(features.threats[2], features.threats[3])
    # The next card down would do as well against the table, or against everyone yet to play.
    spare: cython.bint = best_of(choices & below | JOKER) < (
        min(trick.best[place], their_best) if best < their_best else trick.best[place]
    )
    fate: cython.int = (
        beats
        | spare << 1
        | (features.threats[2] < best) << 2
        | (features.threats[3] < best) << 3
        | (features.threats[1] < min(best, their_best)) << 4
        | features.winner << 5
    )
    own: cython.int = 2 * none_one_or_more(features.hands[0] & above) + ((choices & below) != 0)
    neighbours: cython.int = ((features.theirs & lane) << 1 >> index & 13) | (
        (features.far & lane) << 1 >> index & 13
    ) << 4
    features.card_rows[0] = (
        features.first_row + 604 + 48 * ((lane & game.trumps) != 0) + 6 * min(index & 15, 7) + own
    )
    features.card_rows[1] = features.first_row + 700 + standing
    features.card_rows[2] = features.first_row + 916 + fate
    features.card_rows[3] = (
        features.first_row + 1044 + ((neighbours & 0x1D) | (neighbours >> 5 & 2) | (neighbours >> 2 & 32))
    )
