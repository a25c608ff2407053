"""The transposition table: what is known of positions at the start of a trick.

A result usually depends on the suit lengths and on who holds a few top cards. So positions are filed by their
lengths, and a fact names only the ranks that decided it. One fact then answers for every way in which the
smaller cards might lie.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import BEST_CARDS, ONE, Cards
    from .board import GamePtr, TrickPtr
    from .c_library import calloc, free, memcpy, memset, realloc

Fact = cython.struct(
    ranks=Cards,
    odd=Cards,  # those of `ranks` that seats 1 and 3 hold
    far=Cards,  # those that seats 2 and 3 hold
    least=cython.int,  # our side takes from `least` to `most` tricks
    most=cython.int,
)
FactPtr: Any = cython.typedef(cython.pointer(Fact))

Bucket = cython.struct(
    shape=Cards,
    setting=cython.uint,  # the leader, the jokers and the kind of game
    chain=cython.uint,  # the next bucket with the same hash; bucket 0 is never used
    first=cython.uint,
    count=cython.uint,
    room=cython.uint,
)
BucketPtr: Any = cython.typedef(cython.pointer(Bucket))

Table = cython.struct(
    slots=cython.pointer(cython.uint),
    buckets=BucketPtr,
    facts=FactPtr,
    hash_bits=cython.int,
    bucket_count=cython.uint,
    fact_count=cython.uint,
    most_hash_bits=cython.int,
    most_buckets=cython.uint,
    most_facts=cython.uint,
    may_grow=cython.bint,  # up to the full size, rather than be emptied
    overflows=cython.uint,  # how often it has been emptied for being full
)
TablePtr: Any = cython.typedef(cython.pointer(Table))

FULL_BUCKETS = cython.declare(cython.uint, 1 << 19)
FULL_FACTS = cython.declare(cython.uint, 3_200_000)
FIRST_HASH_BITS = cython.declare(cython.int, 10)
HASH_MULTIPLIER = cython.declare(Cards, 0x9E37_79B9_7F4A_7C15)

FULL_TABLE_BYTES = FULL_BUCKETS * (2 * cython.sizeof(cython.uint) + cython.sizeof(Bucket))
FULL_TABLE_BYTES += FULL_FACTS * cython.sizeof(Fact)


@cython.cfunc
def allocate(table: TablePtr, size: cython.ulonglong) -> cython.bint:
    """Makes an empty table of at most `size` bytes, in the proportions of a full one, if there is memory."""
    table.most_buckets = FULL_BUCKETS * size // FULL_TABLE_BYTES
    table.most_facts = FULL_FACTS * size // FULL_TABLE_BYTES
    table.most_hash_bits = int(table.most_buckets).bit_length()
    table.slots = cython.cast(cython.p_uint, calloc(1 << table.most_hash_bits, cython.sizeof(cython.uint)))
    table.buckets = cython.cast(BucketPtr, calloc(table.most_buckets, cython.sizeof(Bucket)))
    table.facts = cython.cast(FactPtr, calloc(table.most_facts, cython.sizeof(Fact)))
    table.may_grow, table.overflows = False, 0
    if not (table.slots and table.buckets and table.facts):
        release(table)
        return False
    clear(table)
    return True


@cython.cfunc
def release(table: TablePtr) -> cython.void:
    free(table.slots)
    free(table.buckets)
    free(table.facts)
    memset(table, 0, cython.sizeof(Table))


@cython.cfunc
@cython.nogil
def grow_buckets(table: TablePtr) -> cython.bint:
    if not table.may_grow or table.most_buckets == FULL_BUCKETS:
        return False
    wanted: cython.uint = min(table.most_buckets * 3 // 2, FULL_BUCKETS)
    larger = cython.cast(BucketPtr, realloc(table.buckets, wanted * cython.sizeof(Bucket)))
    if larger:
        table.buckets, table.most_buckets = larger, wanted
    return larger != cython.NULL


@cython.cfunc
@cython.nogil
def grow_facts(table: TablePtr, more: cython.uint) -> cython.bint:
    if not table.may_grow or table.fact_count + more > FULL_FACTS:
        return False
    wanted: cython.uint = min((table.fact_count + more) * 3 // 2, FULL_FACTS)
    larger = cython.cast(FactPtr, realloc(table.facts, wanted * cython.sizeof(Fact)))
    if larger:
        table.facts, table.most_facts = larger, wanted
    return larger != cython.NULL


@cython.cfunc
@cython.nogil
def clear(table: TablePtr) -> cython.void:
    table.bucket_count = 1
    table.fact_count = 0
    # It starts small and grows, so that an easy deal stays in the processor's cache.
    rehash(table, FIRST_HASH_BITS)


@cython.cfunc
@cython.nogil
def rehash(table: TablePtr, bits: cython.int) -> cython.void:
    table.hash_bits = bits
    memset(table.slots, 0, cython.sizeof(cython.uint) << bits)
    for index in range(1, table.bucket_count):
        slot = slot_of(table, table.buckets[index].shape, table.buckets[index].setting)
        table.buckets[index].chain = table.slots[slot]
        table.slots[slot] = index


@cython.cfunc
@cython.inline
@cython.nogil
def slot_of(table: TablePtr, shape: Cards, setting: cython.uint) -> cython.uint:
    return ((shape + setting * BEST_CARDS) * HASH_MULTIPLIER) >> (64 - table.hash_bits)


@cython.cfunc
@cython.inline
@cython.nogil
def bucket_for(table: TablePtr, game: GamePtr, trick: TrickPtr) -> BucketPtr:
    """A position's bucket, which is valid until the table is next used, since a full table is emptied."""
    setting: cython.uint = (
        trick.leader | trick.jokers << 2 | (game.trumps & 1) << 10 | game.must_shed_joker << 11
    )
    slot = slot_of(table, trick.shape, setting)
    index: cython.uint = table.slots[slot]
    bucket: BucketPtr
    while index:
        bucket = table.buckets + index
        if bucket.shape == trick.shape and bucket.setting == setting:
            return bucket
        index = bucket.chain
    if table.bucket_count == table.most_buckets and not grow_buckets(table):
        table.overflows += 1
        clear(table)
    elif 2 * table.bucket_count > ONE << table.hash_bits and table.hash_bits < table.most_hash_bits:
        rehash(table, min(table.hash_bits + 2, table.most_hash_bits))
    slot = slot_of(table, trick.shape, setting)
    bucket = table.buckets + table.bucket_count
    bucket.shape, bucket.setting, bucket.chain = trick.shape, setting, table.slots[slot]
    bucket.first = bucket.count = bucket.room = 0
    table.slots[slot] = table.bucket_count
    table.bucket_count += 1
    return bucket


