"""Positions of Bid Whist. Hands go clockwise from the learner's."""

from oddtrick.coach.course.positions.filling import (
    Setup,
    filled,
    past_of,
    played,
    shared_evenly,
    winners_in_turn,
)
from oddtrick.coach.course.shorthand import cards_in
from oddtrick.rules import Bid, Discard, Game, Suit, new_game
from oddtrick.rules.moves import CARDS, LOW, PASS
from oddtrick.rules.tricks import trick_rules

_SIZES = (6, 12, 12, 12, 12)


def auction(*hands: str, calls: str = "", kitty: str = "") -> Setup:
    """The learner's turn to bid, after these calls, which have commas between them."""

    def build() -> Game:
        made = calls.split(", ") if calls else []
        pile, *dealt = filled([kitty, *hands], _SIZES, CARDS)
        return played(new_game("bid", 3 - len(made)).deal(hands=dealt, kitty=pile), *made)

    return build


def declared(
    *hands: str, bid: str, named: str = "", declarer: int = 0, kitty: str = "", moves: str | None = None
) -> Setup:
    """A hand whose auction is over. With `moves`, declarer has put the kitty's own cards away."""

    def build() -> Game:
        pile, *dealt = filled([kitty, *hands], _SIZES, CARDS)
        game = _won(new_game("bid", (declarer - 1) % 4).deal(hands=dealt, kitty=pile), bid, named)
        return game if moves is None else played(game, *map(Discard.of, pile), *moves.split())

    return build


def ending(
    *hands: str,
    bid: str,
    named: str = "spades",
    declarer: int = 0,
    leader: int = 0,
    moves: str = "",
    won: tuple[int, int] | None = None,
) -> Setup:
    """The last few books of a hand. `won` leaves out the book that was put away."""

    def build() -> Game:
        books = won or shared_evenly(12 - len(cards_in(hands[0])), 2)
        rules = trick_rules(None if Bid(bid).is_no_trump else Suit(named), low=LOW in (Bid(bid).kind, named))
        past = past_of(hands, CARDS, rules, [declarer, *winners_in_turn(books, leader, 4)])
        game = _won(new_game("bid", (declarer - 1) % 4).deal(hands=past.hands, kitty=past.spare), bid, named)
        return played(game, *map(Discard.of, past.spare), *past.cards, *moves.split())

    return build


def _won(game: Game, bid: str, named: str) -> Game:
    return played(game, bid, PASS, PASS, PASS, *named.split())
