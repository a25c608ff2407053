"""Choosing a card to play or to put away."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.imagining import Imagination
from oddtrick.bots.expert.race import Gap, Race, Verdict
from oddtrick.bots.expert.stakes import Stakes
from oddtrick.bots.expert.thought import Thought
from oddtrick.bots.heuristics.habits import habits_shown
from oddtrick.bots.heuristics.jokers import spends_joker
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import advise
from oddtrick.rules import Card, Discard
from oddtrick.rules.scoring import Outcome
from oddtrick.solver import SearchStoppedError
from oddtrick.solver.api import card_play
from oddtrick.solver.closed import Tricks
from oddtrick.solver.engine import thread_solver

# One sample is this many deals played out with closed cards, and about as long again for solving others.
_DEALS, _NODES = 48, 6000
_NODES_FOR_ONE_DEAL, _NODES_TO_SET_UP = 60_000, 60
_NODES_FOR_A_KNOWN_DEAL = 2_000_000

_UNUSUAL = 0.01
"""In tricks: what a card must gain to be played in place of a club player's."""


def choose_card(thought: Thought) -> Verdict:
    position, expertise, view = thought.position, thought.expertise, thought.position.view
    if len(position.moves) == 1 or (spends_joker(position.moves[0]) and not position.trump):
        return Verdict(position.moves[-1])
    if tricks := known_tricks(thought):
        # Of the best cards, a club player's or else the least.
        usual = advise(view).move
        return Verdict(max(position.cards, key=lambda c: (tricks[c], c is usual, -position.strength(c))))
    imagination = thought.imagine()
    options = imagination.worlds.options()
    card = next(iter(options))
    if len(options) > 1:
        race = Race(_handicaps(position, expertise, options), _open_share(thought))
        for _ in _samples(race, imagination, thought):
            race.drop_the_beaten()
            if len(race.runners) == 1:
                break
        card = race.leader()
    return Verdict(card if card in position.moves else Discard.of(card))


def compare_cards(thought: Thought, one: Card, other: Card) -> Gap:
    if tricks := known_tricks(thought):
        return Gap(tricks[one] - tricks[other], 0)
    race = Race({one: 0.0, other: 0.0}, _open_share(thought))
    for _ in _samples(race, thought.imagine(), thought):
        pass
    return race.gap(one, other)


def forecast_card(thought: Thought, card: Card) -> Counter[Outcome]:
    view, expertise, imagination = thought.position.view, thought.expertise, thought.imagine()
    outcomes: list[Outcome] = []

    def number_of(tricks: Tricks) -> int:
        outcomes.append(expertise.outcome(view, tricks))
        return len(outcomes) - 1

    imagination.worlds.value(number_of, view.variant.total_tricks(view.rules))
    seen: Counter[Outcome] = Counter()
    for number in thought.allowance.samples():
        imagination.begin_sample(number)
        seen.update(outcomes[int(imagination.worlds.play_out([card], 1)[0])] for _ in range(_DEALS))
    return seen


def known_tricks(thought: Thought) -> dict[Card, int] | None:
    """Where every card is known, and there is time: the exact tricks to come after each."""
    view, solver = thought.position.view, thread_solver()
    if not thought.expertise.is_open(view):
        return None
    solver.clear()
    play = card_play(view.sample(thought.rng))
    try:
        return solver.tricks_by_card(play, _NODES_FOR_A_KNOWN_DEAL, thought.allowance.seconds_left())
    except SearchStoppedError:
        return None


def _open_share(thought: Thought) -> float:
    if not thought.expertise.can_solve(thought.position.view):
        return 0
    return thought.expertise.open_share if thought.method.open_share is None else thought.method.open_share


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


def _samples(race: Race[Card], imagination: Imagination, thought: Thought) -> Iterator[None]:
    """Adds one sample after another to the race, for as long as is allowed."""
    position, expertise, allowance = thought.position, thought.expertise, thought.allowance
    view, worlds, solver = position.view, imagination.worlds, thread_solver()
    stakes, total = Stakes(view, expertise.tempo), view.variant.total_tricks(view.rules)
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
        yield
