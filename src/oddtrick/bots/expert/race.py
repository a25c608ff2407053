"""Moves tried side by side on the same deals. One that is clearly behind drops out, which saves time."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from oddtrick.rules import Move
from oddtrick.rules.scoring import Outcome

Runner = TypeVar("Runner", bound=Move)

_FEWEST_SAMPLES = 5
_NOT_WORTH_FINDING = 0.004
_SOLVED_DEALS_FOR_HALF_SHARE = 25


class Verdict(NamedTuple):
    move: Move
    outcomes: Mapping[Outcome, int] = Counter()
    """For a move before the play: how often each result followed it, in the deals that were imagined."""


class Gap(NamedTuple):
    """In tricks. The truth is very likely within `doubt` of `lead`."""

    lead: float
    doubt: float


class Race(Generic[Runner]):
    """All figures are in tricks. A move wins only if it beats the others by more than its handicap."""

    def __init__(self, handicaps: Mapping[Runner, float], open_share: float = 0) -> None:
        self.runners = list(handicaps)
        self._handicaps, self.open_share = handicaps, open_share
        self._closed: dict[Runner, list[float]] = {runner: [] for runner in handicaps}
        self._open: dict[Runner, list[float]] = {runner: [] for runner in handicaps}

    def add(self, worths: Sequence[float], is_open: bool = False) -> None:
        """Each runner's mean over one batch of deals, or its worth in one that was solved."""
        for runner, worth in zip(self.runners, worths, strict=True):
            (self._open if is_open else self._closed)[runner].append(worth)

    def leader(self) -> Runner:
        def standing(runner: Runner) -> float:
            return (
                sum(share * sum(t[runner]) / len(t[runner]) for share, t in tallies) - self._handicaps[runner]
            )

        tallies = self._tallies()
        return max(self.runners, key=standing)

    def drop_the_beaten(self) -> None:
        samples = len(self._closed[self.runners[0]])
        # Looking less often as it goes on keeps the looking cheap.
        if samples < _FEWEST_SAMPLES or samples % (1 + samples // 10):
            return
        leader = self.leader()
        self.runners = [r for r in self.runners if r is leader or self._hope(r, leader) > _NOT_WORTH_FINDING]

    def gap(self, runner: Runner, other: Runner) -> Gap:
        """How far one runner is ahead of another, without their handicaps."""
        lead = variance = 0.0
        for share, tally in self._tallies():
            gaps = [a - b for a, b in zip(tally[runner], tally[other], strict=True)]
            mean = sum(gaps) / len(gaps)
            lead += share * mean
            # One large gap is allowed for that has not been seen, since a few deals may all agree by chance.
            unseen = 1 if tally is self._open else 0.001
            variance += share**2 * (sum((gap - mean) ** 2 for gap in gaps) + unseen) / len(gaps) ** 2
        samples = len(self._closed[runner])
        return Gap(lead, (2.3 + 10 / samples) * math.sqrt(variance) if samples > 2 else math.inf)

    def _hope(self, runner: Runner, leader: Runner) -> float:
        """The most by which a runner may really be ahead of the leader."""
        return sum(self.gap(runner, leader)) + self._handicaps[leader] - self._handicaps[runner]

    def _tallies(self) -> list[tuple[float, dict[Runner, list[float]]]]:
        """A few solved deals are mostly noise, so they come into their share as they grow in number."""
        solved = len(self._open[self.runners[0]])
        share = self.open_share * solved / (solved + _SOLVED_DEALS_FOR_HALF_SHARE)
        return [(part, tally) for part, tally in ((1 - share, self._closed), (share, self._open)) if part]
