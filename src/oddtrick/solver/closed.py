"""Plays deals quickly with closed cards, for the expert. Importing this needs the compiled solver."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from oddtrick.rules import Card, Suit
from oddtrick.rules.moves import CARDS, JOKERS
from oddtrick.rules.tricks import TrickRules
from oddtrick.solver.encoding import SUITLESS_JOKER, suits_by_lane
from oddtrick.solver.engine import Solver, compiled
from oddtrick.solver.weights import SHIPPED, Weights

ASIDE, STOCK = 4, 5
"""The piles numbered after the seats' hands. Each card of the stock is a pile: `STOCK` plus its depth."""

Tricks = tuple[int, ...]
_MOST_TRICKS = 26
_Item = TypeVar("_Item")


@cache
def bits_under(rules: TrickRules) -> dict[Card, int]:
    bits = {joker: SUITLESS_JOKER >> number for number, joker in enumerate(JOKERS)}
    for lane, suit in enumerate(suits_by_lane(rules)):
        cards = rules.sort(card for card in CARDS if rules.suit_of(card) is suit)
        bits |= {card: 1 << 16 * lane + place for place, card in enumerate(cards)}
    return bits


class PlaySetup(NamedTuple):
    """How the play of a hand begins. `goals` and `won` are by side."""

    rules: TrickRules
    seats: int
    leader: int
    goals: Tricks
    won: Tricks
    declarer: int | None = None
    discards_left: int = 0
    stock_size: int = 0
    stock_tricks_count: bool = False

    @property
    def policy(self) -> str:
        """The name of the network that plays such a hand."""
        if self.seats < 4:
            return "two-players" if self.seats == 2 else "three-players"
        return "no-trump" if not self.rules.trump else "trumps" if self.declarer is None else "declarer"


class ClosedPlay:
    """Plays deals under one set-up, with each seat seeing only what it may. It takes microseconds.

    The viewer's side plays by `weights`, and so do the others unless they are given their own.
    """

    def __init__(
        self, setup: PlaySetup, viewer: int = 0, weights: Weights = SHIPPED, others: Weights | None = None
    ) -> None:
        ours, theirs = weights.network(setup.policy), (others or weights).network(setup.policy)
        self.setup, self.viewer, self.bits = setup, viewer, bits_under(setup.rules)
        # The kernel numbers the seats, and so the sides, from the viewer.
        self.opening = compiled.Opening(
            setup._replace(
                leader=self.counted_from_viewer(setup.leader),
                declarer=-1 if setup.declarer is None else self.counted_from_viewer(setup.declarer),
                goals=_rotated(setup.goals, viewer),
                won=_rotated(setup.won, viewer),
            ),
            tuple(theirs if seat % len(setup.won) else ours for seat in range(setup.seats)),
        )

    def counted_from_viewer(self, pile: int) -> int:
        return (pile - self.viewer) % self.setup.seats if pile < self.setup.seats else pile

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bits.__getitem__, cards))

    def piles(self, hands: Sequence[Iterable[Card]], aside: Iterable[Card] = ()) -> list[int]:
        return [
            *_rotated(tuple(map(self.mask, hands)), self.viewer),
            *[0] * (4 - len(hands)),
            self.mask(aside),
        ]

    def play_out(self, hands: Sequence[Iterable[Card]], aside: Iterable[Card] = ()) -> Tricks:
        """Each side's tricks, in a deal that has no stock."""
        return _rotated(self.opening.play_out(self.piles(hands, aside))[: len(self.setup.won)], -self.viewer)


class CardSlot(NamedTuple):
    """Room for one card at the start of the play, and a card that could be in it."""

    pile: int
    fits: frozenset[Card]
    card: Card


class PileWeights(NamedTuple):
    """How much likelier a pile is for holding a card, or so many of a suit, as logarithms."""

    by_card: Mapping[Card, float]
    by_length: Mapping[Suit, Sequence[float]]


class Option(NamedTuple):
    """The cards that are as good as each other, and the tricks that the network gives them at a glance."""

    equals: list[Card]
    score: float
    is_conventional: bool


