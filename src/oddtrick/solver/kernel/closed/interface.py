"""What Python sees of closed play. Its arguments come from `solver/closed.py`, which has checked them."""

from typing import Any

import cython

if not cython.compiled:
    from ..bits import Cards
    from ..board import Game, GamePtr, seat_players
    from ..c_library import calloc, exp, first_bit, free, memset
    from ..interface import Kernel
    from .exact import solve_exactly
    from .options import PARTS, ROWS_PER_PART, Options, OptionsPtr, list_options
    from .policy import (
        NEAR_ENOUGH,
        POLICIES,
        POLICY_SIZE,
        POLICY_WEIGHTS,
        SCORE_OF_A_TRICK,
        play_to_the_end,
        score_options,
    )
    from .sampler import Walk, WalkPtr, gather_piles, next_deal, put_in, random_below, replay, walk_on
    from .state import HandState, HandStatePtr, advance, deal_hands, side_of

POLICY_SHAPE = (POLICIES, PARTS * ROWS_PER_PART, 32)
POLICY_SCALE = SCORE_OF_A_TRICK


def load_policy(number: cython.int, data: bytes) -> None:
    """Loads one network from a signed byte for each weight, in the order of `POLICY_SHAPE`."""
    if len(data) != POLICY_SIZE or not 0 <= number < POLICIES:
        raise ValueError("The policy's weights do not fit its features. Run scripts/fit_policy.py.")
    signed_bytes: cython.p_char = data
    for i in range(POLICY_SIZE):
        POLICY_WEIGHTS[number * POLICY_SIZE + i] = cython.cast(cython.schar, signed_bytes[i])


@cython.cclass
class Opening:
    """How a hand begins, but for its cards."""

    game: Game
    state: HandState

    def __init__(self, setup: Any) -> None:
        rules = setup.rules
        seat_players(cython.address(self.game), setup.seats, rules.trump is not None, rules.must_shed_joker)
        state: HandStatePtr = cython.address(self.state)
        state.seat = state.trick.leader = setup.leader
        state.declarer, state.discards_left = setup.declarer, setup.discards_left
        state.stock_left = setup.stock_size
        state.stock_tricks_count, state.stock_frees_play = setup.stock_tricks_count, not rules.must_follow
        for side in range(len(setup.goals)):
            state.goal[side], state.won[side] = setup.goals[side], setup.won[side]

    @cython.cfunc
    def deal(self, state: HandStatePtr, piles: list[int], stock: list[int]) -> cython.void:
        masks = cython.declare(Cards[5])
        state[0] = self.state
        for i in range(5):
            masks[i] = piles[i]
        for i in range(state.stock_left):
            state.stock[state.stock_left - 1 - i] = first_bit(stock[i])
        deal_hands(state, masks)

    def play_out(self, piles: list[int]) -> tuple[int, int, int]:
        """The tricks of each side, when the policy plays this deal."""
        state = cython.declare(HandState)
        self.deal(cython.address(state), piles, [])
        play_to_the_end(cython.address(self.game), cython.address(state))
        return state.won[0], state.won[1], state.won[2]

    def training_examples(self, piles: list[int], stock: list[int], random: Cards) -> bytes:
        """Makes examples for fitting the policy, by playing a deal with some variety and trying every option.

        Each option is 18 shorts: its 16 rows, its number, and its side's tricks less its goal.
        """
        game: GamePtr = cython.address(self.game)
        state = cython.declare(HandState)
        options = cython.declare(Options)
        lines = cython.declare(cython.short[14400])
        line: cython.p_short = lines
        self.deal(cython.address(state), piles, stock)
        while state.trick.left:
            score_options(game, cython.address(state), cython.address(options))
            side = side_of(game, state.seat)
            for number in range(options.count if options.count > 1 else 0):
                trial: HandState = state
                advance(game, cython.address(trial), options.cards[number])
                play_to_the_end(game, cython.address(trial))
                for i in range(4):
                    line[i], line[4 + i] = options.position_rows[i], options.position_rows[4 + i]
                    line[8 + i] = options.suit_rows[4 * (first_bit(options.cards[number]) >> 4) + i]
                    line[12 + i] = options.card_rows[4 * number + i]
                line[16], line[17] = number, trial.won[side] - trial.goal[side]
                line += 18
            advance(game, cython.address(state), likely_card(cython.address(options), cython.address(random)))
        return cython.cast(cython.p_char, lines)[: 2 * (line - lines)]


@cython.cfunc
@cython.nogil
def likely_card(options: OptionsPtr, random: cython.p_ulonglong) -> Cards:
    if not random_below(random, 25):
        return options.cards[random_below(random, options.count)]
    total = 0.0
    card: Cards = options.cards[0]
    for number in range(options.count):
        weight = exp((options.scores[number] - options.scores[0]) / (NEAR_ENOUGH * SCORE_OF_A_TRICK))
        total += weight
        if random_below(random, 1 << 20) * total < weight * (1 << 20):
            card = options.cards[number]
    return card


