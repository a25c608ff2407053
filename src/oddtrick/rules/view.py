"""What one seat has seen. Nothing else is in a view, so it is safe to hand to anyone in that seat."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from oddtrick.rules.errors import SetupError
from oddtrick.rules.hand import Deal, Hand
from oddtrick.rules.house_rules import Rules, Value
from oddtrick.rules.moves import CARDS, Card, Move, Suit
from oddtrick.rules.notation import write_cards
from oddtrick.rules.scoring import Row, ScoreSheet
from oddtrick.rules.stages import Hands
from oddtrick.rules.tricks import Trick, TrickRules
from oddtrick.rules.unseen import HiddenPile, Layouts, narrowed
from oddtrick.rules.wording import quote

if TYPE_CHECKING:
    from oddtrick.rules.game import Game
    from oddtrick.rules.variant import Variant

Details = tuple[Any, ...]
"""The named tuple that a game's `Variant.details` returns."""
DetailsT = TypeVar("DetailsT")


class ViewFacts(TypedDict):
    """A view as it is sent to a screen."""

    game: str
    rules: Mapping[str, Value]
    seat: int | None
    hand_number: int
    dealer: int
    phase: str
    turn: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    trump: Suit | None
    leader: int | None
    trick: tuple[Card, ...]
    past_tricks: tuple[Trick, ...]
    moves: tuple[str, ...]
    tricks: tuple[int, ...]
    tricks_needed: tuple[int, ...] | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    details: Details | None
    low: bool
    movers: tuple[int, ...]
    sheet: tuple[Row, ...]
    deal: Mapping[str, Hands | tuple[Card, ...]] | None


@dataclass(frozen=True, repr=False)
class View:
    """One seat's knowledge of a game, or a spectator's when `seat` is `None`."""

    seat: int | None
    sheet: ScoreSheet
    finished_hands: tuple[Hand, ...]
    """Open to everyone."""
    hand_number: int
    dealer: int
    phase: str
    turn: int | None
    trick_rules: TrickRules
    tricks: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    """Sorted for the contract, best first in each suit."""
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
        """`details`, for typed code that knows which game this is."""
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

    def fill_hidden_piles(self, rng: random.Random) -> list[list[Card]]:
        """Cards for each of the `hidden_piles`. Every layout that fits is equally likely."""
        return self._layouts.draw(rng)

    def sample(self, rng: random.Random | None = None) -> Game:
        """A whole game that looks like this from this seat. Every layout that fits is equally likely."""
        from oddtrick.rules.game import Game  # a game makes views, so this cannot be at the top

        if rng is not None and not hasattr(rng, "choices"):
            raise SetupError(f"Sample with a random.Random, not {quote(rng)}.")
        game = Game(self.sheet, self.finished_hands)
        if self.turn is None:
            return game
        rng = rng or random.SystemRandom()
        deal, moves = self.variant.imagine(self, self.fill_hidden_piles(rng), rng)
        return game._start(deal, moves)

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

    # Writing it out

    def as_dict(self) -> dict[str, Any]:
        """The view as JSON takes it. Of earlier hands it has the scores, but no cards."""
        return {name: _plain(fact) for name, fact in self.facts().items()}

    def facts(self) -> ViewFacts:
        """What `as_dict` has, but still as tuples, named tuples and moves, which is much quicker."""
        return {
            "game": self.game,
            "rules": self.rules,
            "seat": self.seat,
            "hand_number": self.hand_number,
            "dealer": self.dealer,
            "phase": self.phase,
            "turn": self.turn,
            "hand": self.hand,
            "hand_sizes": self.hand_sizes,
            "legal_moves": self.legal_moves,
            "trump": self.trump,
            "leader": self.leader,
            "trick": self.trick,
            "past_tricks": self.past_tricks,
            "moves": self.moves,
            "tricks": self.tricks,
            "tricks_needed": self.tricks_needed,
            "scores": self.scores,
            "winners": self.winners,
            "details": self.details,
            "low": self.trick_rules.low,
            "movers": tuple(map(itemgetter(0), self.history)),
            "sheet": self.sheet.rows,
            "deal": self.deal and {"hands": self.deal.hands, self.variant.extra_pile: self.deal.extra},
        }

    @staticmethod
    def from_dict(written: Mapping[str, Any]) -> View:
        """The view that `as_dict` wrote, such as a table sends. Of earlier hands it has only the scores."""
        from oddtrick.rules.view_reading import read_view  # it replays a game, and a game makes views

        return read_view(written)

    def _repr_html_(self) -> str:
        from oddtrick.rules.notebook import view_html

        return view_html(self)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        parts = [f"{self.variant.title} as {who} sees it", self.phase]
        parts += [
            f"{name} {write_cards(cards)}" for name in ("hand", "trick") if (cards := getattr(self, name))
        ]
        return f"<{', '.join(parts)}, scores {self.scores}>"


_ALL_CARDS = frozenset(CARDS)


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return _plain(value._asdict()) if hasattr(value, "_asdict") else [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
