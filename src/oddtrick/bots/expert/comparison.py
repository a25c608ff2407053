"""Compares moves on the same sampled deals, and saves time by dropping any that is clearly behind."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from oddtrick.bots.float_sum import float_sum
from oddtrick.rules import Move
from oddtrick.rules.scoring import Outcome

Candidate = TypeVar("Candidate", bound=Move)

_FEWEST_SAMPLES = 5
_NEGLIGIBLE_LEAD = 0.004
_SOLVED_DEALS_FOR_HALF_SHARE = 25


class Verdict(NamedTuple):
    """The move that the expert chose, with what it expects of it."""

    move: Move
    outcomes: Mapping[Outcome, int] = Counter()
    """How often each result followed the move in the sampled deals, if it comes before the play."""


class Gap(NamedTuple):
    """One move's lead over another, in tricks. The truth is very likely within `doubt` of `lead`."""

    lead: float
    doubt: float


class Standing(NamedTuple):
    """How a move stands before the search."""

    penalty: float = 0
    """The tricks by which it must lead to be chosen."""
    is_odd: bool = False
    """Whether it must also lead beyond doubt, so that noise alone never chooses it."""
    guess: float = 0
    """Its worth at a glance, in tricks, which counts until the samples outweigh it."""


class MoveComparison(Generic[Candidate]):
    """Tallies candidate moves, in tricks. `guess_weight` is the samples that a guess is as good as."""

    def __init__(
        self, standings: Mapping[Candidate, Standing], open_share: float = 0, guess_weight: float = 0
    ) -> None:
        self.candidates = list(standings)
        self._standings, self.open_share, self._guess_weight = standings, open_share, guess_weight
        self._closed: dict[Candidate, list[float]] = {candidate: [] for candidate in standings}
        self._open: dict[Candidate, list[float]] = {candidate: [] for candidate in standings}

    def add(self, worths: Sequence[float], is_open: bool = False) -> None:
        """Records each candidate's mean over one batch of deals, or its worth in one that was solved."""
        for candidate, worth in zip(self.candidates, worths, strict=True):
            (self._open if is_open else self._closed)[candidate].append(worth)

    def best(self) -> Candidate:
        ranked = sorted(self.candidates, key=self._score, reverse=True)
        plain = next((candidate for candidate in ranked if not self._standings[candidate].is_odd), None)
        return next(each for each in ranked if plain in (None, each) or self._is_beyond_doubt(each, plain))

    def behind_the_best(self) -> dict[Candidate, Gap]:
        """The best's lead over each candidate that is left, with their penalties, nearest first."""
        best = self.best()
        return {
            each: Gap(self._score(best) - self._score(each), self.gap(best, each).doubt)
            for each in sorted(self.candidates, key=self._score, reverse=True)
        }

    def _is_beyond_doubt(self, candidate: Candidate, other: Candidate | None) -> bool:
        assert other is not None
        lead, doubt = self.gap(candidate, other)
        return lead > doubt

    def _score(self, candidate: Candidate) -> float:
        penalty, _, guess = self._standings[candidate]
        found = float_sum(share * float_sum(t[candidate]) / len(t[candidate]) for share, t in self._tallies())
        trust = self._guess_weight / (self._guess_weight + len(self._closed[candidate]))
        return (1 - trust) * found + trust * guess - penalty

    def drop_beaten(self) -> None:
        samples = len(self._closed[self.candidates[0]])
        # Looking less often as it goes on keeps the looking cheap.
        if samples < _FEWEST_SAMPLES or samples % (1 + samples // 10):
            return
        best = self.best()
        self.candidates = [
            r for r in self.candidates if r is best or self._upper_bound(r, best) > _NEGLIGIBLE_LEAD
        ]

    def gap(self, candidate: Candidate, other: Candidate) -> Gap:
        """How far one candidate is ahead of another, without their penalties."""
        lead = variance = 0.0
        for share, tally in self._tallies():
            gaps = [a - b for a, b in zip(tally[candidate], tally[other], strict=True)]
            mean = float_sum(gaps) / len(gaps)
            lead += share * mean
            # One large gap is allowed for that has not been seen, since a few deals may all agree by chance.
            unseen = 1 if tally is self._open else 0.001
            variance += share**2 * (float_sum((gap - mean) ** 2 for gap in gaps) + unseen) / len(gaps) ** 2
        samples = len(self._closed[candidate])
        return Gap(lead, (2.3 + 10 / samples) * math.sqrt(variance) if samples > 2 else math.inf)

    def _upper_bound(self, candidate: Candidate, best: Candidate) -> float:
        """The most by which a candidate may really be ahead of the best."""
        return (
            sum(self.gap(candidate, best))
            + self._standings[best].penalty
            - self._standings[candidate].penalty
        )

    def _tallies(self) -> list[tuple[float, dict[Candidate, list[float]]]]:
        """A few solved deals are mostly noise, so they come into their share as they grow in number."""
        solved = len(self._open[self.candidates[0]])
        share = self.open_share * solved / (solved + _SOLVED_DEALS_FOR_HALF_SHARE)
        return [(part, tally) for part, tally in ((1 - share, self._closed), (share, self._open)) if part]
