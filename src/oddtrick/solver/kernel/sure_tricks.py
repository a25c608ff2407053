"""Tricks that a side takes whatever the others do, counted without searching.

Each count adds to `ranks` the top cards that it relied on, as the table needs to know.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import ONE, Cards, top_cards
    from .board import GamePtr, TrickPtr, length
    from .c_library import first_bit

CardsPtr: Any = cython.typedef(cython.pointer(Cards))

# By the top six trumps that each of two partners holds: their sure tricks, plus 16 times the ranks needed.
TOP_TRUMPS = cython.declare(cython.uchar[4096])


@cython.cfunc
def count_top_trumps() -> cython.void:
    for holdings in range(4096):
        mine = partners = theirs = most = 0
        for rank in range(6):
            mine += holdings >> rank & 1
            partners += holdings >> (rank + 6) & 1
            theirs = rank + 1 - mine - partners
            if max(mine, partners) - theirs > most:
                most = max(mine, partners) - theirs
                TOP_TRUMPS[holdings] = most + 16 * (rank + 1)


count_top_trumps()


@cython.cfunc
@cython.inline
@cython.nogil
def trump_tricks(
    game: GamePtr, trick: TrickPtr, seat: cython.int, goal: cython.int, ranks: CardsPtr
) -> cython.int:
    """Counts sure trumps: one hand's fall on different tricks, and each enemy trump above takes only one."""
    partner = game.partner[seat]
    by_length: cython.int = max(length(trick, seat, 0), length(trick, partner, 0)) - length(
        trick, game.next_foe[seat], 0
    )
    if game.last_foe[seat] != game.next_foe[seat]:
        by_length -= length(trick, game.last_foe[seat], 0)
    by_rank: cython.int = TOP_TRUMPS[(trick.hands[seat] & 63) | (trick.hands[partner] & 63) << 6]
    if by_length >= min(goal, by_rank & 15):
        return by_length
    ranks[0] |= top_cards(0, by_rank >> 4)
    return by_rank & 15


@cython.cfunc
@cython.inline
@cython.nogil
def masters(trick: TrickPtr, seat: cython.int, suit: cython.int) -> cython.int:
    """How many of a suit's top cards a seat holds, without a break."""
    return first_bit(~(trick.hands[seat] >> (16 * suit)))


@cython.cfunc
@cython.inline
@cython.nogil
def cash_side_suits(
    game: GamePtr, trick: TrickPtr, seat: cython.int, drawn: cython.int, goal: cython.int, ranks: CardsPtr
) -> cython.int:
    """The winners that a seat on lead can cash outside trumps, after `drawn` rounds of them, up to `goal`."""
    foe_a, foe_b, partner = game.next_foe[seat], game.last_foe[seat], game.partner[seat]
    a_ruffs: cython.bint = game.trumps != 0 and length(trick, foe_a, 0) > drawn
    b_ruffs: cython.bint = game.trumps != 0 and length(trick, foe_b, 0) > drawn
    cashed: cython.int = 0
    for suit in range(game.trumps & 1, 4):
        held = length(trick, seat, suit)
        a_held, b_held = length(trick, foe_a, suit), length(trick, foe_b, suit)
        rounds = max(a_held, b_held, length(trick, partner, suit))
        run = masters(trick, seat, suit)
        # Once the others are out of the suit its small cards win too, but not against anyone who can ruff.
        winners: cython.int = held if run >= rounds else run
        winners = min(winners, a_held if a_ruffs else 15, b_held if b_ruffs else 15, goal - cashed)
        ranks[0] |= top_cards(suit, min(winners, rounds))
        cashed += winners
    return cashed


@cython.cfunc
@cython.inline
@cython.nogil
def can_cash(game: GamePtr, trick: TrickPtr, goal: cython.int, ranks: CardsPtr) -> cython.bint:
    """Whether the leader's side has `goal` tricks in sure trumps and in winners that it can cash at once."""
    seat = trick.leader
    partner, foe_a, foe_b = game.partner[seat], game.next_foe[seat], game.last_foe[seat]
    drawn: cython.int = 0
    partner_draws: cython.int = 0
    if game.trumps:
        goal -= trump_tricks(game, trick, seat, goal, ranks)
        if goal <= 0:
            return True
        # A hand that ran out of other cards would have to ruff its partner's winner.
        if goal > trick.left - max(length(trick, seat, 0), length(trick, partner, 0)):
            return False
        their_trumps = max(length(trick, foe_a, 0), length(trick, foe_b, 0))
        drawn = min(masters(trick, seat, 0), their_trumps)
        partner_draws = min(masters(trick, partner, 0), their_trumps)
        ranks[0] |= top_cards(0, drawn)
    goal -= cash_side_suits(game, trick, seat, drawn, goal, ranks)
    if goal <= 0:
        return True

    # The leader's winners are in other suits than partner's, so a small card is still there to cross with.
    for suit in range(4):
        if not (trick.hands[partner] >> (16 * suit) & 1 and length(trick, seat, suit)):
            continue
        if (
            suit
            and game.trumps
            and (
                (length(trick, foe_a, 0) > drawn and not length(trick, foe_a, suit))
                or (length(trick, foe_b, 0) > drawn and not length(trick, foe_b, suit))
            )
        ):
            continue
        ranks[0] |= ONE << (16 * suit) | top_cards(0, partner_draws)
        return cash_side_suits(game, trick, partner, drawn + partner_draws, goal, ranks) >= goal
    return False