@cython.cclass
class PossibleDeals:
    """The deals that seat 0 may be in."""

    walk: WalkPtr
    worth: cython.double[729]

    def __cinit__(self) -> None:
        self.walk = cython.cast(WalkPtr, calloc(1, cython.sizeof(Walk)))
        if not self.walk:
            raise MemoryError

    def __dealloc__(self) -> None:
        free(self.walk)

    def __init__(self, opening: Opening, played: list[int], reads_play: bool, seed: Cards) -> None:
        walk: WalkPtr = self.walk
        walk.game, walk.opening = opening.game, opening.state
        walk.played_count, walk.reads_play, walk.random, walk.stride = len(played), reads_play, seed, 30
        for i in range(walk.played_count):
            walk.played[i] = played[i]

    def set_pile_weights(self, pile: cython.int, by_card: dict[int, float], by_length: list[Any]) -> None:
        for card, log_odds in by_card.items():
            self.walk.card_log_odds[64 * pile + first_bit(card)] = log_odds
        for suit in range(4):
            for held in range(32):
                self.walk.length_log_odds[128 * pile + 32 * suit + held] = by_length[suit][min(held, 15)]

    def start(self, places: list[tuple[int, int, int]], open_places: cython.int) -> None:
        """Takes each place's home, the cards that fit it and its card, and walks away from that layout."""
        walk: WalkPtr = self.walk
        walk.places, walk.open_places = len(places), open_places
        memset(walk.layout.lengths, 0, 24)
        for place in range(walk.places):
            walk.homes[place], walk.fits[place] = places[place][0], places[place][1]
            walk.layout.cards[place] = first_bit(places[place][2])
            put_in(walk, cython.address(walk.layout), place, walk.layout.cards[place], 1)
        with cython.nogil:
            walk.likelihood = replay(walk, cython.address(walk.layout), cython.address(walk.now))
            walk_on(walk, 100)

    def options(self) -> dict[int, int]:
        """The cards that are worth telling apart, each with the bits of its equals."""
        options = cython.declare(Options)
        list_options(cython.address(self.walk.game), cython.address(self.walk.now), cython.address(options))
        return {options.cards[number]: options.runs[number] for number in range(options.count)}

    def next_piles(self) -> list[int]:
        """The hands and the cards aside of another deal, as they were before the play."""
        piles = cython.declare(Cards[5])
        state = cython.declare(HandState)
        next_deal(self.walk, cython.address(state))
        state = self.walk.opening
        gather_piles(self.walk, cython.address(self.walk.layout), piles, cython.address(state))
        return [piles[i] for i in range(5)]

    def set_utilities(self, worth: list[float]) -> None:
        """Sets the worth of each result, indexed by side 0's tricks plus 27 times side 1's."""
        for i in range(729):
            self.worth[i] = worth[i]

    def play_out(self, cards: list[int], deals: cython.int) -> list[float]:
        """Each card's mean worth over more deals."""
        game: GamePtr = cython.address(self.walk.game)
        count: cython.int = len(cards)
        wanted = cython.declare(Cards[16])
        state = cython.declare(HandState)
        totals = cython.declare(cython.double[16])
        for i in range(count):
            wanted[i], totals[i] = cards[i], 0
        with cython.nogil:
            for _ in range(deals):
                next_deal(self.walk, cython.address(state))
                for i in range(count):
                    trial: HandState = state
                    advance(game, cython.address(trial), wanted[i])
                    play_to_the_end(game, cython.address(trial))
                    totals[i] += self.worth[trial.won[0] + 27 * trial.won[1]]
        return [totals[i] / deals for i in range(count)]

    def solve(self, kernel: Kernel, cards: list[int], nodes: int, seconds: float | None) -> list[int]:
        """Our side's tricks after each card in another deal, with all cards open, unless the kernel stops."""
        count: cython.int = len(cards)
        wanted = cython.declare(Cards[16])
        found = cython.declare(cython.int[16])
        state = cython.declare(HandState)
        for i in range(count):
            wanted[i] = cards[i]
        kernel.search.game = self.walk.game
        kernel.allow(nodes, seconds)
        with cython.nogil:
            next_deal(self.walk, cython.address(state))
            for i in range(count):
                trial: HandState = state
                advance(cython.address(self.walk.game), cython.address(trial), wanted[i])
                found[i] = solve_exactly(kernel.search, cython.address(trial), found[i - 1] if i else -1)
        return [found[i] for i in range(count)]
