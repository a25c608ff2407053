"""The search. It answers "can our side take this many tricks?", and says which ranks decided it.

An answer is those ranks, with `YES` added if the side can.
"""

from typing import Any

import cython

if not cython.compiled:
    from .bits import JOKER, ONE, Cards, lane_of, with_better_cards
    from .board import Game, Trick, TrickPtr, before_gathering, gather, playable, put_down
    from .budget import Budget, check
    from .c_library import memcpy
    from .move_cache import MoveCache, cache_card, cached_card, choice_key
    from .ordering import distinct, score_cards, take_best
    from .sure_tricks import can_cash, trump_tricks
    from .table import Table, bucket_for, look_up, store

YES = cython.declare(Cards, JOKER)

Search = cython.struct(
    game=Game,
    table=Table,
    move_cache=MoveCache,
    budget=Budget,
    # Each pruning rule can be switched off, to test the others without it.
    use_table=cython.bint,
    use_deciding_ranks=cython.bint,
    use_touching_cards=cython.bint,
    use_small_cards=cython.bint,
    use_cashing=cython.bint,
    use_sure_trumps=cython.bint,
    tricks=Trick[16],
    stopped_at=Trick[16],  # the line that was being searched when the budget ran out
    stopped_depth=cython.int,
)
SearchPtr: Any = cython.typedef(cython.pointer(Search))


@cython.cfunc
@cython.inline
@cython.nogil
def begin_trick(search: SearchPtr, trick: TrickPtr) -> Cards:
    game, table, budget = (
        cython.address(search.game),
        cython.address(search.table),
        cython.address(search.budget),
    )
    if budget.nodes >= budget.next_check and must_give_up(search, trick):
        return 0
    budget.nodes += 1

    we_lead: cython.bint = game.ours[trick.leader]
    leaders_goal: cython.int = trick.need if we_lead else trick.left + 1 - trick.need
    ranks: Cards = 0
    if search.use_cashing and can_cash(game, trick, leaders_goal, cython.address(ranks)):
        return ranks | YES if we_lead else ranks
    if search.use_sure_trumps and game.trumps:
        ranks = 0
        goal: cython.int = trick.left + 1 - leaders_goal
        if trump_tricks(game, trick, game.next_foe[trick.leader], goal, cython.address(ranks)) >= goal:
            return ranks if we_lead else ranks | YES
    if trick.left < 3 or not search.use_table:
        return choose(search, trick, 0, trick.leader)

    fact = look_up(table, bucket_for(table, game, trick), trick)
    if fact:
        return fact.ranks | YES if fact.least >= trick.need else fact.ranks
    answer: Cards = choose(search, trick, 0, trick.leader)
    if not budget.spent:
        ranks = answer & ~YES
        if not search.use_deciding_ranks:
            ranks = trick.hands[0] | trick.hands[1] | trick.hands[2] | trick.hands[3]
        store(table, bucket_for(table, game, trick), trick, ranks, answer >= YES)
    return answer


@cython.cfunc
@cython.nogil
def must_give_up(search: SearchPtr, trick: TrickPtr) -> cython.bint:
    if not search.budget.spent and check(cython.address(search.budget)):
        search.stopped_depth = trick - search.tricks
        memcpy(search.stopped_at, search.tricks, cython.sizeof(search.tricks))
    return search.budget.spent


@cython.cfunc
@cython.nogil
def choose(search: SearchPtr, trick: TrickPtr, place: cython.int, seat: cython.int) -> Cards:
    """Tries the cards of the seat to play, until one gives its side what it wants."""
    game = cython.address(search.game)
    cards: Cards = playable(game, trick, place, seat)
    choices: Cards = distinct(cards, trick, place) if search.use_touching_cards else cards
    move_cache = cython.address(search.move_cache)
    key: Cards = choice_key(trick, place, seat) if choices & (choices - 1) else 0
    card: Cards = cached_card(move_cache, key) & choices if key else 0
    keys = cython.declare(cython.int[16])
    count: cython.int = 0

    wanted: Cards = YES if game.ours[seat] else 0
    ranks: Cards = 0
    covered: Cards = 0
    untried: Cards = choices
    while untried:
        if not untried & (untried - 1):
            card = untried
        while not card & untried:
            count = count or score_cards(game, trick, place, seat, choices, keys)
            card = ONE << take_best(keys, count)
            count -= 1
        answer: Cards = play(search, trick, place, seat, card)
        if answer & YES == wanted:
            if key:
                cache_card(move_cache, key, card)
            return answer
        ranks |= answer
        # This card failed for reasons that ignored its rank, so its suit's other such cards would too.
        if not card & (answer | JOKER):
            covered |= lane_of(card) & ~(answer | JOKER)
        untried &= ~(card | covered if search.use_small_cards else card)
    # A card that was skipped for touching another stands for it only while the two still touch.
    return ranks | with_better_cards(cards & ~choices & ~covered)


@cython.cfunc
@cython.inline
@cython.nogil
def play(search: SearchPtr, trick: TrickPtr, place: cython.int, seat: cython.int, card: Cards) -> Cards:
    game = cython.address(search.game)
    put_down(game, trick, place, seat, card)
    if place + 1 < game.players:
        return choose(search, trick, place + 1, game.following[seat])
    return end_trick(search, trick)


@cython.cfunc
@cython.nogil
def end_trick(search: SearchPtr, trick: TrickPtr) -> Cards:
    game = cython.address(search.game)
    best: Cards = trick.best[game.players]
    gone: Cards = trick.table[game.players]
    lane: Cards = lane_of(best)
    # The winner's rank mattered only if it beat a card of its own suit.
    ranks: Cards = lane & (2 * best - 1) if gone & lane != best else 0
    need: cython.int = trick.need - game.ours[trick.winner[game.players]]
    if need <= 0:
        return ranks | YES
    if need >= trick.left:
        return ranks
    following: TrickPtr = trick + 1
    gather(game, trick, following)
    following.need = need
    return ranks | before_gathering(begin_trick(search, following), gone)


@cython.cfunc
@cython.nogil
def can_take(search: SearchPtr, placed: cython.int, need: cython.int) -> Cards:
    """The answer for the first trick of the search, which has `placed` cards on the table."""
    trick: TrickPtr = search.tricks
    trick.need = need
    if need <= 0 or need > trick.left:
        return YES if need <= 0 else 0
    if placed == search.game.players:
        return end_trick(search, trick)
    if placed:
        return choose(search, trick, placed, (trick.leader + placed) % search.game.players)
    return begin_trick(search, trick)


@cython.cfunc
@cython.nogil
def most_tricks(search: SearchPtr, placed: cython.int, guess: cython.int) -> cython.int:
    """Steps from a guess to the answer. The steps share the table, and those far from it are cheap."""
    if can_take(search, placed, guess) & YES:
        while can_take(search, placed, guess + 1) & YES:
            guess += 1
        return guess
    while not can_take(search, placed, guess - 1) & YES:
        guess -= 1
    return guess - 1
