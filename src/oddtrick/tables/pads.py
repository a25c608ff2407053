"""Score pads, stored like tables: a set-up and a list of changes. Every call blocks."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from oddtrick.rules import SetupError, variant_named
from oddtrick.rules.outcomes import read_outcome
from oddtrick.rules.pad import ScorePad, score_pad
from oddtrick.rules.scoring import Outcome
from oddtrick.tables import tokens
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError
from oddtrick.tables.pad_store import PadSetup, PadStore
from oddtrick.tables.seats import read_name
from oddtrick.tables.store import LostRaceError

MOST_CHANGES = 1000


class Action(StrEnum):
    """The values are stored, so they never change."""

    ADD = "add"
    CORRECT = "correct"
    REMOVE = "remove"
    UNDO = "undo"


class PadChange(NamedTuple):
    action: Action
    hand: int | None = None
    entry: Mapping[str, Any] | None = None
    """The keywords of `ScorePad.after`."""


@dataclass(frozen=True)
class KeptPad:
    setup: PadSetup
    pad: ScorePad
    version: int = 0
    may_undo: bool = False

    @property
    def side_names(self) -> list[str]:
        sides = self.pad.sheet.variant.sides
        return [" & ".join(self.setup.names[side::sides]) for side in range(sides)]


class PadKeeper:
    def __init__(self, store: PadStore) -> None:
        self._store = store

    def create(
        self, game: str, names: Sequence[str], dealer: int, rules: Mapping[str, object]
    ) -> tuple[str, str]:
        """The pad's id, with which anyone can watch it, and the token that changes it."""
        variant, token = variant_named(game), tokens.new_token()
        if len(names) != variant.seats:
            raise SetupError(f"{variant.title} has {variant.seats} players, not {len(names)}.")
        first, chosen = variant.check_seat("The dealer", dealer), dict(variant.rules(rules))
        named = list(map(read_name, names))
        setup = PadSetup(secrets.token_hex(16), variant.name, chosen, first, named, tokens.digest(token))
        self._store.create(setup)
        return setup.id, token

    def find(self, pad_id: str) -> KeptPad:
        return self._read(pad_id)[0]

    def check_token(self, pad_id: str, token: str | None) -> None:
        if not tokens.matches(token, self._setup(pad_id).token_hash):
            raise TokenError("Only the browser that began this pad can change it.")

    def change(self, pad_id: str, command_id: str, change: PadChange, version: int | None = None) -> KeptPad:
        """A repeated id has no second effect. With a `version`, the pad must not have changed since."""
        command = tokens.digest(command_id)
        while True:
            kept, commands = self._read(pad_id)
            if command in commands:
                return kept
            if version not in (None, kept.version):
                raise ConflictError(
                    "The pad has changed since you saw it. Look again, then make your change."
                )
            if kept.version >= MOST_CHANGES:
                raise ConflictError(f"This pad is full, after {MOST_CHANGES:,} changes. Begin another.")
            _check(kept, change)
            try:
                self._store.append(pad_id, kept.version + 1, command, change._asdict())
            except LostRaceError:
                continue  # another change came first, so this one is judged afresh
            return self.find(pad_id)

    def _setup(self, pad_id: str) -> PadSetup:
        setup = self._store.setup(pad_id) if pad_id.isascii() and pad_id.isalnum() else None
        if setup is None:
            raise NotFoundError("There is no score pad at this link. Check that you have all of it.")
        return setup

    def _read(self, pad_id: str) -> tuple[KeptPad, set[str]]:
        setup, stored = self._setup(pad_id), self._store.changes(pad_id)
        kept = KeptPad(setup, score_pad(setup.game, setup.dealer, **setup.rules))
        stack: list[list[Outcome]] = [[]]
        for action, hand, entry in (PadChange(**data) for _, data in stored):
            if action == Action.UNDO:
                stack.pop()
                continue
            place = slice(len(stack[-1]), None) if hand is None else slice(hand, hand + 1)
            stack.append(list(stack[-1]))
            stack[-1][place] = [read_outcome(kept.pad.sheet.variant, **entry)] if entry else []
        kept = replace(kept, pad=kept.pad.holding(stack[-1]), version=len(stored), may_undo=len(stack) > 1)
        return kept, {command for command, _ in stored}


def _check(kept: KeptPad, change: PadChange) -> None:
    match change:
        case PadChange(Action.ADD, None, entry) if entry:
            # Hands that waited offline may come after the end. They are kept, uncounted, and not lost.
            sheet = kept.pad.sheet
            sheet.variant.score(
                read_outcome(sheet.variant, **entry), sheet.rules, sheet.scores, len(sheet.rows)
            )
        case PadChange(Action.CORRECT, int(hand), entry) if entry:
            kept.pad.corrected(hand, **entry)
        case PadChange(Action.REMOVE, int(hand), None):
            kept.pad.without(hand)
        case PadChange(Action.UNDO, None, None):
            if not kept.may_undo:
                raise ConflictError("There is nothing to undo.")
        case _:
            raise SetupError(
                "add takes an entry, correct a hand and an entry, remove a hand, and undo neither."
            )
