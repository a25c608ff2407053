"""What Python sees of the search. Positions come from `encoding.py`, which has checked them."""

import sys
from time import monotonic
from typing import Any

import cython

if not cython.compiled:
    from .bits import JOKER, Cards, count_of
    from .board import TrickPtr, measure, playable, put_down, seat_players
    from .c_library import calloc, first_bit, free
    from .features import ROLES, ROWS_PER_ROLE, Features, card_features, position_features, suit_features
    from .ordering import KINDS, WEIGHTS, distinct, likely_tricks
    from .search import YES, Search, SearchPtr, can_take, most_tricks
    from .table import FULL_TABLE_BYTES, HASH_MULTIPLIER, Table, allocate, clear, release

# An operating system gives a table's pages memory only as they are first used, but WebAssembly's heap holds
# them all. docs/performance.md has what the smaller table costs.
TABLE_BYTES = 8_000_000 if sys.platform == "emscripten" else FULL_TABLE_BYTES
LEAST_TABLE_BYTES = 200_000
WEIGHTS_SHAPE = (KINDS, ROLES * ROWS_PER_ROLE, 16)


def load_weights(data: bytes) -> None:
    """Loads the move ordering from a signed byte for each weight, in the order of `WEIGHTS_SHAPE`."""
    size: cython.int = KINDS * ROLES * ROWS_PER_ROLE * 16
    if len(data) != size:
        raise ValueError("The move ordering's weights do not fit its features. Run scripts/fit_ordering.py.")
    signed_bytes: cython.p_char = data
    for i in range(size):
        WEIGHTS[i] = cython.cast(cython.schar, signed_bytes[i])


