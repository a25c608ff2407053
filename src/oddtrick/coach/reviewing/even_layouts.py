"""A second opinion on two cards, from counting alone: every layout that fits the view is equally likely.

The expert reads the others' cards as if they played as it does. Late in a hand that makes it very sure of
where a card lies, which a player could not be, least of all among beginners.
"""

from collections.abc import Callable
from random import Random

from oddtrick.rules import Card, View
from oddtrick.solver import solve_moves

_LAYOUTS = {9: 50, 8: 100}
_LAYOUTS_OF_AN_ENDING = 200
"""By the cards in hand. Larger deals take too long to solve, and little has been read from their play."""


def even_lead(view: View, one: Card, other: Card, worth: Callable[[int], float]) -> float | None:
    """One card's mean lead at best play, where `worth` values the side's tricks. It is `None` too early."""
    assert view.seat is not None
    if view.phase != "play" or len(view.hand) > max(_LAYOUTS):
        return None
    rng, layouts = Random(0), _LAYOUTS.get(len(view.hand), _LAYOUTS_OF_AN_ENDING)
    won, lead = view.tricks[view.variant.side_of(view.seat)], 0.0
    for _ in range(layouts):
        tricks = solve_moves(view.sample(rng))
        lead += worth(won + tricks[one]) - worth(won + tricks[other])
    return lead / layouts
