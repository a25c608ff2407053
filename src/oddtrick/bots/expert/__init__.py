"""The expert, which searches deals that fit its view. Importing this needs the compiled solver."""

from oddtrick.bots.base import DEFAULT_SECONDS, Bot, check_turn
from oddtrick.bots.expert.allowance import DEFAULT_SAMPLES, Allowance
from oddtrick.bots.expert.calls import choose_call
from oddtrick.bots.expert.cards import choose_card
from oddtrick.bots.expert.games import EXPERTISE
from oddtrick.bots.expert.method import Method
from oddtrick.bots.expert.race import Verdict
from oddtrick.bots.position import Position
from oddtrick.rules import Card, Discard, Move, View
from oddtrick.solver.closed import load_policies

__all__ = ["ExpertBot", "Method", "Verdict"]


class ExpertBot(Bot):
    """Its allowance for a move is `seconds`, or else `samples`. Given only a seed, it is `samples`."""

    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        samples: int | None = None,
        method: Method | None = None,
    ) -> None:
        super().__init__(seed)
        if seconds is None and samples is None and seed is None:
            seconds = DEFAULT_SECONDS
        self.seconds, self.samples, self.method = seconds, samples or DEFAULT_SAMPLES, method or Method()
        load_policies()

    def consider(self, view: View) -> Verdict:
        """The move, and the figures behind it."""
        allowance = Allowance(self.seconds, self.samples)
        check_turn(view)
        choose = choose_card if isinstance(view.legal_moves[0], Card | Discard) else choose_call
        return choose(Position(view), EXPERTISE[view.game], self.method, allowance, self.rng)

    def _decide(self, view: View) -> Move:
        return self.consider(view).move
