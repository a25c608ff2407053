"""Whist at an event: every trick counts."""

from collections.abc import Mapping
from typing import ClassVar

from oddtrick.events.games.scoring import Scoring
from oddtrick.events.numbers import read_by_side
from oddtrick.events.rounds import Result
from oddtrick.events.tally import Tally
from oddtrick.rules.errors import SetupError
from oddtrick.rules.games import VARIANTS
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.variant import HAND_SIZE

_MINUTES_A_HAND = 5


class WhistScoring(Scoring):
    variant = VARIANTS["whist"]
    ranks_by_wins = False
    has_bostons = False
    offence = "Revoke"
    total_title = "Tricks"
    explanation = "Everyone scores all their side's tricks, and the highest total wins."
    usual_rules: ClassVar[Mapping[str, object]] = {"trumps": "rotate"}

    @property
    def hands(self) -> int:
        return int(self.rules["hands"] or 1)

    @property
    def total_tricks(self) -> int:
        return HAND_SIZE * self.hands

    @property
    def minutes(self) -> int:
        return _MINUTES_A_HAND * self.hands

    def trumps(self, round_number: int) -> tuple[str, ...]:
        hands = range(round_number * self.hands, (round_number + 1) * self.hands)
        return tuple(filter(None, (self.variant.known_trump(self.rules, hand) for hand in hands)))

    def pad_rules(self, round_number: int) -> Rules:
        begun = self.variant.rules_to_begin_at(self.rules, round_number * self.hands)
        changes = {"scoring": "all-tricks", "hands": self.hands, "honours": "off"}
        trumps = (self.variant.known_trump(begun, hand) for hand in range(self.hands))
        if tuple(filter(None, trumps)) != self.trumps(round_number):
            # No house rule begins a rotation part-way. This pad names no trumps, rather than wrong ones.
            changes["trumps"] = "turn-up"
        return self.variant.rules({**begun, **changes})

    def read_result(self, scores: object, bostons: object) -> Result:
        tricks = read_by_side("The tricks", scores, 0, self.total_tricks)
        if sum(tricks) != self.total_tricks:
            whole = "a hand has" if self.hands == 1 else f"{self.hands} hands have"
            raise SetupError(f"The tricks add up to {sum(tricks)}, but {whole} {self.total_tricks}.")
        if bostons not in ((0, 0), [0, 0]):
            raise SetupError("Bostons are counted only in Bid Whist.")
        return Result(tricks)

    def total(self, tally: Tally, credited: int) -> float:
        # Every table shares out the same tricks, so a round's mean is always half of them.
        return tally.scored + credited * self.total_tricks / 2
