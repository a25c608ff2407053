"""Duplicate matches: each deal is played once with the challenger on each side, so that luck cancels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

from oddtrick.arena.estimate import Estimate
from oddtrick.bots import Bot, bot
from oddtrick.rules import Game, SetupError, new_game, variant_named
from oddtrick.rules.errors import quote

Player = str | Callable[[int], Bot]
"""A level, or anything that makes a bot from a seed."""


class DealResult(NamedTuple):
    """The challenger's figures for one deal, averaged over its turns on each side."""

    tricks: float
    trick_lead: float
    """Its tricks less those of the average other side."""
    point_lead: float


@dataclass(frozen=True)
class MatchResult:
    """Figures for one hand. The intervals count deals, since the hands of one deal are not independent."""

    deals: tuple[DealResult, ...]

    @property
    def tricks(self) -> Estimate:
        return Estimate.of([deal.tricks for deal in self.deals])

    @property
    def trick_lead(self) -> Estimate:
        return Estimate.of([deal.trick_lead for deal in self.deals])

    @property
    def point_lead(self) -> Estimate:
        return Estimate.of([deal.point_lead for deal in self.deals])

    def __str__(self) -> str:
        return f"{self.trick_lead} tricks and {self.point_lead} points a hand over {len(self.deals)} deals"


@dataclass(frozen=True)
class Match:
    """`challenger` holds one side, and `opponent` all the others."""

    game: str
    challenger: Player
    opponent: Player
    seed: int = 0
    rules: Mapping[str, object] = field(default_factory=dict)

    def play(self, deals: int) -> MatchResult:
        if type(deals) is not int or deals < 1:
            raise SetupError(f"A match needs a whole number of deals, 1 or more, not {quote(deals)}.")
        return MatchResult(tuple(map(self.play_deal, range(deals))))

    def play_deal(self, number: int) -> DealResult:
        """Depends on the match and the number alone, so deals may be played in any order or process."""
        variant, rng = variant_named(self.game), Random(f"{self.seed}/{number}")
        variant.rules(self.rules)  # refuses `dealer`, which new_game would take for its own argument
        dealt = new_game(self.game, number % variant.seats, **self.rules).deal(rng)
        seeds = [rng.getrandbits(64) for _ in range(variant.seats)]
        turns = []
        for side in range(variant.sides):
            bots = [
                _seat(self.challenger if variant.side_of(seat) == side else self.opponent, seed)
                for seat, seed in enumerate(seeds)
            ]
            game = play_hand(dealt, bots)
            turns.append((game.tricks[side], _lead(game.tricks, side), _lead(game.scores, side)))
        return DealResult(*map(fmean, zip(*turns, strict=True)))


def play_hand(game: Game, bots: Sequence[Bot]) -> Game:
    """The game after these bots, by seat, have finished the hand in play."""
    while (seat := game.turn) is not None:
        game = game.after(bots[seat].choose(game.view(seat)))
    return game


def _seat(player: Player, seed: int) -> Bot:
    return player(seed) if callable(player) else bot(player, seed)


def _lead(figures: Sequence[int], side: int) -> float:
    return figures[side] - (sum(figures) - figures[side]) / (len(figures) - 1)
