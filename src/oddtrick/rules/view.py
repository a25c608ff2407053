"""What one seat has seen. Nothing else is in a view, so it is safe to hand to anyone in that seat."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypedDict

from oddtrick.rules.errors import SetupError
from oddtrick.rules.house_rules import Value
from oddtrick.rules.knowledge import Details as Details
from oddtrick.rules.knowledge import SeatKnowledge
from oddtrick.rules.moves import Card, Move, Suit
from oddtrick.rules.notation import write_cards
from oddtrick.rules.scoring import Row
from oddtrick.rules.stages import Hands
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view_reading import read_fields
from oddtrick.rules.wording import quote

if TYPE_CHECKING:
    from oddtrick.rules.game import Game

_NOT_A_VIEW = 'That is not a view as as_dict() writes it. From a table\'s state, pass state["view"].'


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
class View(SeatKnowledge):
    """One seat's knowledge of a game, or a spectator's when `seat` is `None`."""

    def sample(self, rng: random.Random | None = None) -> Game:
        """A whole game that looks like this from this seat. Every layout that fits is equally likely."""
        from oddtrick.rules.game import Game  # a game makes views and a view makes games

        if rng is not None and not hasattr(rng, "choices"):
            raise SetupError(f"Sample with a random.Random, not {quote(rng)}.")
        game = Game(self.sheet, self.finished_hands)
        if self.turn is None:
            return game
        rng = rng or random.SystemRandom()
        deal, moves = self.variant.imagine(self, self.fill_hidden_piles(rng), rng)
        return game._start(deal, moves)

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
        try:
            # The rules replay a game that fits, so the result is a true view or none at all.
            game = View(**read_fields(written)).sample(random.Random(0))
            if written["deal"] is not None:
                game = game.deal(**{name: pile for name, pile in written["deal"].items() if pile})
                for move in written["moves"]:
                    game = game.after(move)
            view = game.view(written["seat"])
            # The game was made with the written rules, which lack any that is newer than their writer.
            fits = all(written[key] == value for key, value in view.as_dict().items() if key != "rules")
        except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise SetupError(_NOT_A_VIEW) from error
        if not fits:
            raise SetupError(_NOT_A_VIEW)
        return view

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


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return _plain(value._asdict()) if hasattr(value, "_asdict") else [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
