"""Duplicate matches: each deal is played once with the challenger on each side, so that luck cancels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

from oddtrick.arena.estimate import Estimate
from oddtrick.arena.players import Chooser, Player, describe, maker_of, name_of
from oddtrick.rules import Game, OddtrickError, SetupError, dumps, new_game, variant_named
from oddtrick.rules.wording import quote

MOST_DEALS = 50_000
"""The limit keeps a results file small enough to be read back."""


class BotFaultError(OddtrickError):
    """A bot crashed or made an illegal move. `record` is the game just before it did."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


class DealResult(NamedTuple):
    """The challenger's figures for one deal, averaged over its turns on each side."""

    tricks: float
    trick_lead: float
    """Its tricks less those of the average other side."""
    points: float
    point_lead: float


@dataclass(frozen=True)
class MatchResult:
    """A match's figures for one hand. The intervals count deals, as one deal's hands are not independent."""

    deals: tuple[DealResult, ...]

    @property
    def tricks(self) -> Estimate:
        return Estimate.of([deal.tricks for deal in self.deals])

    @property
    def trick_lead(self) -> Estimate:
        return Estimate.of([deal.trick_lead for deal in self.deals])

    @property
    def points(self) -> Estimate:
        return Estimate.of([deal.points for deal in self.deals])

    @property
    def point_lead(self) -> Estimate:
        return Estimate.of([deal.point_lead for deal in self.deals])

    def __str__(self) -> str:
        return f"{self.trick_lead} tricks and {self.point_lead} points a hand over {len(self.deals)} deals"


@dataclass(frozen=True)
class Match:
    """A match of `challenger`, on one side, against `opponent`. `seconds` or `samples` is for the expert."""

    game: str
    challenger: Player
    opponent: Player
    seed: int = 0
    rules: Mapping[str, object] = field(default_factory=dict)
    seconds: float | None = None
    samples: int | None = None

    def check(self) -> None:
        """Refuses an unknown game or house rule."""
        if not isinstance(self.rules, Mapping):
            raise SetupError(f"Give the house rules by name, not {quote(self.rules)}.")
        variant_named(self.game).rules(self.rules)

    def check_players(self) -> None:
        """Refuses an unknown level, or a bot that will not load."""
        for player in self.challenger, self.opponent:
            maker_of(player, self.seconds, self.samples)

    def play(self, deals: int) -> MatchResult:
        """Plays the deals one after another. A `Run` plays them side by side."""
        check_deals(deals)
        return MatchResult(tuple(map(self.play_deal, range(deals))))

    def deal(self, number: int) -> tuple[Game, list[int]]:
        """The first hand of a new game, and the seed of each seat."""
        self.check()
        seats, rng = variant_named(self.game).seats, Random(f"{self.seed}/{number}")
        dealt = new_game(self.game, number % seats, **self.rules).deal(rng)
        return dealt, [rng.getrandbits(64) for _ in range(seats)]

    def play_deal(self, number: int) -> DealResult:
        """Plays one deal. Only the match and the number decide it, so any order or process will do."""
        dealt, seeds = self.deal(number)
        variant, turns = dealt.variant, []
        for side in range(variant.sides):
            players = [
                self.challenger if variant.side_of(s) == side else self.opponent for s in range(len(seeds))
            ]
            game = self._play_watched(dealt, players, seeds, number)
            tricks, points = game.tricks, game.scores
            turns.append((tricks[side], _lead(tricks, side), points[side], _lead(points, side)))
        return DealResult(*map(fmean, zip(*turns, strict=True)))

    def _play_watched(self, game: Game, players: list[Player], seeds: list[int], number: int) -> Game:
        makers = [maker_of(player, self.seconds, self.samples) for player in players]
        bots: dict[int, Chooser] = {}
        while (seat := game.turn) is not None:
            who = f"Deal {number + 1}: {name_of(players[seat])}, in seat {seat},"
            try:
                if seat not in bots:
                    bots[seat] = makers[seat](seeds[seat])
                move = bots[seat].choose(game.view(seat))
            except (Exception, SystemExit) as error:
                raise BotFaultError(f"{who} failed with {describe(error)}.", dumps(game)) from None
            try:
                game = game.after(move)
            except OddtrickError as error:
                raise BotFaultError(
                    f"{who} made the illegal move {quote(move)}. {error}", dumps(game)
                ) from None
        return game


def check_deals(deals: int) -> None:
    if type(deals) is not int or not 1 <= deals <= MOST_DEALS:
        raise SetupError(
            f"A match needs a whole number of deals, from 1 to {MOST_DEALS:,}, not {quote(deals)}."
        )


def play_hand(game: Game, bots: Sequence[Chooser]) -> Game:
    """The game after these bots, by seat, have finished the hand in play."""
    while (seat := game.turn) is not None:
        game = game.after(bots[seat].choose(game.view(seat)))
    return game


def _lead(figures: Sequence[int], side: int) -> float:
    return figures[side] - (sum(figures) - figures[side]) / (len(figures) - 1)
