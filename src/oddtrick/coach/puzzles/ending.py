"""Plays out the last tricks of a hand with all cards open, for seat 0's side and against it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from oddtrick.rules import Card, Game
from oddtrick.rules.stages import CardPlay
from oddtrick.solver import is_compiled, solve_moves
from oddtrick.solver.plain import PlainSolver

PLAYER = 0
"""The seat of whoever solves a puzzle, and the number of that seat's side."""

_REMEMBERED = 4096


def ending_of(game: Game) -> CardPlay:
    """The cards as they lie, with no past, so that a line's `past` holds only its own tricks."""
    assert game.latest_hand is not None
    return game.latest_hand.stage.play._replace(past=())


def is_ours(play: CardPlay, seat: int) -> bool:
    return seat % len(play.won) == PLAYER


def seat_name(place: int, seats: int, sides: int) -> str:
    """The name of the seat that is so many places to the player's left."""
    if place % sides == PLAYER:
        return "partner"
    return "North" if seats == 2 else "West" if place == 1 else "East"


@lru_cache(maxsize=_REMEMBERED)
def totals(play: CardPlay) -> dict[Card, int]:
    """The tricks that the player's side ends the hand with after each legal card, with best play."""
    assert play.turn is not None
    won, left = play.won[PLAYER], len(play.hands[play.turn])
    if is_ours(play, play.turn):
        return {card: won + tricks for card, tricks in _solved(play).items()}
    if len(play.won) == 2:
        return {card: won + left - tricks for card, tricks in _solved(play).items()}
    # The solver would set one lone opponent against the other, but here they both play against the player.
    return {card: total(play.after(card)) for card in play.legal_moves}


def total(play: CardPlay) -> int:
    if play.turn is None:
        return play.won[PLAYER]
    return (max if is_ours(play, play.turn) else min)(totals(play).values())


def best_cards(play: CardPlay) -> list[Card]:
    """The cards that are best for whoever is to move, the most natural first."""
    if len(play.legal_moves) == 1:
        return list(play.legal_moves)
    return _by_habit(play, (card for card, tricks in totals(play).items() if tricks == total(play)))


@lru_cache(maxsize=_REMEMBERED)
def reply(play: CardPlay) -> Card:
    """A best card for another seat. An opponent prefers one that leaves the player room to go wrong."""
    assert play.turn is not None
    cards = distinct(play, best_cards(play))
    if is_ours(play, play.turn) or len(cards) == 1:
        return cards[0]
    if play.trick:
        # An odd card in the middle of a trick looks like a blunder, so it must at least keep the fight alive.
        return next((card for card in cards if _danger(play.after(card))), cards[0])
    return max(cards, key=lambda card: _danger(play.after(card)))


@lru_cache(maxsize=_REMEMBERED)
def is_safe(play: CardPlay, target: int) -> bool:
    """Whether the player's side ends with `target` tricks, whichever cards the player chooses."""
    if play.turn is None or play.won[PLAYER] >= target:
        return play.won[PLAYER] >= target
    if play.turn != PLAYER:
        return is_safe(play.after(reply(play)), target)
    return min(totals(play).values()) >= target and all(
        is_safe(play.after(card), target) for card in distinct(play, play.legal_moves)
    )


def plain_card(play: CardPlay) -> Card:
    return best_cards(play)[0]


def stubborn_card(play: CardPlay) -> Card:
    """The next card of a solution: the player's plainest, or the reply that the player would meet."""
    return plain_card(play) if play.turn == PLAYER else reply(play)


def played_out(play: CardPlay, choose: Callable[[CardPlay], Card]) -> tuple[tuple[Card, ...], CardPlay]:
    """The cards to the end of the hand, and the position that they leave."""
    cards = []
    while play.turn is not None:
        cards.append(choose(play))
        play = play.after(cards[-1])
    return tuple(cards), play


def distinct(play: CardPlay, cards: Sequence[Card]) -> list[Card]:
    """The first of each run of the mover's cards that no other card left comes between."""
    assert play.turn is not None
    rules = play.rules
    others = [*play.trick, *(c for seat, hand in enumerate(play.hands) if seat != play.turn for c in hand)]
    runs: dict[object, Card] = {}
    for card in cards:
        runs.setdefault((rules.suit_of(card), len(better_than(play, card, others))), card)
    return list(runs.values())


def better_than(play: CardPlay, card: Card, cards: Iterable[Card]) -> list[Card]:
    """Those of the cards that outrank this one in its own suit."""
    rules = play.rules
    suit, strength = rules.suit_of(card), rules.strength(card)
    return [each for each in cards if rules.suit_of(each) is suit and rules.strength(each) > strength]


def _solved(play: CardPlay) -> dict[Card, int]:
    # With two players, a puzzle may have more tricks than `solve_moves` would give to the plain solver.
    return solve_moves(play) if is_compiled() else PlainSolver().tricks_by_card(play)


def _danger(play: CardPlay) -> float:
    """The share of wrong cards at the player's next turn."""
    while play.turn not in (PLAYER, None):
        play = play.after(plain_card(play))
    return 0 if play.turn is None else 1 - len(best_cards(play)) / len(play.legal_moves)


def _by_habit(play: CardPlay, cards: Iterable[Card]) -> list[Card]:
    """Orders cards as a club player thinks of them: a sure winner if one is needed, and else the least."""
    assert play.turn is not None
    rules, trick, seats, sides = play.rules, play.trick, len(play.hands), len(play.won)
    to_come = [(play.turn + step) % seats for step in range(1, seats - len(trick))]
    mover = play.turn
    rivals = [play.hands[seat] for seat in to_come if (seat - mover) % sides]

    def holds(card: Card, table: tuple[Card, ...]) -> bool:
        threats = (threat for hand in rivals for threat in rules.playable(hand, table))
        return rules.suit_of(card) is not None and rules.winning_card((*table, *threats)) is card

    partner_holds = len(trick) >= sides and holds(trick[-sides], trick)

    def order(card: Card) -> tuple[bool, bool, int]:
        wins = not partner_holds and holds(card, (*trick, card))
        is_trump = rules.trump is not None and rules.suit_of(card) is rules.trump
        if trick:
            return not wins, is_trump, rules.strength(card)
        return not wins, is_trump != wins, -rules.strength(card) if wins else rules.strength(card)

    return sorted(cards, key=order)
