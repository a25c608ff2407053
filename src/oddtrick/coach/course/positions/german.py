"""Positions of Two-player Whist. The learner's hand comes first."""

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
from oddtrick.rules.games.german import FIRST_STAGE_TRICKS
from oddtrick.rules.moves import DECK
from oddtrick.rules.tricks import trick_rules


def opening(*hands: str, stock: str, leader: int = 0, moves: str = "") -> Setup:
    """The first stage. `stock` has its top cards in order, as `AS 2C`. The first sets trumps."""

    def build() -> Game:
        pile, *dealt = filled([stock, *hands], [26, 13, 13], DECK)
        return played(new_game("german", 1 - leader).deal(hands=dealt, stock=pile), *moves.split())

    return build


def ending(*hands: str, leader: int = 0, moves: str = "", won: tuple[int, int] | None = None) -> Setup:
    """The last few tricks of the second stage, with spades as trumps."""

    def build() -> Game:
        tricks = won or shared_evenly(13 - len(cards_in(hands[0])), 2)
        first_stage = [number % 2 for number in range(FIRST_STAGE_TRICKS)]
        leaders = [0, *first_stage, *winners_in_turn(tricks, leader, 2)]
        past = past_of(hands, DECK, trick_rules(Suit.SPADES), leaders)
        # Each plays the dealt cards first, and draws the others. Spades come first, to set the trump.
        dealt = [hand[-FIRST_STAGE_TRICKS:] for hand in past.hands]
        draws = [trick_rules(Suit.SPADES).sort(hand[:-FIRST_STAGE_TRICKS]) for hand in past.hands]
        stock = [draws[seat][n] for n, winner in enumerate(first_stage) for seat in (winner, 1 - winner)]
        return played(new_game("german", 1).deal(hands=dealt, stock=stock), *past.cards, *moves.split())

    return build
