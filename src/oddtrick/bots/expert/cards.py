"""Choosing a card to play or to put away."""

from functools import cache
from random import Random

from oddtrick.bots.expert.allowance import Allowance
from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.imagining import Imagination
from oddtrick.bots.expert.method import Method
from oddtrick.bots.expert.race import Race, Verdict
from oddtrick.bots.expert.stakes import Stakes
from oddtrick.bots.habits import habits_shown
from oddtrick.bots.jokers import spends_joker
from oddtrick.bots.medium import advise
from oddtrick.bots.position import Position
from oddtrick.rules import Card, Discard, Move
from oddtrick.solver import SearchStoppedError
from oddtrick.solver.closed import Tricks
from oddtrick.solver.engine import thread_solver
from oddtrick.solver.solving import card_play

# One sample is this many deals played out with closed cards, and about as long again for solving others.
_DEALS, _NODES = 48, 6000
_NODES_FOR_ONE_DEAL, _NODES_TO_SET_UP = 60_000, 60
_NODES_FOR_A_KNOWN_DEAL = 2_000_000

_UNUSUAL = 0.01
"""In tricks: what a card must gain to be played in place of a club player's."""


def choose_card(
    position: Position, expertise: Expertise, method: Method, allowance: Allowance, rng: Random
) -> Verdict:
    view = position.view
    if len(position.moves) == 1 or (spends_joker(position.moves[0]) and not position.trump):
        return Verdict(position.moves[-1])
    if expertise.is_open(view) and (card := _exact_card(position, allowance, rng)):
        return Verdict(card)
    imagination = Imagination(view, expertise, method.infers, rng)
    options = imagination.worlds.options()
    card = next(iter(options))
    if len(options) > 1:
        share = expertise.open_share if method.open_share is None else method.open_share
        race = Race(_handicaps(position, expertise, options), share if expertise.can_solve(view) else 0)
        card = _run(race, imagination, position, expertise, allowance)
    return Verdict(card if card in position.moves else Discard.of(card))


def _handicaps(
    position: Position, expertise: Expertise, options: dict[Card, list[Card]]
) -> dict[Card, float]:
    if not position.cards:
        return dict.fromkeys(options, 0)
    usual, declarer = advise(position.view).move, expertise.terms(position.view).declarer
    return {
        card: _UNUSUAL * (usual not in equals)
        + expertise.habit_worth * (not all(habits_shown(position, declarer, card).values()))
        for card, equals in options.items()
    }


def _run(
    race: Race[Card], imagination: Imagination, position: Position, expertise: Expertise, allowance: Allowance
) -> Card:
    view, worlds, solver = position.view, imagination.worlds, thread_solver()
    stakes, total = Stakes(view, expertise.tempo), expertise.total_tricks(view)
    side, sides = view.variant.side_of(position.seat), view.variant.sides

    def in_games(tricks: Tricks) -> float:
        return stakes.worth(expertise.outcome(view, tricks))

    @cache
    def with_tricks(ours: int) -> float:
        """The solver counts one side's tricks alone, so the others share the rest."""
        theirs = [(total - ours + other) // (sides - 1) for other in range(sides - 1)]
        return in_games((*theirs[:side], ours, *theirs[side:]))

    a_trick = (with_tricks(total - 1) - with_tricks(1)) / (total - 2)
    worlds.value(lambda tricks: in_games(tricks) / a_trick, total)
    solver.clear()  # what an earlier move left there would change how far a budget of nodes goes
    credit = 0
    for number in allowance.samples():
        imagination.begin_sample(number)
        race.add(worlds.play_out(race.runners, allowance.scaled(_DEALS)))
        credit += allowance.scaled(_NODES)
        while race.open_share and credit > 0:
            tricks = worlds.solve(solver, race.runners, _NODES_FOR_ONE_DEAL, allowance.seconds_left())
            credit -= solver.nodes + _NODES_TO_SET_UP * len(race.runners)
            if tricks is None:
                break
            race.add([with_tricks(won) / a_trick for won in tricks], is_open=True)
        race.drop_the_beaten()
        if len(race.runners) == 1:
            break
    return race.leader()


def _exact_card(position: Position, allowance: Allowance, rng: Random) -> Move | None:
    """Where every card is known: of the best cards, a club player's or else the least."""
    solver, seconds = thread_solver(), allowance.seconds_left()
    solver.clear()
    try:
        tricks = solver.tricks_by_card(card_play(position.view.sample(rng)), _NODES_FOR_A_KNOWN_DEAL, seconds)
    except SearchStoppedError:
        return None
    usual = advise(position.view).move
    return max(position.cards, key=lambda card: (tricks[card], card is usual, -position.strength(card)))
