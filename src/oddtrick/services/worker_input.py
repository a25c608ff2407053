"""Cuts down what a worker is sent. Copying a long game's earlier hands costs more than thinking does."""

from dataclasses import replace

from oddtrick.rules import Game, View


def without_earlier_hands(view: View) -> View:
    """Returns a view for choosing a move, which depends on the score but not on earlier cards."""
    return replace(view, sheet=replace(view.sheet), finished_hands=())  # a new sheet has nothing cached


def only_hand(game: Game, hand: int) -> Game:
    """Returns a game in which only this finished hand may be looked at.

    The hand fills the earlier places too, so that it keeps its number and is copied once.
    """
    sheet = replace(game.sheet, rows=game.sheet.rows[: hand + 1])
    return Game(sheet, (game.finished_hands[hand],) * (hand + 1))
