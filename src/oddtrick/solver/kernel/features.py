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

Outlook = cython.struct(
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
OutlookPtr: Any = cython.typedef(cython.pointer(Outlook))


@cython.cfunc
@cython.inline
@cython.nogil
def see_position(
    look: OutlookPtr, game: GamePtr, trick: TrickPtr, place: cython.int, seat: cython.int
) -> cython.void:
    look.seats[0], look.seats[1] = seat, game.partner[seat]
    look.seats[2], look.seats[3] = game.next_foe[seat], game.last_foe[seat]
    trumps = cython.declare(cython.int[4])
    look.winner = 0
    for who in range(4):
        look.hands[who] = trick.hands[look.seats[who]]
        look.to_play[who] = not look.hands[who] & trick.table[place]
        trumps[who] = min(length(trick, look.seats[who], 0) & game.trumps, 5)
        look.winner = who if look.seats[who] == trick.winner[place] else look.winner
    look.theirs = look.hands[2] | look.hands[3]
    look.far = look.hands[1] | look.hands[3]
    role: cython.int = 0
    if trick.led[place]:
        role = place if look.hands[0] & trick.led[place] else place + 3
    first: cython.int = role * ROWS_PER_ROLE
    look.first_row = first

    goal: cython.int = trick.need if game.ours[seat] else trick.left + 1 - trick.need
    top_trumps: cython.int = (look.theirs & game.trumps & 3) | (look.far & game.trumps & 3) << 2
    my_masters: cython.int = ((look.hands[0] & BEST_CARDS) * BEST_CARDS) >> 48
    partners_masters: cython.int = ((look.hands[1] & BEST_CARDS) * BEST_CARDS) >> 48
    look.position_rows[0] = first + 6 * min(goal - 1, 5) + min(trick.left - goal, 5)
    look.position_rows[1] = first + 36 + 6 * trumps[0] + trumps[1]
    look.position_rows[2] = first + 72 + 6 * trumps[2] + trumps[3]
    look.position_rows[3] = first + 108 + top_trumps + (16 * seat if game.players == 3 else 0)
    look.position_rows[4] = first + 156 + 4 * min(my_masters, 3) + min(partners_masters, 3)


@cython.cfunc
@cython.inline
@cython.nogil
def see_suit(
    look: OutlookPtr, game: GamePtr, trick: TrickPtr, place: cython.int, suit: cython.int
) -> cython.void:
    lane: Cards = LANE << (16 * suit)
    led: Cards = trick.led[place] or lane
    held = cython.declare(cython.int[4])
    voids: cython.int = 0
    held[0] = length(trick, look.seats[0], suit)
    for who in range(1, 4):
        held[who] = length(trick, look.seats[who], suit)
        voids = 3 * voids + (held[who] == 0) * (1 + ((look.hands[who] & game.trumps) != 0))
        in_suit: Cards = look.hands[who] & led
        winning: Cards = in_suit if in_suit else look.hands[who] & game.trumps
        look.threats[who] = best_of(winning * look.to_play[who] | JOKER)
    look.contenders = led | game.trumps

    is_trump: cython.int = (lane & game.trumps) != 0
    top_three: cython.int = (look.theirs >> (16 * suit) & 7) | (look.far >> (16 * suit) & 7) << 3
    look.suit_rows[0] = look.first_row + 172 + 49 * is_trump + 7 * min(held[0] - 1, 6) + min(held[1], 6)
    look.suit_rows[1] = look.first_row + 270 + 49 * is_trump + 7 * min(held[2], 6) + min(held[3], 6)
    look.suit_rows[2] = look.first_row + 368 + 64 * is_trump + top_three
    look.suit_rows[3] = look.first_row + 496 + 4 * voids + 2 * (held[0] > held[2]) + (held[0] > held[3])


@cython.cfunc
@cython.inline
@cython.nogil
def see_card(
    look: OutlookPtr, game: GamePtr, trick: TrickPtr, place: cython.int, index: cython.int, choices: Cards
) -> cython.void:
    card: Cards = ONE << index
    lane: Cards = LANE << (index & 48)
    above: Cards = lane & (card - 1)
    below: Cards = lane ^ above ^ card
    standing: cython.int = 0
    for who in range(1, 4):
        standing = (
            6 * standing + 2 * none_one_or_more(look.hands[who] & above) + ((look.hands[who] & below) != 0)
        )

    beats: cython.bint = ((card & look.contenders) != 0) & (card < trick.best[place])
    best: Cards = card if beats else trick.best[place]
    their_best: Cards = min(look.threats[2], look.threats[3])
    # The next card down would do as well against the table, or against everyone yet to play.
    spare: cython.bint = best_of(choices & below | JOKER) < (
        min(trick.best[place], their_best) if best < their_best else trick.best[place]
    )
    fate: cython.int = (
        beats
        | spare << 1
        | (look.threats[2] < best) << 2
        | (look.threats[3] < best) << 3
        | (look.threats[1] < min(best, their_best)) << 4
        | look.winner << 5
    )
    own: cython.int = 2 * none_one_or_more(look.hands[0] & above) + ((choices & below) != 0)
    neighbours: cython.int = ((look.theirs & lane) << 1 >> index & 13) | (
        (look.far & lane) << 1 >> index & 13
    ) << 4
    look.card_rows[0] = look.first_row + 604 + 48 * ((lane & game.trumps) != 0) + 6 * min(index & 15, 7) + own
    look.card_rows[1] = look.first_row + 700 + standing
    look.card_rows[2] = look.first_row + 916 + fate
    look.card_rows[3] = (
        look.first_row + 1044 + ((neighbours & 0x1D) | (neighbours >> 5 & 2) | (neighbours >> 2 & 32))
    )
