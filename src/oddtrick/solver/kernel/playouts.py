"""Plays a position out once, with no search."""

import cython

if not cython.compiled:
    from .bits import JOKER, ONE, Cards, best_of, count_of
    from .board import GamePtr, Trick, TrickPtr, gather, jokers_of, playable, put_down
    from .ordering import distinct, score_cards, take_best
    from .sure_tricks import CardsPtr
    from .table import HASH_MULTIPLIER


@cython.cfunc
@cython.inline
@cython.nogil
def random_below(state: CardsPtr, limit: cython.int) -> cython.int:
    """A linear congruential generator's top bits, which are even enough for playouts."""
    state[0] = state[0] * HASH_MULTIPLIER + 1
    return ((state[0] >> 32) * limit) >> 32


@cython.cfunc
@cython.nogil
def random_playout(game: GamePtr, start: TrickPtr, placed: cython.int, state: CardsPtr) -> cython.int:
    """Our side's tricks if everyone plays any legal card. Nothing is looked up, so the gaps are left open."""
    position: Trick = start[0]
    trick = cython.address(position)
    won: cython.int = 0
    seat: cython.int = trick.leader
    for _ in range(trick.left):
        for place in range(game.players):
            if place >= placed:
                cards: Cards = playable(game, trick, place, seat)
                second_joker: cython.int = cards >= JOKER and jokers_of(trick, seat) == 2
                for _skipped in range(random_below(state, count_of(cards) + second_joker)):
                    cards &= cards - 1
                put_down(game, trick, place, seat, best_of(cards | JOKER))
            trick.hands[seat] &= ~trick.cards[place]
            trick.jokers -= (trick.cards[place] == JOKER) << (2 * seat)
            seat = game.following[seat]
        placed = 0
        seat = trick.winner[game.players]
        won += game.ours[seat]
    return won


@cython.cfunc
@cython.nogil
def likely_tricks(game: GamePtr, start: TrickPtr, placed: cython.int) -> cython.int:
    """Our side's tricks if everyone plays the card that the search would try first."""
    position: Trick = start[0]
    trick = cython.address(position)
    keys = cython.declare(cython.int[16])
    won: cython.int = 0
    while trick.left:
        trick.need = (trick.left + 1) // 2
        for place in range(placed, game.players):
            seat: cython.int = (trick.leader + place) % game.players
            count = score_cards(
                game, trick, place, seat, distinct(playable(game, trick, place, seat), trick, place), keys
            )
            put_down(game, trick, place, seat, ONE << take_best(keys, count))
        placed = 0
        gather(game, trick, trick)
        won += game.ours[trick.leader]
    return won
