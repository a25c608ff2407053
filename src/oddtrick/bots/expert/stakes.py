"""What the result of a hand is worth: above all, the chance of winning the game afterwards."""

import math
from statistics import fmean
from typing import NamedTuple

from oddtrick.rules import View
from oddtrick.rules.scoring import Outcome, ScoreSheet

_A_POINT, _A_TRICK = 0.01, 0.001
"""In games. With the game as good as settled, or a contract lost, these still ask for good play."""


class Tempo(NamedTuple):
    """How a game's score moves in a hand, in points."""

    pace: float
    """Towards the end of the game."""
    swing: float
    """The standard deviation of one side's gain on another."""


class Stakes:
    def __init__(self, view: View, tempo: Tempo) -> None:
        assert view.seat is not None
        self._sheet, self._side, self._tempo = view.sheet, view.variant.side_of(view.seat), tempo
        self._known: dict[Outcome, float] = {}

    def worth(self, outcome: Outcome) -> float:
        """In games."""
        if outcome not in self._known:
            sheet, side = self._sheet.after(outcome), self._side
            points = sheet.rows[-1].score.points
            lead = points[side] - (sum(points) - points[side]) / (len(points) - 1)
            self._known[outcome] = self._chance(sheet) + _A_POINT * lead + _A_TRICK * outcome.tricks[side]
        return self._known[outcome]

    def _chance(self, sheet: ScoreSheet) -> float:
        """The rest of the game is taken for a random walk."""
        if sheet.winners:
            return (self._side in sheet.winners) / len(sheet.winners)
        if sheet.rules["hands"] is None:
            hands_left = (sheet.rules["target"] - fmean(map(abs, sheet.scores))) / self._tempo.pace
        else:
            hands_left = sheet.rules["hands"] - len(sheet.rows)
        # 1.7 makes the logistic curve match the normal one.
        steepness = 1.7 / (self._tempo.swing * math.sqrt(max(hands_left, 1)))
        odds = [math.exp(steepness * (score - max(sheet.scores))) for score in sheet.scores]
        return odds[self._side] / sum(odds)
