"""Moves that come before the play: a bid, a contract or a swap.

Each is followed to the end of the hand, with ordinary players making the later calls.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from oddtrick.bots.expert.games.base import Foresight
from oddtrick.bots.expert.race import Gap, Race, Verdict
from oddtrick.bots.expert.stakes import Stakes
from oddtrick.bots.expert.thought import Thought
from oddtrick.rules import Move
from oddtrick.rules.scoring import Outcome

_DEALS = 16
_TRICKS_IN_A_GAME = 12
"""Roughly, since a race is run in tricks."""


def choose_call(thought: Thought) -> Verdict:
    view, expertise = thought.position.view, thought.expertise
    foresight, stakes = expertise.foresight(thought.position, thought.rng), Stakes(view, expertise.tempo)
    race = Race(dict.fromkeys(foresight.candidates, 0.0))
    outcomes: dict[Move, Counter[Outcome]] = {move: Counter() for move in race.runners}

    def worth(outcome: Outcome) -> float:
        return _TRICKS_IN_A_GAME * (stakes.worth(outcome) - expertise.regret(view, outcome))

    for by_move in _samples(race, foresight, thought):
        for move, results in zip(race.runners, by_move, strict=True):
            outcomes[move].update(results)
        race.add([fmean(map(worth, results)) for results in by_move])
        race.drop_the_beaten()
        if len(race.runners) == 1:
            break
    return Verdict(race.leader(), outcomes[race.leader()])


def compare_calls(thought: Thought, one: Move, other: Move) -> Gap:
    """By the score alone."""
    race, stakes = Race({one: 0.0, other: 0.0}), Stakes(thought.position.view, thought.expertise.tempo)
    for by_move in _samples(race, thought.expertise.foresight(thought.position, thought.rng), thought):
        race.add([_TRICKS_IN_A_GAME * fmean(map(stakes.worth, results)) for results in by_move])
    return race.gap(one, other)


def forecast_call(thought: Thought, move: Move) -> Counter[Outcome]:
    samples = _samples(Race({move: 0.0}), thought.expertise.foresight(thought.position, thought.rng), thought)
    return Counter(outcome for (results,) in samples for outcome in results)


def _samples(race: Race[Move], foresight: Foresight, thought: Thought) -> Iterator[list[Sequence[Outcome]]]:
    """For each move still in the race, what it came to in one more batch of deals."""
    imagination = thought.imagine()
    for number in thought.allowance.samples():
        imagination.begin_sample(number)
        deals = (imagination.worlds.next_deal() for _ in range(thought.allowance.scaled(_DEALS)))
        yield list(zip(*(foresight.outcomes(race.runners, *deal) for deal in deals), strict=True))
