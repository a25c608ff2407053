"""Judges one move from the mover's view alone, so that it cannot know how the cards lay, or blame luck."""

import math
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from oddtrick.bots.heuristics.habits import wastes_a_card
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import hints
from oddtrick.coach.games import COACHES
from oddtrick.coach.reviewing.even_layouts import even_lead
from oddtrick.rules import Card, Game, Move, View
from oddtrick.rules.moves import card_of
from oddtrick.solver import is_compiled

if TYPE_CHECKING:
    from oddtrick.bots.expert import ExpertBot, Gap


class _Budget(NamedTuple):
    """The work of each part of a judgement."""

    choosing_a_card: float
    choosing_a_call: float
    rounds: tuple[float, ...]
    """The rounds of a comparison. Few moves need more than the first two."""
    counting_sets: float


_SAMPLES = _Budget(10, 24, (8, 12, 24, 48), 16)
_SHARES_OF_TIME = _Budget(0.45, 0.45, (0.55,), 0.1)
_LEAD_ON_EVEN_LAYOUTS, _SECONDS_FOR_LAYOUTS = 0.08, 0.1
"""The tricks that a card must gain by counting alone, and the least time limit with room to check that."""
_LONG_SHOT, _NEEDLESS_SETS = 0.8, 0.3
"""A bid is reckless if it is set this often when it stands, and in this many more of all the deals."""


class Judgement(NamedTuple):
    """Any move that was clearly better on what the player knew, about what it gains in tricks, and why."""

    better: Move | None
    gain: float
    reason: str | None = None


def judge(view: View, played: Move, seconds: float | None = None) -> Judgement | None:
    """Returns `None` for the expert's own move. With no `seconds` the work is fixed, and so is the answer."""
    if len(view.legal_moves) == 1 or not is_compiled():
        return None
    trial = _Trial(view, played, seconds)
    best = trial.experts_move()
    if best is played:
        return None
    judgement = trial.against(best)
    if not judgement.better:
        return judgement
    # The coach must agree with itself: it never blames its own hint, and offers that move where it can.
    hinted = hints.hinted_move(view, seconds)
    if hinted is played or played in _hinted_group(view, seconds):
        return None
    if hinted is not best and (other := trial.against(hinted)).better:
        judgement = other
    return explained(view, played, judgement, seconds)


def explained(view: View, played: Move, judgement: Judgement, seconds: float | None = None) -> Judgement:
    """The judgement with its reason. One from a link may name any move, and an impossible one is dropped."""
    better = judgement.better
    if better is None or better is played or better not in view.legal_moves:
        return Judgement(None, judgement.gain)
    return judgement._replace(reason=hints.why_better(view, better, played, seconds))


def _hinted_group(view: View, seconds: float | None) -> tuple[Move, ...]:
    """What the hint gave at the start of a choice of several moves, such as a discard."""
    if view.phase not in COACHES[view.game].grouped_choices:
        return ()
    # The seat's own view comes out the same whichever deal stands in for the real one.
    sampled = view.sample(Random(0)).in_play
    assert sampled is not None
    game, moves = Game(view.sheet).deal(**view.variant.write_deal(sampled.deal)), iter(sampled.moves)
    while game.phase != view.phase:
        game = game.after(next(moves))
    return _hint_in_full(game.view(view.seat), seconds)[0]


_hint_in_full = lru_cache(maxsize=1)(hints.hint_in_full)
"""Each move of a group asks for the same hint."""


