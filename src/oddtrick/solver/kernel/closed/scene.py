"""A hand in progress: the cards, and what everyone has seen of them."""

from typing import Any

import cython

if not cython.compiled:
    from ..bits import JOKER, LANE, ONE, Cards, lane_of
    from ..board import GamePtr, Trick, TrickPtr, clear_table, jokers_of, measure, playable, put_down
    from ..c_library import first_bit, memset

TWO_JOKERS = cython.declare(Cards, 0xC000_0000_0000_0000)
"""In a pile, the no-trump jokers have a bit each. In play, either is `JOKER`."""

Scene = cython.struct(
    trick=Trick,  # its hands lose each card as it is played
    placed=cython.int,
    seat=cython.int,
    won=cython.int[4],  # by side, as is the goal
    goal=cython.int[4],
    declarer=cython.int,  # or -1
    discards_left=cython.int,
    aside=Cards,  # in nobody's hand, and known to declarer alone
    stock=cython.uchar[26],  # drawn from the end
    stock_left=cython.int,
    stock_tricks_count=cython.bint,
    stock_frees_play=cython.bint,
    # What everyone remembers. The last three have a bit for each seat and suit.
    unplayed=Cards,
    shown=Cards[4],
    doubted=Cards[4],  # cards that a seat would have played if it had held them
    has_led=cython.int,
    has_thrown=cython.int,
    is_void=cython.int,
)
ScenePtr: Any = cython.typedef(cython.pointer(Scene))


@cython.cfunc
@cython.inline
@cython.nogil
def side_of(game: GamePtr, seat: cython.int) -> cython.int:
    return seat if game.players == 3 else seat & 1


@cython.cfunc
@cython.nogil
def deal_hands(scene: ScenePtr, piles: cython.p_ulonglong) -> cython.void:
    """Takes four hands and the cards aside. The stock must already be in place."""
    trick: TrickPtr = cython.address(scene.trick)
    trick.jokers = 0
    scene.aside = scene.unplayed = piles[4] & ~TWO_JOKERS
    for seat in range(4):
        trick.hands[seat] = piles[seat] & ~TWO_JOKERS
        trick.jokers += ((piles[seat] >> 63) + (piles[seat] >> 62 & 1)) << (2 * seat)
        scene.unplayed |= trick.hands[seat]
    for i in range(scene.stock_left):
        scene.unplayed |= ONE << scene.stock[i]
    measure(trick)
    if scene.declarer == 0:
        trick.left -= scene.discards_left


@cython.cfunc
@cython.inline
@cython.nogil
def allowed_cards(game: GamePtr, scene: ScenePtr) -> Cards:
    trick: TrickPtr = cython.address(scene.trick)
    if scene.stock_left and scene.stock_frees_play:
        return trick.hands[scene.seat]
    return playable(game, trick, scene.placed, scene.seat)


@cython.cfunc
@cython.inline
@cython.nogil
def one_card_of(seat: cython.int, card: Cards) -> Cards:
    """What a card adds to a trick's `shape`."""
    return ONE << (16 * seat + (first_bit(card) >> 4 << 2))


@cython.cfunc
@cython.nogil
def advance(game: GamePtr, scene: ScenePtr, card: Cards) -> cython.void:
    """The seat to move plays a card, or puts it away."""
    trick: TrickPtr = cython.address(scene.trick)
    seat: cython.int = scene.seat
    if card == JOKER:
        trick.jokers -= (jokers_of(trick, seat) > 0) << (2 * seat)
    else:
        trick.hands[seat] ^= card
        trick.shape -= one_card_of(seat, card)
    if scene.discards_left:
        scene.aside |= card & ~JOKER
        scene.discards_left -= 1
        return
    remember(game, scene, card)
    put_down(game, trick, scene.placed, seat, card)
    scene.placed += 1
    scene.seat = game.following[seat]
    if scene.placed < game.players:
        return
    scene.seat = trick.leader = trick.winner[game.players]
    scene.placed = 0
    clear_table(trick)
    scene.won[side_of(game, scene.seat)] += scene.stock_tricks_count or not scene.stock_left
    if scene.stock_left:
        draw(scene)
    else:
        trick.left -= 1


@cython.cfunc
@cython.inline
@cython.nogil
def remember(game: GamePtr, scene: ScenePtr, card: Cards) -> cython.void:
    trick: TrickPtr = cython.address(scene.trick)
    seat, place = scene.seat, scene.placed
    led: Cards = trick.led[place]
    best: Cards = trick.best[place]
    scene.unplayed &= ~card
    if led and not card & led & ~JOKER and not (scene.stock_left and scene.stock_frees_play):
        scene.is_void |= 1 << (4 * seat + (first_bit(led) >> 4))
    if card == JOKER:
        return
    mark: cython.int = 1 << (4 * seat + (first_bit(card) >> 4))
    scene.is_void &= ~mark
    if not led:
        scene.has_led |= mark
    elif not card & led:
        scene.has_thrown |= mark
    elif best & led and trick.winner[place] != game.partner[seat] and place + 2 >= game.players:
        if card > best:
            scene.doubted[seat] |= lane_of(best) & (best - 1)
        elif place + 1 < game.players:
            scene.doubted[seat] |= led & (card - 1)


@cython.cfunc
@cython.nogil
def draw(scene: ScenePtr) -> cython.void:
    """The winner takes the face-up card, and the loser the next."""
    for later in range(2):
        seat: cython.int = scene.seat ^ later
        scene.stock_left -= 1
        card: Cards = ONE << scene.stock[scene.stock_left]
        scene.trick.hands[seat] |= card
        scene.trick.shape += one_card_of(seat, card)
        if not later:
            scene.shown[seat] |= card
            scene.is_void &= ~(1 << (4 * seat + (first_bit(card) >> 4)))
    if not scene.stock_left:
        # Each hand is now plain to the other player, so there is nothing left to guess from.
        scene.has_led = scene.has_thrown = scene.is_void = 0
        memset(scene.shown, 0, cython.sizeof(scene.shown))
        memset(scene.doubted, 0, cython.sizeof(scene.doubted))


@cython.cfunc
@cython.inline
@cython.nogil
def in_lane(cards: Cards, suit: cython.int) -> cython.int:
    return (cards >> (16 * suit)) & LANE
