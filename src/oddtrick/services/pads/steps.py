"""The changes that a pad can have, and the chain of those that stand, from which its games are read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from oddtrick.rules.scoring import Outcome


class Action(StrEnum):
    """The values are stored, so they never change."""

    ADD = "add"
    CORRECT = "correct"
    REMOVE = "remove"
    UNDO = "undo"
    REDO = "redo"
    NEXT_GAME = "next-game"
    RENAME = "rename"


class PadChange(NamedTuple):
    action: Action
    hand: int | None = None
    """The hand to correct or remove, or the first of those that move to the next game."""
    entry: Mapping[str, Any] | None = None
    """The keywords of `ScorePad.after`."""
    command: str = ""
    """The digest of the id that the sender gave the change."""
    names: Sequence[str] | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """A change that can be undone. It points to the one before, so adding or undoing copies nothing."""

    change: PadChange
    outcome: Outcome | None
    previous: Step | None = field(repr=False)
    game_number: int
    """The game in play after this step, counted from 0."""
    hand_count: int
    """How many hands that game then has."""

    @property
    def description(self) -> str:
        """Names the change, as it is written after "Undo"."""
        hand = self.hand_count if self.change.hand is None else self.change.hand + 1
        return {
            Action.ADD: f"hand {hand}",
            Action.CORRECT: f"the correction of hand {hand}",
            Action.REMOVE: f"the removal of hand {hand}",
            Action.NEXT_GAME: f"the start of game {self.game_number + 1}",
            Action.RENAME: "the change of names",
        }[self.change.action]


class EnteredGame(NamedTuple):
    deals_before: int
    """How many hands the earlier games had, by which the first deal has moved on."""
    outcomes: list[Outcome]


def entered_games(last: Step | None) -> list[EnteredGame]:
    """Returns each game's hands as they stand after a step. Nothing is scored."""
    steps = []
    while last:
        steps.append(last)
        last = last.previous
    games = [EnteredGame(0, [])]
    for step in reversed(steps):
        deals_before, outcomes = games[-1]
        hand = len(outcomes) if step.change.hand is None else step.change.hand
        if step.change.action == Action.NEXT_GAME:
            games.append(EnteredGame(deals_before + hand, outcomes[hand:]))
            del outcomes[hand:]
        elif step.change.action != Action.RENAME:
            outcomes[hand : hand + 1] = [step.outcome] if step.outcome else []
    return games


def corrected_names(last: Step | None) -> Sequence[str] | None:
    """Returns the names of the latest renaming that stands, if there is one."""
    while last and last.change.names is None:
        last = last.previous
    return last.change.names if last else None
