"""Bid Whist at an event: a round is a game, played to its end or until time is called."""

from functools import cached_property

from oddtrick.events.games.scoring import Scoring
from oddtrick.events.numbers import read_by_side
from oddtrick.events.rounds import Result
from oddtrick.events.tally import Tally
from oddtrick.rules.errors import SetupError
from oddtrick.rules.games import VARIANTS
from oddtrick.rules.games.bid.scoring import BOSTON, score_contract
from oddtrick.rules.moves import BIDS
from oddtrick.rules.wording import counted, signed

_MOST_POINTS, _MOST_BOSTONS = 999, 20
_MINUTES_A_GAME, _MINUTES_A_HAND = 25, 6


class BidScoring(Scoring):
    variant = VARIANTS["bid"]
    ranks_by_wins = True
    has_bostons = True
    offence = "Renege"
    total_title = "Difference"
    explanation = "Places go by games won, then by points scored minus points conceded, then by Bostons."

    @property
    def minutes(self) -> int:
        if self.rules["hands"]:
            return int(_MINUTES_A_HAND * self.rules["hands"])
        return 5 * max(2, round(_MINUTES_A_GAME * int(self.rules["target"]) / 7 / 5))

    def read_result(self, scores: object, bostons: object) -> Result:
        points = read_by_side("The score", scores, -_MOST_POINTS, _MOST_POINTS)
        # Clubs play to many targets, or only to the clock, so the game's default is not held against them.
        if "target" in self.chosen and self.rules["hands"] is None:
            self._check_reachable(points)
        sweeps = read_by_side("The Bostons", bostons, 0, _MOST_BOSTONS)
        self._check_bostons(points, sweeps)
        return Result(points, sweeps)

    def total(self, tally: Tally, credited: int) -> float:
        # One side's gain is the other's loss, so a round's mean is always 0.
        return tally.scored - tally.conceded

    @cached_property
    def _extremes(self) -> tuple[int, int]:
        """The least and the most that one hand can score."""
        books = (1, BOSTON - 1), (BOSTON, 0)
        points = [
            each for bid in BIDS for won in books for each in score_contract(bid, 0, won, self.rules).points
        ]
        return min(points), max(points)

    def _check_bostons(self, points: tuple[int, int], bostons: tuple[int, int]) -> None:
        """Where a set loses points, it can cancel a Boston, so then any score can have any number."""
        if (hands := self.rules["hands"]) and sum(bostons) > hands:
            raise SetupError(f"A game of {counted(hands, 'hand')} cannot have {sum(bostons)} Bostons.")
        if not any(bostons) or self._extremes[0] < 0:
            return
        for score, count in zip(points, bostons, strict=True):
            if count and score < count * self._least_for_boston:
                raise SetupError(
                    f"A side with {counted(count, 'Boston')} has at least "
                    f"{counted(count * self._least_for_boston, 'point')}, not {signed(score)}."
                )

    @cached_property
    def _least_for_boston(self) -> int:
        return min(score_contract(bid, 0, (BOSTON, 0), self.rules).points[0] for bid in BIDS)

    def _check_reachable(self, points: tuple[int, int]) -> None:
        target, (loss, gain) = self.rules["target"], self._extremes
        least, most = 1 - target + loss if loss else 0, target - 1 + gain
        for score in points:
            if not least <= score <= most:
                raise SetupError(
                    f"A game to {target} cannot end with {signed(score)}. "
                    f"A side's score can be from {signed(least)} to {most}."
                )
        if all(abs(score) >= target for score in points):
            raise SetupError(
                f"A game ends as soon as one side reaches {target} or {signed(-target)}, so both cannot have."
            )
