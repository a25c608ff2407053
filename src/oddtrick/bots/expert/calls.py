"""The expert's search for a move that comes before the play: a bid, a contract or a swap.

Each is followed to the end of the hand, with ordinary players making the later calls.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from oddtrick.bots.expert.comparison import Gap, MoveComparison, Standing, Verdict
from oddtrick.bots.expert.context import SearchContext
from oddtrick.bots.expert.games.base import CallSimulator
from oddtrick.rules import Move
from oddtrick.rules.scoring import Outcome

_DEALS = 16
_TRICKS_IN_A_GAME = 12
"""A game's rough worth in tricks, which are the unit that moves are compared in."""


class CallSearch(NamedTuple):
    """All that the search for a call found."""

    best: Move
    behind: dict[Move, Gap]
    """How far each call that was not clearly beaten trails the best, nearest first."""
    outcomes: dict[Move, Counter[Outcome]]


def choose_call(context: SearchContext) -> Verdict:
    best, _, outcomes = search_calls(context)
    return Verdict(best, outcomes[best])


def search_calls(context: SearchContext) -> CallSearch:
    view, expertise = context.position.view, context.expertise
    simulator, utility = context.call_simulator(), context.utility()
    standings = simulator.standings
    comparison = MoveComparison(
        standings if context.method.keeps_habits else dict.fromkeys(standings, Standing())
    )
    outcomes: dict[Move, Counter[Outcome]] = {move: Counter() for move in comparison.candidates}

    def worth(outcome: Outcome) -> float:
        return _TRICKS_IN_A_GAME * (utility.of(outcome) - expertise.extra_cost(view, outcome))

    for by_move in _samples(comparison, simulator, context):
        for move, results in zip(comparison.candidates, by_move, strict=True):
            outcomes[move].update(results)
        comparison.add([fmean(map(worth, results)) for results in by_move])
        comparison.drop_beaten()
        if len(comparison.candidates) == 1:
            break
    return CallSearch(comparison.best(), comparison.behind_the_best(), outcomes)


def compare_calls(context: SearchContext, one: Move, other: Move) -> Gap:
    """Compares two calls by the score alone, leaving out `Expertise.extra_cost`."""
    comparison, utility = MoveComparison(dict.fromkeys((one, other), Standing())), context.utility()
    for by_move in _samples(comparison, context.call_simulator(), context):
        comparison.add([_TRICKS_IN_A_GAME * fmean(map(utility.of, results)) for results in by_move])
    return comparison.gap(one, other)


def forecast_call(context: SearchContext, move: Move) -> Counter[Outcome]:
    samples = _samples(MoveComparison({move: Standing()}), context.call_simulator(), context)
    return Counter(outcome for (results,) in samples for outcome in results)


def _samples(
    comparison: MoveComparison[Move], simulator: CallSimulator, context: SearchContext
) -> Iterator[list[Sequence[Outcome]]]:
    """Yields each remaining candidate's outcomes in one batch of deals after another."""
    sampler = context.sampler()
    for number in context.budget.samples():
        sampler.begin_sample(number)
        deals = (sampler.deals.next_deal() for _ in range(context.budget.scaled(_DEALS)))
        yield list(zip(*(simulator.outcomes(comparison.candidates, *deal) for deal in deals), strict=True))
