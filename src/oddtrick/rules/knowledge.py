"""What one seat has seen of a game, and what follows from that about the hidden cards."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from oddtrick.rules.hand import Deal, Hand
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.moves import CARDS, Card, Move, Suit
from oddtrick.rules.scoring import ScoreSheet
from oddtrick.rules.tricks import Trick, TrickRules
from oddtrick.rules.unseen import HiddenPile, Layouts, narrowed

if TYPE_CHECKING:
    from oddtrick.rules.variant import Variant

Details = tuple[Any, ...]
"""The named tuple that a game's `Variant.details` returns."""
DetailsT = TypeVar("DetailsT")
_ALL_CARDS = frozenset(CARDS)


@dataclass(frozen=True, repr=False)
class SeatKnowledge:
    """The part of a `View` that a variant reads. It lies below `Game`, so it cannot make one."""

    seat: int | None
    sheet: ScoreSheet
    finished_hands: tuple[Hand, ...]
    """The hands that are over, which are open to everyone."""
    hand_number: int
    dealer: int
    phase: str
    turn: int | None
    trick_rules: TrickRules
    tricks: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    """The seat's cards, sorted for the contract, best first in each suit."""
    legal_moves: tuple[Move, ...] = ()
    trick: tuple[Card, ...] = ()
    past_tricks: tuple[Trick, ...] = ()
    history: tuple[tuple[int, str], ...] = ()
    """This hand's moves, each after its seat. Someone else's discard is the bare word."""
    tricks_needed: tuple[int, ...] | None = None
    details: Details | None = None
    """The game's own part: see the `Details` class in its module. `None` before the first deal."""

    @property
    def variant(self) -> Variant:
        return self.sheet.variant

    @property
    def game(self) -> str:
        return self.variant.name

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def scores(self) -> tuple[int, ...]:
        return self.sheet.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.sheet.winners

    @property
    def trump(self) -> Suit | None:
        return self.trick_rules.trump

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(map(itemgetter(1), self.history))

    @property
    def leader(self) -> int | None:
        """Who led the cards in `trick`, if there are any."""
        return self.history[-len(self.trick)][0] if self.trick else None

    @property
    def deal(self) -> Deal | None:
        """The whole deal, once the hand is over."""
        return self.finished_hands[-1].deal if self.turn is None and self.finished_hands else None

    def details_as(self, kind: type[DetailsT]) -> DetailsT:
        """Returns `details` as its own type, for typed code that knows which game this is."""
        if not isinstance(self.details, kind):
            raise TypeError(f"This view has no {kind.__name__}.")
        return self.details

    # Counting cards

    @cached_property
    def played(self) -> frozenset[Card]:
        """The cards played in this hand."""
        return _ALL_CARDS.intersection(self.moves)

    def plays_by(self, seat: int) -> list[tuple[Card, frozenset[Card]]]:
        """Each card that a seat has played, with the cards that it thereby showed it did not hold."""
        return self._plays[seat]

    def may_hold(self, seat: int) -> frozenset[Card]:
        """The cards that a seat may hold now, by the voids that it has shown and the cards seen elsewhere."""
        piles = (pile.candidates for pile in self.hidden_piles if pile.holder == seat)
        return frozenset().union(*piles) - self.played

    def known_in(self, seat: int) -> frozenset[Card]:
        """The cards that are known to be in a seat's hand now."""
        elsewhere = (pile.candidates for pile in self.hidden_piles if pile.holder != seat)
        return self.may_hold(seat).difference(*elsewhere)

    @cached_property
    def hidden_piles(self) -> tuple[HiddenPile, ...]:
        """Where the cards may lie. Empty when no hand is in play."""
        return () if self.turn is None else narrowed(self.variant.hidden_piles(self))

    def fill_hidden_piles(self, rng: Random) -> list[list[Card]]:
        """Draws cards for each of the `hidden_piles`. Every layout that fits is equally likely."""
        return self._layouts.draw(rng)

    @cached_property
    def _layouts(self) -> Layouts:
        order = dict.fromkeys([*(move for move in self.moves if isinstance(move, Card)), *CARDS])
        return Layouts(self.hidden_piles, order)

    @cached_property
    def _plays(self) -> list[list[tuple[Card, frozenset[Card]]]]:
        seats = self.variant.seats
        plays: list[list[tuple[Card, frozenset[Card]]]] = [[] for _ in range(seats)]
        tricks = [(trick.leader, trick.cards) for trick in self.past_tricks] + [
            (self.leader or 0, self.trick)
        ]
        for number, (leader, cards) in enumerate(tricks):
            rules = self.variant.rules_of_trick(self, number)
            for place, card in enumerate(cards):
                plays[(leader + place) % seats].append((card, rules.denied_by(card, cards[:place])))
        return plays
