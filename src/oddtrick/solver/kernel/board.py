"""A position, and the rules of one trick on it."""

from typing import Any

import cython

if not cython.compiled:
    from .bits import JOKER, LANE, ONE, Cards, count_of, lane_of
    from .c_library import first_bit, last_bit

Game = cython.struct(
    players=cython.int,
    trumps=Cards,  # their lane, or nothing
    must_shed_joker=cython.bint,
    kind=cython.int,  # which move ordering suits it
    # By seat. Seat 0 is on the side that is asked about; with three players the other two combine against it.
    ours=cython.bint[4],
    following=cython.int[4],
    partner=cython.int[4],  # seat 3, whose hand is empty, for a player who has none
    next_foe=cython.int[4],
    last_foe=cython.int[4],  # the same seat again for a player who has only one
)

Trick = cython.struct(
    # As the trick began. Each seat plays once, so nothing here changes until it ends.
    hands=Cards[4],
    shape=Cards,  # four bits for each seat's length in each suit
    jokers=cython.int,  # two bits for each seat's no-trump jokers
    leader=cython.int,
    left=cython.int,  # tricks, with this one
    need=cython.int,  # how many of them our side is trying to take
    # By the number of cards on the table.
    table=Cards[5],
    led=Cards[5],  # the lane, or nothing while only jokers have been played
    best=Cards[5],
    winner=cython.int[5],
    cards=Cards[4],
)

GamePtr: Any = cython.typedef(cython.pointer(Game))
TrickPtr: Any = cython.typedef(cython.pointer(Trick))


@cython.cfunc
@cython.nogil
def seat_players(
    game: GamePtr, players: cython.int, has_trumps: cython.bint, must_shed: cython.bint
) -> cython.void:
    game.players = players
    game.trumps = LANE if has_trumps else 0
    game.must_shed_joker = must_shed
    game.kind = 5 - players if players < 4 else (0 if has_trumps else 1)
    for seat in range(players):
        game.ours[seat] = seat == 0 or (players == 4 and seat == 2)
        game.following[seat] = (seat + 1) % players
        if players == 3 and seat:
            game.partner[seat], game.next_foe[seat], game.last_foe[seat] = 3 - seat, 0, 0
        else:
            game.partner[seat] = seat ^ 2 if players == 4 else 3
            game.next_foe[seat] = (seat + 1) % players
            game.last_foe[seat] = (seat + players - 1) % players


@cython.cfunc
@cython.nogil
def measure(trick: TrickPtr) -> cython.void:
    """Works out the rest of a trick's start from its hands and jokers."""
    trick.shape = 0
    for seat in range(4):
        for suit in range(4):
            trick.shape += (ONE << (16 * seat + 4 * suit)) * count_of(
                trick.hands[seat] & (LANE << (16 * suit))
            )
    trick.left = count_of(trick.hands[0]) + jokers_of(trick, 0)
    clear_table(trick)


@cython.cfunc
@cython.inline
@cython.nogil
def clear_table(trick: TrickPtr) -> cython.void:
    trick.table[0] = trick.led[0] = 0
    trick.best[0] = JOKER
    trick.winner[0] = trick.leader


@cython.cfunc
@cython.inline
@cython.nogil
def length(trick: TrickPtr, seat: cython.int, suit: cython.int) -> cython.int:
    return (trick.shape >> (16 * seat + 4 * suit)) & 15


@cython.cfunc
@cython.inline
@cython.nogil
def jokers_of(trick: TrickPtr, seat: cython.int) -> cython.int:
    return (trick.jokers >> (2 * seat)) & 3


@cython.cfunc
@cython.inline
@cython.nogil
def playable(game: GamePtr, trick: TrickPtr, place: cython.int, seat: cython.int) -> Cards:
    in_suit: Cards = trick.hands[seat] & trick.led[place]
    if in_suit:
        return in_suit
    if not jokers_of(trick, seat):
        return trick.hands[seat]
    return JOKER if game.must_shed_joker and trick.led[place] else trick.hands[seat] | JOKER


@cython.cfunc
@cython.inline
@cython.nogil
def put_down(game: GamePtr, trick: TrickPtr, place: cython.int, seat: cython.int, card: Cards) -> cython.void:
    led: Cards = trick.led[place]
    if not led and card != JOKER:
        led = lane_of(card)
    wins: cython.bint = ((card & (led | game.trumps)) != 0) & (card < trick.best[place])
    trick.cards[place] = card
    trick.table[place + 1] = trick.table[place] | (card & ~JOKER)
    trick.led[place + 1] = led
    trick.best[place + 1] = card if wins else trick.best[place]
    trick.winner[place + 1] = seat if wins else trick.winner[place]


@cython.cfunc
@cython.inline
@cython.nogil
def gather(game: GamePtr, trick: TrickPtr, following: TrickPtr) -> cython.void:
    """Sets up the next trick, closing the gaps that this one's cards leave."""
    shape: Cards = trick.shape
    jokers: cython.int = trick.jokers
    seat: cython.int = trick.leader
    for place in range(game.players):
        if trick.cards[place] == JOKER:
            jokers -= 1 << (2 * seat)
        else:
            shape -= ONE << (16 * seat + (first_bit(trick.cards[place]) >> 4 << 2))
        seat = game.following[seat]
    hands = cython.declare(Cards[4])
    for seat in range(4):
        hands[seat] = trick.hands[seat]
    gone: Cards = trick.table[game.players]
    while gone:
        # Worst first, so that closing one gap does not move the others.
        index: cython.int = last_bit(gone)
        gone ^= ONE << index
        moving: Cards = (ONE << (index | 15)) - (ONE << index)
        for seat in range(4):
            hands[seat] ^= (hands[seat] ^ (hands[seat] >> 1)) & moving
    for seat in range(4):
        following.hands[seat] = hands[seat]
    following.shape = shape
    following.jokers = jokers
    following.leader = trick.winner[game.players]
    following.left = trick.left - 1
    clear_table(following)


@cython.cfunc
@cython.inline
@cython.nogil
def before_gathering(ranks: Cards, gone: Cards) -> Cards:
    """The top cards of the next trick's position, as they were numbered before `gone` left it."""
    while gone:
        index: cython.int = first_bit(gone)
        gone &= gone - 1
        ranks |= (ranks & ((ONE << (index | 15)) - (ONE << index))) << 1
    return ranks
