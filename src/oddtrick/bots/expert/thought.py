"""All that the expert has to go on for one decision."""

from random import Random
from typing import NamedTuple

from oddtrick.bots.expert.allowance import Allowance
from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.imagining import Imagination
from oddtrick.bots.heuristics.position import Position


class Method(NamedTuple):
    """What can be varied in its method, so that `benchmarks/methods.py` can weigh it."""

    open_share: float | None = None
    """How much solved deals count, against deals played with closed cards. `None` is the game's own share."""


class Thought(NamedTuple):
    allowance: Allowance
    position: Position
    expertise: Expertise
    method: Method
    rng: Random

    def imagine(self) -> Imagination:
        return Imagination(self.position.view, self.expertise, self.rng)
