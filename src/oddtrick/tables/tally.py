"""The count of games won that passes from a table to its rematch."""

from typing import NamedTuple


class Tally(NamedTuple):
    """Finished games: how many each side won alone, and how many ended with the lead shared."""

    games: int
    wins: tuple[int, ...]
    ties: int

    def after(self, winners: tuple[int, ...]) -> "Tally":
        wins = tuple(count + (winners == (side,)) for side, count in enumerate(self.wins))
        return Tally(self.games + 1, wins, self.ties + (len(winners) > 1))
