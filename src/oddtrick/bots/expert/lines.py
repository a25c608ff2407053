"""Shows how the hand goes on after each of a few cards, so that the coach can say what differs."""

from collections.abc import Sequence

from oddtrick.bots.expert.context import SearchContext
from oddtrick.rules import Card, Game
from oddtrick.solver import solve_moves

_DEALS = 32

Line = Sequence[Card]
"""The cards that are played after one, to the end of the hand."""


def lines_after(context: SearchContext, cards: Sequence[Card]) -> list[list[Line]]:
    """Each card's lines in the same sampled deals. If every card is known, its one line of best play."""
    view = context.position.view
    if context.expertise.is_open(view):
        return [[_best_play(view.sample(context.rng).after(card))] for card in cards]
    sampler, by_deal = context.sampler(), []
    for number in context.budget.samples():
        sampler.begin_sample(number)
        by_deal += [sampler.deals.lines(cards) for _ in range(context.budget.scaled(_DEALS))]
    return [list(lines) for lines in zip(*by_deal, strict=True)]


def _best_play(game: Game) -> Line:
    line = []
    while game.turn is not None:
        tricks = solve_moves(game)
        line.append(max(reversed(tricks), key=tricks.__getitem__))
        game = game.after(line[-1])
    return line
