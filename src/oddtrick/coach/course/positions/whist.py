"""Positions of Whist. Hands go clockwise from the learner's, and `moves` are the cards already played."""

from oddtrick.coach.course.positions.filling import (
    Setup,
    filled,
    past_of,
    played,
    shared_evenly,
    winners_in_turn,
)
from oddtrick.coach.course.shorthand import cards_in
from oddtrick.rules import Game, Suit, new_game
from oddtrick.rules.moves import DECK
from oddtrick.rules.tricks import trick_rules


def opening(*hands: str, leader: int = 0, moves: str = "", turn_up: str | None = None) -> Setup:
    """The start of a hand. Spades are trumps unless a card is turned up."""

    def build() -> Game:
        game = new_game("whist", (leader - 1) % 4, trumps="turn-up" if turn_up else "spades")
        return played(game.deal(hands=filled(hands, [13] * 4, DECK), turn_up=turn_up), *moves.split())

    return build


def ending(
    *hands: str,
    leader: int = 0,
    moves: str = "",
    trump: Suit | None = Suit.SPADES,
    won: tuple[int, int] | None = None,
) -> Setup:
    """The last few tricks of a hand."""

    def build() -> Game:
        tricks = won or shared_evenly(13 - len(cards_in(hands[0])), 2)
        past = past_of(hands, DECK, trick_rules(trump), [0, *winners_in_turn(tricks, leader, 4)])
        game = new_game("whist", 3, trumps=str(trump or "none")).deal(hands=past.hands)
        return played(game, *past.cards, *moves.split())

    return build