class _Trial:
    """Weighs the move that was played against others."""

    def __init__(self, view: View, played: Move, seconds: float | None) -> None:
        from oddtrick.bots.expert.games import EXPERTISE

        self._view, self._played, self._seconds = view, played, seconds
        self._budget = _SAMPLES if seconds is None else _SHARES_OF_TIME
        self._expertise = EXPERTISE[view.game]
        self._clear = self._expertise.clear_gain
        # A player can see that a card is wasted without any guessing, so a smaller loss makes it a mistake.
        self._is_wasted = isinstance(played, Card) and wastes_a_card(Position(view), played)
        self._enough = self._clear / 2 if self._is_wasted else self._clear

    def experts_move(self) -> Move:
        work = self._budget.choosing_a_card if card_of(self._played) else self._budget.choosing_a_call
        return self._expert(0, work).choose(self._view)

    def _expert(self, seed: int, work: float) -> "ExpertBot":
        from oddtrick.bots.expert import ExpertBot

        if self._seconds is None:
            return ExpertBot(seed, samples=int(work))
        # In CPU time, or on a busy machine it would see too little to find any mistake.
        return ExpertBot(seed, seconds=work * self._seconds, in_cpu_time=True)

    def against(self, other: Move) -> Judgement:
        lead, doubt = self._gap(other)
        if lead >= self._enough and lead - doubt > self._clear / 4 and self._holds_on_even_layouts(other):
            return Judgement(other, lead * self._worth_of_a_trick())
        if not card_of(other) and lead > -self._clear and self._is_reckless_beside(other):
            return Judgement(other, max(lead, self._clear))
        return Judgement(None, max(lead, 0) * self._worth_of_a_trick())

    def _gap(self, other: Move) -> "Gap":
        """Goes on while the loss looks large but is uncertain.

        The deals are fresh, since the best of many moves looks better than it is on those that picked it.
        """
        from oddtrick.bots.expert import Gap

        total = variance = done = 0.0
        for seed, work in enumerate(self._budget.rounds, 1):
            lead, doubt = self._expert(seed, work).compare(self._view, other, self._played)
            total, variance, done = total + work * lead, variance + (work * doubt) ** 2, done + work
            lead, doubt = total / done, math.sqrt(variance) / done
            is_small = lead + doubt / 2 < self._enough
            is_sure = lead - doubt / 2 >= self._enough and lead - doubt > self._clear / 4
            if is_small or is_sure:
                break
        return Gap(lead, doubt)

    def _is_reckless_beside(self, other: Move) -> bool:
        """A hopeless bid can look fair on the score, since the deals have others outbid it and come to grief.

        Nobody should count on that, unless the game is lost otherwise, when a set has no extra cost.
        """
        stands, fails = self._contracts_after(self._played)
        if fails < max(_LONG_SHOT * stands, _NEEDLESS_SETS):
            return False
        return fails - self._contracts_after(other)[1] >= _NEEDLESS_SETS

    def _contracts_after(self, call: Move) -> tuple[float, float]:
        """The shares of the deals in which the seat has the contract, and in which it pays for a set."""
        view, outcomes = self._view, self._expert(0, self._budget.counting_sets).forecast(self._view, call)
        stands = sum(times for outcome, times in outcomes.items() if outcome.declarer == view.seat)
        fails = sum(times for outcome, times in outcomes.items() if self._expertise.extra_cost(view, outcome))
        return stands / outcomes.total(), fails / outcomes.total()

    def _holds_on_even_layouts(self, other: Move) -> bool:
        played, is_hurried = self._played, self._seconds is not None and self._seconds < _SECONDS_FOR_LAYOUTS
        if not (isinstance(played, Card) and isinstance(other, Card)) or self._is_wasted or is_hurried:
            return True
        if self._expertise.is_open(self._view):
            return True
        lead = even_lead(self._view, other, played, self._worths.__getitem__)
        return lead is None or lead > _LEAD_ON_EVEN_LAYOUTS * self._worth_of_a_trick()

    def _worth_of_a_trick(self) -> float:
        """Scales a card's gain where only a clean sweep scores, as in a bid of seven.

        The expert's trick is an average one, which is then worth next to nothing, so gains run to hundreds.
        """
        if not card_of(self._played):
            return 1
        worths = self._worths
        share = (worths[-2] - worths[1]) / (worths[-1] - worths[0])
        return share if share < 0.5 else 1

    @cached_property
    def _worths(self) -> list[float]:
        """What each number of tricks is worth to the mover's side at this score, in average tricks."""
        from oddtrick.bots.expert.utility import Utility

        view, expertise = self._view, self._expertise
        assert view.seat is not None
        total, side = view.variant.total_tricks(view.rules), view.variant.side_of(view.seat)
        if view.variant.sides != 2:
            return list(range(total + 1))
        utility = Utility(view, expertise.score_model(view.rules))
        shares = ((total - won, won) if side else (won, total - won) for won in range(total + 1))
        games = [utility.of(expertise.outcome(view, tricks)) for tricks in shares]
        return [total * each / (games[-1] - games[0]) for each in games]
