"""From an imagined deal to the exact search."""

import cython

if not cython.compiled:
    from ..bits import JOKER, ONE, Cards, best_of, count_of, lane_of
    from ..board import TrickPtr, measure, put_down
    from ..c_library import first_bit
    from ..playouts import likely_tricks
    from ..search import SearchPtr, most_tricks
    from .policy import play_best
    from .scene import ScenePtr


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
def solve_scene(search: SearchPtr, scene: ScenePtr, guess: cython.int) -> cython.int:
    """All the tricks of seat 0's side, with best play once any stock is drawn. A guess below 0 is none."""
    game = cython.address(search.game)
    while scene.stock_left or scene.discards_left:
        play_best(game, scene)
    if not scene.trick.left:
        return scene.won[0]
    trick: TrickPtr = search.tricks
    trick[0] = scene.trick
    for place in range(scene.placed):
        seat: cython.int = (trick.leader + place) % game.players
        if trick.cards[place] == JOKER:
            trick.jokers += 1 << (2 * seat)
        else:
            trick.hands[seat] |= trick.cards[place]
    in_play: Cards = trick.hands[0] | trick.hands[1] | trick.hands[2] | trick.hands[3]
    for seat in range(4):
        trick.hands[seat] = without_gaps(trick.hands[seat], in_play)
    measure(trick)
    for place in range(scene.placed):
        card: Cards = without_gaps(scene.trick.cards[place], in_play)
        put_down(game, trick, place, (trick.leader + place) % game.players, card)
    to_come: cython.int = guess - scene.won[0] if guess >= 0 else likely_tricks(game, trick, scene.placed)
    return scene.won[0] + most_tricks(search, scene.placed, to_come)
