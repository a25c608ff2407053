"""Examples for fitting the solver's move ordering: choices met in real searches, and what each card costs."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from oddtrick.rules import Suit
from oddtrick.rules.moves import DECK, JOKERS
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.encoding import Position, encode
from oddtrick.solver.engine import compiled

KINDS = ("four players with trumps", "four players in no-trump", "three players", "two players")
NODES_BETWEEN_LOOKS = (300, 300, 150, 40)
MOST_LOOKS = 100
MOST_NODES = 15_000
CHEAP_TRICKS = (7, 7, 8, 13)
"""Each trick more than this costs about three times as much to try, so a third as many of those are kept."""


class Trial(NamedTuple):
    """One card, searched with an empty table."""

    succeeds: bool
    nodes: int
    ranks: int


class Choice(NamedTuple):
    position: Position
    need: int
    trials: dict[int, Trial]


@cache
def kernel() -> Any:
    return compiled.Kernel(frozenset())


def random_deal(kind: int, size: int, rng: random.Random) -> Position:
    seats = (4, 4, 3, 2)[kind]
    has_jokers = seats == 4 and rng.random() < 0.25
    deck = [*DECK, *JOKERS] if has_jokers else list(DECK)
    size = min(size, 12) if has_jokers else size
    rng.shuffle(deck)
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(seats))
    play = CardPlay.begin(trick_rules(None if kind == 1 else Suit.SPADES), hands, 0, (0, 0))
    return encode(play)[0]._replace(leader=rng.randrange(seats))


def choices_met(deal: Position, kind: int, rng: random.Random) -> Iterator[tuple[Position, int]]:
    """Stops a search now and then to see where it is, so choices are met in proportion to what they cost."""
    kernel().clear()
    for look in range(MOST_LOOKS):
        kernel().set_up(deal, nodes=rng.randint(1, 2 * NODES_BETWEEN_LOOKS[kind] * (1 + look // 10)))
        kernel().tricks([0])
        if not kernel().stopped:
            return
        for hands, jokers, leader, cards, need in kernel().stopped_line():
            for placed in range(len(cards)):
                if rng.random() < 3.0 ** (CHEAP_TRICKS[kind] - hands[0].bit_count()):
                    yield Position(hands, jokers, leader, cards[:placed], deal.has_trumps), need


def try_each_card(position: Position, need: int) -> Choice | None:
    """Searches each card on its own, unless the order cannot matter or that would take too long."""
    seats = len(position.hands)
    seat = (position.leader + len(position.table)) % seats
    is_ours = seat == 0 or (seats == 4 and seat == 2)
    kernel().set_up(position)
    cards = list(kernel().features(need))
    if len(cards) < 2:
        return None
    trials = {}
    for card in (0, *cards):  # the position as a whole first: where every card fails, all must be tried
        kernel().clear()
        kernel().set_up(position, nodes=MOST_NODES * (3 if card else 1))
        we_can, ranks = kernel().can_take(need, card)
        trials[card] = Trial(we_can == is_ours and not kernel().stopped, kernel().nodes, ranks)
        if not trials[0].succeeds:
            return None
    del trials[0]
    return Choice(position, need, trials) if any(trial.succeeds for trial in trials.values()) else None


def examples(kind: int, size: int, seed: str) -> list[Choice]:
    """The examples from one deal."""
    rng = random.Random(seed)
    met = dict.fromkeys(choices_met(random_deal(kind, size, rng), kind, rng))
    return [choice for position, need in met if (choice := try_each_card(position, need))]
