"""A quick player of closed cards: a network like the move ordering's, which scores each option in tricks.

It plays the bots' imagined deals to the end, and stands for the other players when their cards are explained.
"""

import cython

if not cython.compiled:
    from ..bits import JOKER, Cards
    from ..board import GamePtr
    from ..c_library import balance, calloc, first_bit, free
    from ..ordering import Weights, add_rows
    from .conventions import mark_conventions
    from .options import PARTS, ROWS_PER_PART, Options, OptionsPtr, list_options
    from .partnership import PARTNERSHIP_ROWS, note_partnership
    from .state import HandStatePtr, advance

SCORE_OF_A_TRICK = cython.declare(cython.int, 320)
CONVENTION_SCORE = cython.declare(cython.int, 32)
"""What an option must gain for a seat that keeps the conventions to break one."""

POLICY_SCALE = SCORE_OF_A_TRICK


def network_shape(players: int) -> tuple[int, int]:
    """The rows and the width of a network. Partnerships have more to read, and so a larger one."""
    return (PARTNERSHIP_ROWS, 64) if players == 4 else (PARTS * ROWS_PER_PART, 32)


@cython.cclass
class Network:
    """The weights of one policy. They never change, so any number of threads may play by them."""

    weights: Weights
    players: cython.int

    def __cinit__(self, data: bytes, players: int) -> None:
        """Takes a signed byte for each weight, row by row."""
        rows, width = network_shape(players)
        size: cython.int = rows * width
        if len(data) != size:
            raise ValueError("The policy's weights do not fit its features. Run scripts/fit_policy.py.")
        self.players = players
        self.weights = cython.cast(Weights, calloc(size, cython.sizeof(cython.short)))
        if not self.weights:
            raise MemoryError
        signed_bytes: cython.p_char = data
        for i in range(size):
            self.weights[i] = cython.cast(cython.schar, signed_bytes[i])

    def __dealloc__(self) -> None:
        free(self.weights)


@cython.cfunc
@cython.inline
@cython.nogil
def run_network(options: OptionsPtr, weights: Weights, width: cython.int) -> cython.void:
    """Once inlined, `width` is a constant. The wider network has the further rows of `partnership.py`."""
    sums = cython.declare(cython.short[320])
    # A sum passes through the two spare places on its way, since one that is made in place is not vectorised.
    spare, other, for_position, for_suit, for_card = sums, sums + 64, sums + 128, sums + 192, sums + 256
    is_wide: cython.bint = width == 64
    for i in range(width):
        other[i] = 0
    if is_wide:
        add_rows(spare, other, weights, options.position_rows + 8, width)
        add_rows(other, spare, weights, options.position_rows + 12, width)
    add_rows(spare, other, weights, options.position_rows, width)
    add_rows(for_position, spare, weights, options.position_rows + 4, width)
    suit: cython.int = -1
    for number in range(options.count):
        if first_bit(options.cards[number]) >> 4 != suit:
            suit = first_bit(options.cards[number]) >> 4
            if is_wide:
                add_rows(spare, for_position, weights, options.suit_rows + 12 * suit + 4, width)
                add_rows(other, spare, weights, options.suit_rows + 12 * suit + 8, width)
            add_rows(
                for_suit, other if is_wide else for_position, weights, options.suit_rows + 12 * suit, width
            )
        if is_wide:
            add_rows(spare, for_suit, weights, options.card_rows + 8 * number + 4, width)
        add_rows(for_card, spare if is_wide else for_suit, weights, options.card_rows + 8 * number, width)
        options.scores[number] = balance(for_card, for_card + width // 2, width // 2)


@cython.cfunc
@cython.nogil
def score_options(game: GamePtr, state: HandStatePtr, options: OptionsPtr) -> cython.void:
    """Lists and scores the options of the seat to move."""
    list_options(game, state, options)
    options.scores[0] = options.unconventional = 0
    if game.players == 4 and options.runs[0] != JOKER and options.allowed & (options.allowed - 1):
        mark_conventions(game, state, options)
    if options.count == 1:
        return
    if game.players == 4:
        note_partnership(game, state, options)
        run_network(options, state.weights[state.seat], 64)
    else:
        run_network(options, state.weights[state.seat], 32)


@cython.cfunc
@cython.inline
@cython.nogil
def score_for_seat(state: HandStatePtr, options: OptionsPtr, number: cython.int) -> cython.int:
    breaks: cython.int = options.unconventional >> number & ~state.ignores_conventions >> state.seat & 1
    return options.scores[number] - CONVENTION_SCORE * breaks


@cython.cfunc
@cython.inline
@cython.nogil
def best_option(state: HandStatePtr, options: OptionsPtr) -> cython.int:
    top: cython.int = 16 * score_for_seat(state, options, 0)
    for number in range(1, options.count):
        top = max(top, 16 * score_for_seat(state, options, number) + number)
    return top & 15


@cython.cfunc
@cython.inline
@cython.nogil
def play_best(game: GamePtr, state: HandStatePtr) -> Cards:
    options = cython.declare(Options)
    score_options(game, state, cython.address(options))
    card: Cards = options.cards[best_option(state, cython.address(options))]
    advance(game, state, card)
    return card


@cython.cfunc
@cython.nogil
def play_to_the_end(game: GamePtr, state: HandStatePtr) -> cython.void:
    while state.trick.left:
        play_best(game, state)
