"""A stored score pad: an immutable value, made by applying its changes in order to its set-up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from oddtrick.rules import ScorePad, SetupError, score_pad, variant_named
from oddtrick.rules.outcomes import read_outcome
from oddtrick.rules.scoring import Outcome
from oddtrick.tables.errors import ConflictError

MOST_CHANGES = 1000


class Action(StrEnum):
    """The values are stored, so they never change."""

    ADD = "add"
    CORRECT = "correct"
    REMOVE = "remove"
    UNDO = "undo"


class PadSetup(NamedTuple):
    id: str
    game: str
    rules: dict[str, Any]
    dealer: int
    names: list[str]
    token_hash: str


class PadChange(NamedTuple):
    action: Action
    hand: int | None = None
    entry: Mapping[str, Any] | None = None
    """The keywords of `ScorePad.after`."""
    command: str = ""
    """The digest of the id that the sender gave the change."""


@dataclass(frozen=True)
class Pad:
    setup: PadSetup
    version: int = 0
    undo_stack: tuple[tuple[Outcome, ...], ...] = field(default=((),), repr=False)
    """The hands after each change that has not been undone. The last are the pad's own."""

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def may_undo(self) -> bool:
        return len(self.undo_stack) > 1

    @cached_property
    def score_pad(self) -> ScorePad:
        return score_pad(self.setup.game, self.setup.dealer, **self.setup.rules).holding(self.undo_stack[-1])

    @property
    def side_names(self) -> list[str]:
        sides = variant_named(self.setup.game).sides
        return [" & ".join(self.setup.names[side::sides]) for side in range(sides)]

    def after(self, change: PadChange) -> Pad:
        action, hand, entry, _ = change
        if action == Action.UNDO:
            return Pad(self.setup, self.version + 1, self.undo_stack[:-1])
        outcomes = list(self.undo_stack[-1])
        place = slice(len(outcomes), None) if hand is None else slice(hand, hand + 1)
        outcomes[place] = [read_outcome(variant_named(self.setup.game), **entry)] if entry else []
        return Pad(self.setup, self.version + 1, (*self.undo_stack, tuple(outcomes)))

    def check(self, change: PadChange) -> None:
        """Raises the reason why a change cannot be made, if there is one."""
        if self.version >= MOST_CHANGES:
            raise ConflictError(f"This pad is full, after {MOST_CHANGES:,} changes. Begin another.")
        match change:
            case PadChange(Action.ADD, None, entry) if entry:
                # Hands that waited offline may come after the end. They are kept, uncounted, and not lost.
                sheet = self.score_pad.sheet
                sheet.variant.score(
                    read_outcome(sheet.variant, **entry), sheet.rules, sheet.scores, len(sheet.rows)
                )
            case PadChange(Action.CORRECT, int(hand), entry) if entry:
                self.score_pad.corrected(hand, **entry)
            case PadChange(Action.REMOVE, int(hand), None):
                self.score_pad.without(hand)
            case PadChange(Action.UNDO, None, None):
                if not self.may_undo:
                    raise ConflictError("There is nothing to undo.")
            case _:
                raise SetupError(
                    "add takes an entry, correct a hand and an entry, remove a hand, and undo neither."
                )
