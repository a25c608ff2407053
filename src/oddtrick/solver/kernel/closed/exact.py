"""Hands a sampled deal to the exact search, which sees all the cards."""

import cython

if not cython.compiled:
    from ..bits import JOKER, ONE, Cards, best_of, count_of, lane_of
    from ..board import TrickPtr, measure, put_down
    from ..c_library import first_bit
    from ..ordering import likely_tricks
    from ..search import SearchPtr, most_tricks
    from .policy import play_best
    from .state import HandStatePtr


@cython.cfunc
@cython.nogil
def without_gaps(cards: Cards, in_play: Cards) -> Cards:
    closed: Cards = cards & JOKER
    cards &= ~JOKER
    while cards:
        card: Cards = best_of(cards)
        cards ^= card
        closed |= ONE << ((first_bit(card) & 48) + count_of(in_play & lane_of(card) & (card - 1)))
    return closed


@cython.cfunc
@cython.nogil
def solve_exactly(search: SearchPtr, state: HandStatePtr, guess: cython.int) -> cython.int:
    """All the tricks of seat 0's side, with best play once any stock is drawn. A guess below 0 is none."""
    game = cython.address(search.game)
    while state.stock_left or state.discards_left:
        play_best(game, state)
    if not state.trick.left:
        return state.won[0]
    trick: TrickPtr = search.tricks
    trick[0] = state.trick
    for place in range(state.placed):
        seat: cython.int = (trick.leader + place) % game.players
        if trick.cards[place] == JOKER:
            trick.jokers += 1 << (2 * seat)
        else:
            trick.hands[seat] |= trick.cards[place]
    in_play: Cards = trick.hands[0] | trick.hands[1] | trick.hands[2] | trick.hands[3]
    for seat in range(4):
        trick.hands[seat] = without_gaps(trick.hands[seat], in_play)
    measure(trick)
    for place in range(state.placed):
        card: Cards = without_gaps(state.trick.cards[place], in_play)
        put_down(game, trick, place, (trick.leader + place) % game.players, card)
    to_come: cython.int = guess - state.won[0] if guess >= 0 else likely_tricks(game, trick, state.placed)
    return state.won[0] + most_tricks(search, state.placed, to_come)
