"""Positions of Widow Whist. Hands go clockwise from the learner's."""

from oddtrick.coach.course.positions.filling import Setup, filled, past_of, played, winners_in_turn
from oddtrick.rules import Game, new_game
from oddtrick.rules.games.widow import SEATS, TRUMP
from oddtrick.rules.moves import DECK, KEEP
from oddtrick.rules.tricks import trick_rules


def opening(*hands: str, leader: int = 0, moves: str = "") -> Setup:
    """The start of a hand, where `leader` is also the first to keep or swap. A fourth hand is the widow."""

    def build() -> Game:
        *dealt, widow = filled(hands, [13] * 4, DECK)
        return played(new_game("widow", (leader - 1) % SEATS).deal(hands=dealt, widow=widow), *moves.split())

    return build


def ending(*hands: str, won: tuple[int, int, int], leader: int = 0, moves: str = "") -> Setup:
    """The last few tricks of a hand in which nobody swapped."""

    def build() -> Game:
        past = past_of(hands, DECK, trick_rules(TRUMP), [0, *winners_in_turn(won, leader, SEATS)])
        game = new_game("widow", SEATS - 1).deal(hands=past.hands, widow=past.spare)
        return played(game, *[KEEP] * SEATS, *past.cards, *moves.split())

    return build
