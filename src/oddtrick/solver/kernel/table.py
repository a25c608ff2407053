"""The transposition table: what is known of positions at the start of a trick.

A result usually depends on the suit lengths and on who holds a few top cards. So positions are filed by their
lengths, and a fact names only the ranks that decided it. One fact then answers for every way in which the
smaller cards might lie.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import BEST_CARDS, Cards
    from .board import GamePtr, TrickPtr
    from .c_library import memcpy, memset

Fact = cython.struct(
    ranks=Cards,
    odd=Cards,  # those of `ranks` that seats 1 and 3 hold
    far=Cards,  # those that seats 2 and 3 hold
    least=cython.int,  # our side takes from `least` to `most` tricks
    most=cython.int,
)
FactPtr: Any = cython.typedef(cython.pointer(Fact))

Shelf = cython.struct(
    shape=Cards,
    setting=cython.uint,  # the leader, the jokers and the kind of game
    chain=cython.uint,  # the next shelf with the same hash; shelf 0 is never used
    first=cython.uint,
    count=cython.uint,
    room=cython.uint,
)
ShelfPtr: Any = cython.typedef(cython.pointer(Shelf))

Table = cython.struct(
    heads=cython.pointer(cython.uint),
    shelves=ShelfPtr,
    facts=FactPtr,
    hash_bits=cython.int,
    shelf_count=cython.uint,
    fact_count=cython.uint,
)
TablePtr: Any = cython.typedef(cython.pointer(Table))

MOST_HASH_BITS = cython.declare(cython.int, 20)
MOST_SHELVES = cython.declare(cython.uint, 1 << 19)
MOST_FACTS = cython.declare(cython.uint, 3_200_000)
MIXER = cython.declare(Cards, 0x9E37_79B9_7F4A_7C15)


@cython.cfunc
@cython.nogil
def clear(table: TablePtr) -> cython.void:
    table.shelf_count = 1
    table.fact_count = 0
    # It starts small and grows, so that an easy deal stays in the processor's cache.
    rehash(table, 10)


@cython.cfunc
@cython.nogil
def rehash(table: TablePtr, bits: cython.int) -> cython.void:
    table.hash_bits = bits
    memset(table.heads, 0, cython.sizeof(cython.uint) << bits)
    for index in range(1, table.shelf_count):
        slot = slot_of(table, table.shelves[index].shape, table.shelves[index].setting)
        table.shelves[index].chain = table.heads[slot]
        table.heads[slot] = index


@cython.cfunc
@cython.inline
@cython.nogil
def slot_of(table: TablePtr, shape: Cards, setting: cython.uint) -> cython.uint:
    return ((shape + setting * BEST_CARDS) * MIXER) >> (64 - table.hash_bits)


@cython.cfunc
@cython.inline
@cython.nogil
def shelf_for(table: TablePtr, game: GamePtr, trick: TrickPtr) -> ShelfPtr:
    """Valid until the table is next used, since a full table is emptied."""
    setting: cython.uint = (
        trick.leader | trick.jokers << 2 | (game.trumps & 1) << 10 | game.must_shed_joker << 11
    )
    slot = slot_of(table, trick.shape, setting)
    index: cython.uint = table.heads[slot]
    shelf: ShelfPtr
    while index:
        shelf = table.shelves + index
        if shelf.shape == trick.shape and shelf.setting == setting:
            return shelf
        index = shelf.chain
    if table.shelf_count == MOST_SHELVES:
        clear(table)
    elif 2 * table.shelf_count > cython.cast(cython.uint, 1) << table.hash_bits:
        rehash(table, min(table.hash_bits + 2, MOST_HASH_BITS))
    slot = slot_of(table, trick.shape, setting)
    shelf = table.shelves + table.shelf_count
    shelf.shape, shelf.setting, shelf.chain = trick.shape, setting, table.heads[slot]
    shelf.first = shelf.count = shelf.room = 0
    table.heads[slot] = table.shelf_count
    table.shelf_count += 1
    return shelf


@cython.cfunc
@cython.inline
@cython.nogil
def look_up(table: TablePtr, shelf: ShelfPtr, trick: TrickPtr) -> FactPtr:
    """A fact that settles whether our side can take what it needs, or null."""
    odd: Cards = trick.hands[1] | trick.hands[3]
    far: Cards = trick.hands[2] | trick.hands[3]
    oldest: FactPtr = table.facts + shelf.first
    fact: FactPtr = oldest + shelf.count
    while fact != oldest:
        fact -= 1
        if (
            not ((fact.odd ^ odd) | (fact.far ^ far)) & fact.ranks
            and not fact.least < trick.need <= fact.most
        ):
            # A fact that was useful will be again, so it moves to where the search begins.
            newest: FactPtr = oldest + shelf.count - 1
            fact[0], newest[0] = newest[0], fact[0]
            return newest
    return cython.NULL


@cython.cfunc
@cython.nogil
def store(
    table: TablePtr, shelf: ShelfPtr, trick: TrickPtr, ranks: Cards, succeeds: cython.bint
) -> cython.void:
    if shelf.count == shelf.room:
        room: cython.uint = max(2, 2 * shelf.room)
        if table.fact_count + room > MOST_FACTS:
            clear(table)
            return
        memcpy(table.facts + table.fact_count, table.facts + shelf.first, shelf.count * cython.sizeof(Fact))
        shelf.first, shelf.room = table.fact_count, room
        table.fact_count += room
    fact: FactPtr = table.facts + shelf.first + shelf.count
    shelf.count += 1
    fact.ranks = ranks
    fact.odd = trick.hands[1] | trick.hands[3]
    fact.far = trick.hands[2] | trick.hands[3]
    fact.least = trick.need if succeeds else 0
    fact.most = trick.left if succeeds else trick.need - 1
