"""Where a puzzle comes from: a numbered deal, and the moves that bots made in it."""

from random import Random
from typing import NamedTuple

from oddtrick.rules import Game, Move, new_game

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Origin(NamedTuple):
    name: str
    deal: int
    dealer: int
    choices: str
    """A digit for each move, which is its place among the legal moves in alphabetical order."""

    @property
    def id(self) -> str:
        """Progress is stored by this, so it names the position, and not its place in any list."""
        return f"{self.name}-{self.deal}-{len(self.choices)}"

    def replay(self) -> Game:
        game = numbered_deal(self.name, self.deal, self.dealer)
        for digit in self.choices:
            game = game.after(sorted(game.legal_moves)[_DIGITS.index(digit)])
        return game


def choice_digit(game: Game, move: Move) -> str:
    return _DIGITS[sorted(game.legal_moves).index(move)]


def numbered_deal(name: str, number: int, dealer: int) -> Game:
    """A game's first hand. Another dealer turns the same cards round the table."""
    game, rng = new_game(name, dealer), Random(number)
    # Python promises the same numbers from `random` in every version, but not the same `shuffle`.
    deck = sorted(game.variant.deck(game.rules), key=lambda _: rng.random())
    return game.deal(**game.variant.write_deal(game.variant.deal(deck, game.rules, dealer)))
