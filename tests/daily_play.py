"""A challenge as it must go for a player who always makes the first legal move. This runs in the page too."""

from oddtrick.services.play.fixed_bot import fixed_move

SECRET = "a secret of the player's own"
DAY = "2026-03-31"


def played(game, seat=None):
    """With no seat, the fixed bot has them all."""
    while game.turn is not None:
        game = game.after(game.legal_moves[0] if game.turn == seat else fixed_move(game.view(game.turn)))
    return game


def moves_of(game):
    return list(game.latest_hand.moves)
