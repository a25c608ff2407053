"""A quick player of closed cards: a network like the move ordering's, which scores each option in tricks.

It plays the bots' imagined deals to the end, and stands for the other players when their cards are explained.
"""

import cython

if not cython.compiled:
    from ..bits import Cards, count_of
    from ..board import GamePtr
    from ..c_library import balance, calloc, exp, first_bit
    from ..ordering import Weights, add_rows
    from .options import PARTS, ROWS_PER_PART, Options, OptionsPtr, list_options
    from .state import HandStatePtr, advance

# One network for each kind of game that the search knows, and a fifth for a declarer with trumps.
POLICIES = cython.declare(cython.int, 5)
POLICY_SIZE = cython.declare(cython.int, PARTS * ROWS_PER_PART * 32)
POLICY_WEIGHTS = cython.declare(
    Weights, cython.cast(Weights, calloc(POLICIES * POLICY_SIZE, cython.sizeof(cython.short)))
)
SCORE_OF_A_TRICK = cython.declare(cython.int, 320)
NEAR_ENOUGH = cython.declare(cython.double, 0.06)
"""In tricks: a careful player chooses a card that is this much worse e times less often."""


@cython.cfunc
@cython.inline
@cython.nogil
def policy_for(game: GamePtr, state: HandStatePtr) -> cython.int:
    return 4 if game.kind == 0 and state.declarer >= 0 else game.kind


@cython.cfunc
@cython.nogil
def score_options(game: GamePtr, state: HandStatePtr, options: OptionsPtr) -> cython.int:
    """Lists and scores the options of the seat to move, and returns the number of the best."""
    list_options(game, state, options)
    options.scores[0] = 0
    if options.count == 1:
        return 0
    weights: Weights = POLICY_WEIGHTS + policy_for(game, state) * POLICY_SIZE
    for_position = cython.declare(cython.short[32])
    for_suit = cython.declare(cython.short[32])
    for_card = cython.declare(cython.short[32])
    for i in range(32):
        for_card[i] = 0
    add_rows(for_suit, for_card, weights, options.position_rows, 32)
    add_rows(for_position, for_suit, weights, options.position_rows + 4, 32)
    suit: cython.int = -1
    best: cython.int = 0
    for number in range(options.count):
        if first_bit(options.cards[number]) >> 4 != suit:
            suit = first_bit(options.cards[number]) >> 4
            add_rows(for_suit, for_position, weights, options.suit_rows + 4 * suit, 32)
        add_rows(for_card, for_suit, weights, options.card_rows + 4 * number, 32)
        options.scores[number] = balance(for_card, for_card + 16, 16)
        best = number if options.scores[number] >= options.scores[best] else best
    return best


@cython.cfunc
@cython.inline
@cython.nogil
def play_best(game: GamePtr, state: HandStatePtr) -> cython.void:
    options = cython.declare(Options)
    best = score_options(game, state, cython.address(options))
    advance(game, state, options.cards[best])


@cython.cfunc
@cython.nogil
def play_to_the_end(game: GamePtr, state: HandStatePtr) -> cython.void:
    while state.trick.left:
        play_best(game, state)


@cython.cfunc
@cython.nogil
def weigh_card(game: GamePtr, state: HandStatePtr, card: Cards, chances: cython.p_double) -> cython.void:
    """Multiplies in the chance of this card from a careful player, and from a loose one. Neither is 0."""
    options = cython.declare(Options)
    best = score_options(game, state, cython.address(options))
    top = options.scores[best]
    careful: cython.double = 0
    loose: cython.double = 0
    careful_total = loose_total = 0.0
    for number in range(options.count):
        loosely = exp((options.scores[number] - top) / (3 * NEAR_ENOUGH * SCORE_OF_A_TRICK))
        carefully = loosely * loosely * loosely
        careful_total += carefully
        loose_total += loosely
        if card & options.runs[number]:
            equals: cython.int = count_of(options.runs[number])
            careful = carefully * (0.2 / equals + (0.8 if card == options.cards[number] else 0.0))
            loose = loosely / equals
    by_chance = 1.0 / count_of(options.allowed)
    chances[0] *= 0.93 * careful / careful_total + 0.07 * by_chance
    chances[1] *= 0.75 * loose / loose_total + 0.25 * by_chance