class PossibleDeals:
    """The deals that the viewer may be in, each met as often as it explains what has happened."""

    def __init__(
        self,
        play: ClosedPlay,
        played: Sequence[Card],
        weights: Mapping[int, PileWeights],
        seed: int,
    ) -> None:
        self._play, bits = play, play.bits
        self._cards = {bit: card for card, bit in bits.items()}
        self._walk = compiled.PossibleDeals(
            play.opening, [bits[card] for card in played], reads_play=True, seed=seed
        )
        for pile, (by_card, by_length) in weights.items():
            self._walk.set_pile_weights(
                play.counted_from_viewer(pile),
                {bits[card]: weight for card, weight in by_card.items()},
                [by_length[suit] for suit in suits_by_lane(play.setup.rules)],
            )

    def start(self, slots: Sequence[CardSlot]) -> None:
        """Starts the random walk afresh from a layout that fits. Call this before any other method."""
        play = self._play
        masks = {fits: play.mask(fits) for fits in {slot.fits for slot in slots}}
        open_first = sorted(slots, key=lambda slot: len(slot.fits) == 1)
        self._walk.start(
            [
                (play.counted_from_viewer(pile), masks[fits], play.bits[card])
                for pile, fits, card in open_first
            ],
            sum(len(slot.fits) > 1 for slot in slots),
        )

    def options(self) -> dict[Card, Option]:
        """The viewer's cards that are worth telling apart. Jokers are left to habit."""
        return {
            self._cards[bit]: Option(self._cards_in(run), *rest) for bit, run, *rest in self._walk.options()
        }

    def next_deal(self) -> tuple[tuple[list[Card], ...], list[Card]]:
        """The hands as they were before the play, and the cards aside."""
        piles = list(map(self._cards_in, self._walk.next_piles()))
        return _rotated(tuple(piles[: self._play.setup.seats]), -self._play.viewer), piles[ASIDE]

    def set_utilities(self, worth: Callable[[Tricks], float], total: int) -> None:
        """Sets what each way of sharing the hand's `total` tricks is worth."""
        sides = len(self._play.setup.won)
        table = [0.0] * (_MOST_TRICKS + 1) ** 2
        for ours in range(total + 1):
            for theirs in [total - ours] if sides == 2 else range(total + 1 - ours):
                tricks = _rotated((ours, theirs, total - ours - theirs)[:sides], -self._play.viewer)
                table[ours + (_MOST_TRICKS + 1) * theirs] = worth(tricks)
        self._walk.set_utilities(table)

    def play_out(self, cards: Sequence[Card], deals: int) -> list[float]:
        """Each card's mean worth over more deals, played to the end with closed cards."""
        return list(self._walk.play_out(self._in_play(cards), deals))

    def lines(self, cards: Sequence[Card]) -> list[list[Card]]:
        """The cards that follow each of these in one more deal, played to the end with closed cards."""
        return [[self._cards[1 << bit] for bit in line] for line in self._walk.lines(self._in_play(cards))]

    def solve(
        self, solver: Solver, cards: Sequence[Card], nodes: int, seconds: float | None
    ) -> list[int] | None:
        """The tricks of the viewer's side after each card in one more deal, with open cards, if in budget."""
        with solver.kernel() as kernel:
            tricks = self._walk.solve(kernel, self._in_play(cards), nodes, seconds)
            return None if kernel.stopped else list(tricks)

    def _in_play(self, cards: Sequence[Card]) -> list[int]:
        is_no_trump = self._play.setup.rules.trump is None
        return [SUITLESS_JOKER if is_no_trump and card.is_joker else self._play.bits[card] for card in cards]

    def _cards_in(self, mask: int) -> list[Card]:
        cards = []
        while mask:
            cards.append(self._cards[mask & -mask])
            mask &= mask - 1
        return cards


def _rotated(items: tuple[_Item, ...], steps: int) -> tuple[_Item, ...]:
    steps %= len(items)
    return items[steps:] + items[:steps]
