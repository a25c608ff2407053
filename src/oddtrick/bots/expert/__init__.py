"""The expert, which searches deals that fit its view. Importing this needs the compiled solver."""

from collections import Counter
from collections.abc import Sequence

from oddtrick.bots.base import DEFAULT_SECONDS, Bot, check_turn
from oddtrick.bots.expert.budget import DEFAULT_SAMPLES, SearchBudget
from oddtrick.bots.expert.calls import CallSearch, choose_call, compare_calls, forecast_call, search_calls
from oddtrick.bots.expert.cards import choose_card, compare_cards, forecast_card
from oddtrick.bots.expert.comparison import Gap, Verdict
from oddtrick.bots.expert.context import Method, SearchContext
from oddtrick.bots.expert.games import EXPERTISE
from oddtrick.bots.expert.lines import Line, lines_after
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, View
from oddtrick.rules.moves import card_of
from oddtrick.rules.scoring import Outcome
from oddtrick.solver.weights import SHIPPED, Weights

__all__ = ["ExpertBot", "Gap", "Method", "Verdict", "Weights"]


class ExpertBot(Bot):
    """The `expert` bot. Its budget for a move is `seconds`, or else `samples`, as with a seed alone."""

    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        samples: int | None = None,
        method: Method | None = None,
        in_cpu_time: bool = False,
        weights: Weights = SHIPPED,
    ) -> None:
        super().__init__(seed)
        if seconds is None and samples is None and seed is None:
            seconds = DEFAULT_SECONDS
        self.seconds, self.samples, self.method = seconds, samples or DEFAULT_SAMPLES, method or Method()
        self.in_cpu_time, self.weights = in_cpu_time, weights
        weights.unpack()

    def consider(self, view: View) -> Verdict:
        """Returns the move that `choose` would make, with the figures behind it."""
        context = self._context(view)
        return (choose_card if card_of(view.legal_moves[0]) else choose_call)(context)

    def compare(self, view: View, one: Move, other: Move) -> Gap:
        """How much better one legal move is than another, on what the seat knows."""
        first, second = card_of(one), card_of(other)
        context = self._context(view)
        return (
            compare_cards(context, first, second) if first and second else compare_calls(context, one, other)
        )

    def forecast(self, view: View, move: Move) -> Counter[Outcome]:
        """How often each result follows a legal move, in deals that fit the view."""
        card, context = card_of(move), self._context(view)
        return forecast_card(context, card) if card else forecast_call(context, move)

    def search_calls(self, view: View) -> CallSearch:
        """Returns the call that `choose` would make, with those that came near it."""
        return search_calls(self._context(view))

    def glance(self, view: View) -> list[list[Card]]:
        """The seat's cards in groups of equals, with the best at a glance first."""
        options = self._context(view).sampler().deals.options().values()
        return [option.equals for option in sorted(options, key=lambda option: -option.score)]

    def lines(self, view: View, cards: Sequence[Card]) -> list[list[Line]]:
        """How the hand goes on after each of these cards, in the same deals that fit the view."""
        return lines_after(self._context(view), cards)

    def _decide(self, view: View) -> Move:
        return self.consider(view).move

    def _context(self, view: View) -> SearchContext:
        budget = SearchBudget(self.seconds, self.samples, self.in_cpu_time)
        check_turn(view)
        return SearchContext(
            budget, Position(view), EXPERTISE[view.game], self.method, self.rng, self.weights
        )