@cython.cclass
class Kernel:
    """One search and its table, for one thread at a time."""

    search: SearchPtr
    placed: cython.int
    interruptions: list[BaseException]

    def __cinit__(self) -> None:
        self.search = cython.cast(SearchPtr, calloc(1, cython.sizeof(Search)))
        if not self.search:
            raise MemoryError
        if not allocate(cython.address(self.search.table), TABLE_BYTES):
            raise MemoryError
        self.interruptions = []
        self.search.budget.interruptions = cython.cast(cython.p_void, self.interruptions)

    def __init__(self, without: frozenset[str]) -> None:
        self.search.use_table = "table" not in without
        self.search.use_deciding_ranks = "deciding ranks" not in without
        self.search.use_touching_cards = "touching cards" not in without
        self.search.use_small_cards = "small cards" not in without
        self.search.use_cashing = "cashing" not in without
        self.search.use_sure_trumps = "sure trumps" not in without

    def __dealloc__(self) -> None:
        if self.search:
            release(cython.address(self.search.table))
            free(self.search)

    @property
    def nodes(self) -> int:
        return int(self.search.budget.nodes)

    @property
    def stopped(self) -> bool:
        """Whether the budget ran out, in which case the last answer means nothing."""
        if self.interruptions:
            raise self.interruptions.pop()
        return bool(self.search.budget.spent)

    @property
    def table_use(self) -> tuple[float, float, int]:
        """The shares that are taken of the buckets and the facts, and how often either has overflowed."""
        table = cython.address(self.search.table)
        buckets: cython.double = table.bucket_count
        facts: cython.double = table.fact_count
        return buckets / table.most_buckets, facts / table.most_facts, table.overflows

    def resize(self, table_bytes: int) -> None:
        """Replaces the table with an empty one. If there is no memory for that, the old one stays."""
        if not LEAST_TABLE_BYTES <= table_bytes <= FULL_TABLE_BYTES:
            raise ValueError(f"A table has from {LEAST_TABLE_BYTES:,} to {FULL_TABLE_BYTES:,} bytes.")
        table = cython.declare(Table)
        if not allocate(cython.address(table), table_bytes):
            raise MemoryError
        release(cython.address(self.search.table))
        self.search.table = table

    def clear(self) -> None:
        clear(cython.address(self.search.table))
        self.search.move_cache.generation += HASH_MULTIPLIER

    def set_up(self, position: Any, nodes: int | None = None, seconds: float | None = None) -> None:
        """Takes a position, and the budget for all that is then asked about it."""
        game = cython.address(self.search.game)
        trick: TrickPtr = self.search.tricks
        seat_players(game, len(position.hands), position.has_trumps, position.must_shed_joker)
        trick.jokers = position.jokers
        for seat in range(4):
            trick.hands[seat] = position.hands[seat] if seat < game.players else 0
        trick.leader = position.leader
        measure(trick)
        self.placed = len(position.table)
        for place in range(self.placed):
            put_down(game, trick, place, (trick.leader + place) % game.players, position.table[place])
        self.allow(nodes, seconds)

    def allow(self, nodes: int | None, seconds: float | None) -> None:
        budget = cython.address(self.search.budget)
        budget.nodes = budget.next_check = 0
        budget.spent = False
        budget.most_nodes = 2**62 if nodes is None else min(nodes, 2**62)
        budget.deadline = 0 if seconds is None else monotonic() + seconds
        # A budget of nodes alone must go equally far everywhere, so a small table may not forget sooner.
        self.search.table.may_grow = nodes is not None and seconds is None

    @cython.cfunc
    @cython.nogil
    def put(self, card: Cards) -> cython.int:
        """Plays a card, if one is given, and returns how many are then on the table."""
        game = cython.address(self.search.game)
        if not card:
            return self.placed
        seat: cython.int = (self.search.tricks[0].leader + self.placed) % game.players
        put_down(game, self.search.tricks, self.placed, seat, card)
        return self.placed + 1

    def tricks(self, cards: list[int]) -> list[int]:
        """Our side's tricks after each of `cards`, where 0 stands for the best one."""
        count: cython.int = len(cards)
        wanted = cython.declare(Cards[16])
        found = cython.declare(cython.int[16])
        for i in range(count):
            wanted[i] = cards[i]
        with cython.nogil:
            guess = likely_tricks(cython.address(self.search.game), self.search.tricks, self.placed)
            for i in range(count):
                guess = found[i] = most_tricks(self.search, self.put(wanted[i]), guess)
        return [found[i] for i in range(count)]

    # The rest is for fitting the move ordering.

    def can_take(self, need: cython.int, card: Cards = 0) -> tuple[bool, int]:
        """Whether our side can take `need` tricks, and how many ranks decided it."""
        with cython.nogil:
            answer = can_take(self.search, self.put(card), need)
        return answer >= YES, count_of(answer & ~YES)

    def stopped_line(self) -> list[tuple[tuple[int, ...], int, int, tuple[int, ...], int]]:
        """The hands, jokers, leader, cards and need of each trick that was being searched at the stop."""
        line = []
        seats = range(self.search.game.players)
        for depth in range(self.search.stopped_depth):
            trick: TrickPtr = self.search.stopped_at + depth
            hands, cards = tuple([trick.hands[i] for i in seats]), tuple([trick.cards[i] for i in seats])
            line.append((hands, trick.jokers, trick.leader, cards, trick.need))
        return line

    def features(self, need: cython.int) -> dict[int, list[int]]:
        """The rows of weights of each distinct card that can be played, other than a no-trump joker."""
        game = cython.address(self.search.game)
        trick: TrickPtr = self.search.tricks
        trick.need = need
        seat: cython.int = (trick.leader + self.placed) % game.players
        choices: Cards = distinct(playable(game, trick, self.placed, seat), trick, self.placed) & ~JOKER
        features = cython.declare(Features)
        position_features(cython.address(features), game, trick, self.placed, seat)
        rows = {}
        while choices:
            index = first_bit(choices)
            suit_features(cython.address(features), game, trick, self.placed, index >> 4)
            card_features(cython.address(features), game, trick, self.placed, index, choices)
            rows[choices & ~(choices - 1)] = (
                list(features.position_rows) + list(features.suit_rows) + list(features.card_rows)
            )
            choices &= choices - 1
        return rows