@cython.cfunc
@cython.inline
@cython.nogil
def look_up(table: TablePtr, bucket: BucketPtr, trick: TrickPtr) -> FactPtr:
    """A fact that settles whether our side can take what it needs, or null."""
    odd: Cards = trick.hands[1] | trick.hands[3]
    far: Cards = trick.hands[2] | trick.hands[3]
    oldest: FactPtr = table.facts + bucket.first
    fact: FactPtr = oldest + bucket.count
    while fact != oldest:
        fact -= 1
        if (
            not ((fact.odd ^ odd) | (fact.far ^ far)) & fact.ranks
            and not fact.least < trick.need <= fact.most
        ):
            # A fact that was useful will be again, so it moves to where the search begins.
            newest: FactPtr = oldest + bucket.count - 1
            fact[0], newest[0] = newest[0], fact[0]
            return newest
    return cython.NULL


@cython.cfunc
@cython.nogil
def store(
    table: TablePtr, bucket: BucketPtr, trick: TrickPtr, ranks: Cards, succeeds: cython.bint
) -> cython.void:
    if bucket.count == bucket.room:
        room: cython.uint = max(2, 2 * bucket.room)
        if table.fact_count + room > table.most_facts and not grow_facts(table, room):
            table.overflows += 1
            clear(table)
            return
        memcpy(table.facts + table.fact_count, table.facts + bucket.first, bucket.count * cython.sizeof(Fact))
        bucket.first, bucket.room = table.fact_count, room
        table.fact_count += room
    fact: FactPtr = table.facts + bucket.first + bucket.count
    bucket.count += 1
    fact.ranks = ranks
    fact.odd = trick.hands[1] | trick.hands[3]
    fact.far = trick.hands[2] | trick.hands[3]
    fact.least = trick.need if succeeds else 0
    fact.most = trick.left if succeeds else trick.need - 1
