"""The kinds of part that an observation is made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oddtrick.env.actions import ACTIONS
from oddtrick.rules import Card, View
from oddtrick.rules.moves import CARDS


class Part(NamedTuple):
    """One part of an observation: some numbers, and the bounds that they keep to."""

    values: Sequence[int]
    high: int = 1
    low: int = 0


def cards(*piles: Iterable[Card | None]) -> Part:
    """A part with a row for each pile, and a 1 at each of its cards' action numbers."""
    values = [0] * (len(piles) * len(CARDS))
    for row, pile in enumerate(piles):
        for card in filter(None, pile):
            values[row * len(CARDS) + ACTIONS[card]] = 1
    return Part(values)


def cards_in_order(pile: Iterable[Card | None]) -> Part:
    """Each card's place in the pile, from 1. An unseen card keeps its place and marks nothing."""
    places = {card: place for place, card in enumerate(pile, 1)}
    return Part([places.get(card, 0) for card in CARDS], high=len(CARDS))


def one_of(choices: Iterable[object], chosen: object) -> Part:
    return Part([int(choice == chosen) for choice in choices])


def seats_from_viewer(view: View) -> list[int]:
    """The seats clockwise from the viewer, so that one model can play every seat."""
    return [((view.seat or 0) + step) % view.variant.seats for step in range(view.variant.seats)]
