"""What Python sees of closed play. Its arguments come from `solver/closed.py`, which has checked them."""

from typing import Any

import cython

if not cython.compiled:
    from ..bits import Cards
    from ..board import Game, GamePtr, seat_players
    from ..c_library import calloc, first_bit, free, memset
    from ..interface import Kernel
    from .exact import solve_exactly
    from .options import Options
    from .policy import SCORE_OF_A_TRICK, Network, play_best, play_to_the_end, score_options
    from .sampler import Walk, WalkPtr, gather_piles, next_deal, put_in, replay, walk_on
    from .state import HandState, HandStatePtr, advance, deal_hands
    from .training import write_examples


@cython.cclass
class Opening:
    """How a hand begins, but for its cards, and the network that each seat plays by."""

    game: Game
    state: HandState
    networks: tuple[Any, ...]  # held so that their weights outlive the state that points to them

    def __init__(self, setup: Any, networks: tuple[Any, ...]) -> None:
        rules = setup.rules
        seat_players(cython.address(self.game), setup.seats, rules.trump is not None, rules.must_shed_joker)
        state: HandStatePtr = cython.address(self.state)
        state.seat = state.trick.leader = setup.leader
        state.declarer, state.discards_left = setup.declarer, setup.discards_left
        state.stock_left = setup.stock_size
        state.stock_tricks_count, state.stock_frees_play = setup.stock_tricks_count, not rules.must_follow
        self.networks = networks
        for seat in range(setup.seats):
            network: Network = networks[seat]
            if network.players != setup.seats:
                raise ValueError("That network is for another number of players.")
            state.weights[seat] = network.weights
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

    def training_examples(self, piles: list[int], stock: list[int], loose: int, random: Cards) -> bytes:
        """The examples of one deal, in which the seats whose bits are in `loose` ignore the conventions."""
        state = cython.declare(HandState)
        lines = cython.declare(cython.short[30400])
        self.deal(cython.address(state), piles, stock)
        state.ignores_conventions = loose
        written = write_examples(cython.address(self.game), cython.address(state), random, lines)
        return cython.cast(cython.p_char, lines)[: 2 * written]


@cython.cclass
class PossibleDeals:
    """The deals that seat 0 may be in."""

    opening: Opening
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
        self.opening, walk.game, walk.opening = opening, opening.game, opening.state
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
            replay(walk, cython.address(walk.layout), cython.address(walk.now))
            walk_on(walk, 100)

    def options(self) -> list[tuple[int, int, float, bool]]:
        """The cards that are worth telling apart, with their equals, scores and conventions kept."""
        options = cython.declare(Options)
        score_options(cython.address(self.walk.game), cython.address(self.walk.now), cython.address(options))
        return [
            (
                options.cards[n],
                options.runs[n],
                options.scores[n] / cython.cast(cython.double, SCORE_OF_A_TRICK),
                not options.unconventional >> n & 1,
            )
            for n in range(options.count)
        ]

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

    def lines(self, cards: list[int]) -> list[bytes]:
        """How another deal goes after each card: the number of each later card's bit, in order."""
        game: GamePtr = cython.address(self.walk.game)
        state = cython.declare(HandState)
        line = cython.declare(cython.uchar[64])
        lines = []
        next_deal(self.walk, cython.address(state))
        for card in cards:
            trial: HandState = state
            length: cython.int = 0
            advance(game, cython.address(trial), card)
            while trial.trick.left:
                line[length] = first_bit(play_best(game, cython.address(trial)))
                length += 1
            lines.append(cython.cast(cython.p_char, line)[:length])
        return lines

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
