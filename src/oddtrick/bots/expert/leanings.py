"""What a bid, a swap or a discard says about a pile of cards. `scripts/fit_leanings.py` fits the numbers."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from oddtrick.rules import Card, Suit
from oddtrick.rules.moves import CARDS
from oddtrick.rules.tricks import TrickRules
from oddtrick.solver.closed import Leaning

LEANINGS_FILE = Path(__file__).with_name("leanings.json")
LONGEST = 8
"""Longer suits are too rare to tell apart."""

FITTED: dict[str, dict[str, float]] = json.loads(LEANINGS_FILE.read_text(encoding="utf-8"))


class Clue(NamedTuple):
    """What is known to have happened to a pile, and the ranking of cards that it speaks of."""

    name: str
    ranking: TrickRules

    def card_feature(self, card: Card) -> str:
        return f"{self._kind(self.ranking.suit_of(card))} {self.ranking.strength(card)}"

    def length_feature(self, suit: Suit, held: int) -> str:
        return f"{min(held, LONGEST)} {self._kind(suit)} cards"

    def _kind(self, suit: Suit | None) -> str:
        return "trump" if suit and suit is self.ranking.trump else "plain"


@cache
def leaning(clue: Clue) -> Leaning:
    fitted = FITTED.get(clue.name, {})
    return Leaning(
        {card: fitted.get(clue.card_feature(card), 0.0) for card in CARDS},
        {suit: [fitted.get(clue.length_feature(suit, held), 0.0) for held in range(16)] for suit in Suit},
    )
