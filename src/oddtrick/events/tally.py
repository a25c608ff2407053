"""What an entrant's results add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.events.rounds import Round


class Tally(NamedTuple):
    scored: int = 0
    conceded: int = 0
    wins: int = 0
    played: int = 0
    """A forfeit counts as a game for both pairs."""
    bostons: int = 0
    walkovers: int = 0
    """The games that were won by a forfeit, which have no score of their own."""


def tallied(tallies: Sequence[Tally], played: Round, sign: int = 1) -> tuple[Tally, ...]:
    """Adds a round's results, or with a `sign` of -1 takes them away. A play-off adds nothing."""
    sums = list(tallies)
    for entrant, side, result in () if played.is_playoff else played.outcomes():
        won, was = result.winner == side, sums[entrant]
        sums[entrant] = Tally(
            was.scored + sign * result.scores[side],
            was.conceded + sign * result.scores[1 - side],
            was.wins + sign * won,
            was.played + sign,
            was.bostons + sign * result.bostons[side],
            was.walkovers + sign * (won and not result.is_played),
        )
    return tuple(sums)
