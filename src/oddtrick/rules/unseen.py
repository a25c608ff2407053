"""Where the cards that a seat cannot see may lie, and drawing one such layout evenly.

Cards that fit the same piles are one *kind*. The layouts are counted kind by kind, and each choice is
weighted by the layouts that it leaves. So every layout is equally likely, and no draw is ever thrown away.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import comb, prod
from random import Random
from typing import NamedTuple

from oddtrick.rules.moves import Card

_Room = tuple[tuple[int, int], ...]
"""Empty places, grouped: a bit mask of the remaining kinds that fit, and how many such places there are."""


class HiddenPile(NamedTuple):
    """A pile of `size` cards out of `candidates`, which came to the hand of `holder`, or to nobody's."""

    size: int
    candidates: frozenset[Card]
    holder: int | None = None

    @classmethod
    def known(cls, cards: Iterable[Card], holder: int | None = None) -> "HiddenPile":
        exact = frozenset(cards)
        return cls(len(exact), exact, holder)

    def lacking(self, cards: Iterable[Card]) -> "HiddenPile":
        return HiddenPile(self.size, self.candidates.difference(cards), self.holder)


def narrowed(piles: Sequence[HiddenPile]) -> tuple[HiddenPile, ...]:
    """The same piles, without the candidates that another pile is sure to hold."""
    piles = [pile if pile.size else pile.lacking(pile.candidates) for pile in piles]
    while True:
        placed = frozenset().union(*(pile.candidates for pile in piles if len(pile.candidates) == pile.size))
        if all(len(pile.candidates) == pile.size or placed.isdisjoint(pile.candidates) for pile in piles):
            return tuple(piles)
        piles = [pile if len(pile.candidates) == pile.size else pile.lacking(placed) for pile in piles]


class Layouts:
    """The ways to fill some piles. `order` has every candidate: counting is quickest in the order played."""

    def __init__(self, piles: Sequence[HiddenPile], order: Iterable[Card]) -> None:
        self._sizes = [pile.size for pile in piles]
        self._sure: list[list[Card]] = [[] for _ in piles]
        kinds: dict[tuple[int, ...], list[Card]] = {}
        for card in order:
            homes = tuple(i for i, pile in enumerate(piles) if card in pile.candidates)
            if homes:
                (kinds.setdefault(homes, []) if homes[1:] else self._sure[homes[0]]).append(card)
        self._kinds = list(kinds.values())
        self._masks = [sum((i in homes) << n for n, homes in enumerate(kinds)) for i in range(len(piles))]

    def draw(self, rng: Random) -> list[list[Card]]:
        """Draws cards for each pile."""
        filled, sizes = list(map(list, self._sure)), tuple(map(len, self._kinds))
        free = [i for i, size in enumerate(self._sizes) for _ in range(size - len(filled[i]))]
        for kind, cards in enumerate(self._kinds):
            places: dict[int, list[int]] = {}
            for i in free:
                places.setdefault(self._masks[i] >> kind, []).append(i)
            room = tuple(sorted((mask, len(group)) for mask, group in places.items()))
            splits, weights = zip(*_choices(sizes[kind:], room), strict=True)
            (split,) = rng.choices(splits, weights) if splits[1:] else splits
            chosen, free = [], []
            for (mask, size), taken in zip(room, split, strict=True):
                group = places[mask]
                for _ in range(taken if taken < size else 0):
                    chosen.append(group.pop(rng.randrange(len(group))))
                (free if taken < size else chosen).extend(group)
            rng.shuffle(chosen)
            for i, card in zip(chosen, cards, strict=True):
                filled[i].append(card)
        return filled


@lru_cache(maxsize=20_000)
def _choices(sizes: tuple[int, ...], room: _Room) -> tuple[tuple[tuple[int, ...], int], ...]:
    """Each workable way to share the first kind among the groups, with the layouts that it allows."""
    choices = []
    for split in _splits(sizes[0], room):
        left: Counter[int] = Counter()
        for (mask, free), taken in zip(room, split, strict=True):
            left[mask >> 1] += free - taken
        rest = tuple(sorted((+left).items()))
        later = sum(ways for _, ways in _choices(sizes[1:], rest)) if rest else 1
        if later:
            choices.append((split, later * prod(map(comb, (free for _, free in room), split))))
    return tuple(choices)


def _splits(cards: int, room: _Room) -> Iterator[tuple[int, ...]]:
    if not room:
        if not cards:
            yield ()
        return
    mask, free = room[0]
    most = min(free, cards) if mask & 1 else 0
    least = 0 if mask >> 1 else free  # no later kind fits these places
    for taken in range(least, most + 1):
        for rest in _splits(cards - taken, room[1:]):
            yield (taken, *rest)
