"""Choosing a move that comes before the play: a bid, a contract or a swap."""

from collections import Counter
from random import Random
from statistics import fmean

from oddtrick.bots.expert.allowance import Allowance
from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.imagining import Imagination
from oddtrick.bots.expert.method import Method
from oddtrick.bots.expert.race import Race, Verdict
from oddtrick.bots.expert.stakes import Stakes
from oddtrick.bots.position import Position
from oddtrick.rules import Move
from oddtrick.rules.scoring import Outcome

_DEALS = 16
_TRICKS_IN_A_GAME = 12
"""Roughly, since a race is run in tricks."""


def choose_call(
    position: Position, expertise: Expertise, method: Method, allowance: Allowance, rng: Random
) -> Verdict:
    """Each candidate is followed to the end of the hand, with ordinary players making the later calls."""
    view = position.view
    foresight, stakes = expertise.foresight(position, rng), Stakes(view, expertise.tempo)
    imagination = Imagination(view, expertise, method.infers, rng)
    race = Race(dict.fromkeys(foresight.candidates, 0.0))
    outcomes: dict[Move, Counter[Outcome]] = {move: Counter() for move in race.runners}

    def worth(outcome: Outcome) -> float:
        return stakes.worth(outcome) - expertise.regret(view, outcome)

    for number in allowance.samples():
        imagination.begin_sample(number)
        deals = (imagination.worlds.next_deal() for _ in range(allowance.scaled(_DEALS)))
        by_move = list(zip(*(foresight.outcomes(race.runners, *deal) for deal in deals), strict=True))
        for move, results in zip(race.runners, by_move, strict=True):
            outcomes[move].update(results)
        race.add([_TRICKS_IN_A_GAME * fmean(map(worth, results)) for results in by_move])
        race.drop_the_beaten()
        if len(race.runners) == 1:
            break
    return Verdict(race.leader(), outcomes[race.leader()])
