"""Weighs what a bid, a swap or a discard says of a pile. `scripts/fit_evidence.py` fits the weights."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from oddtrick.rules import Card, Suit
from oddtrick.rules.moves import CARDS
from oddtrick.rules.tricks import TrickRules
from oddtrick.solver.closed import PileWeights

WEIGHTS_FILE = Path(__file__).with_name("evidence_weights.json")
_LONGEST = 8
"""The greatest suit length with its own weight, since longer suits are too rare to tell apart."""

WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


class Evidence(NamedTuple):
    """What is known to have happened to a pile, and the ranking of cards that it speaks of."""

    name: str
    ranking: TrickRules

    def card_feature(self, card: Card) -> str:
        return f"{self._kind(self.ranking.suit_of(card))} {self.ranking.strength(card)}"

    def length_feature(self, suit: Suit, held: int) -> str:
        return f"{min(held, _LONGEST)} {self._kind(suit)} cards"

    def _kind(self, suit: Suit | None) -> str:
        return "trump" if suit and suit is self.ranking.trump else "plain"


@cache
def pile_weights(evidence: Evidence) -> PileWeights:
    fitted = WEIGHTS.get(evidence.name, {})
    return PileWeights(
        {card: fitted.get(evidence.card_feature(card), 0.0) for card in CARDS},
        {suit: [fitted.get(evidence.length_feature(suit, held), 0.0) for held in range(16)] for suit in Suit},
    )
