"""A stored score pad: an immutable value, made by applying its changes in order to its set-up."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from oddtrick.rules import ScorePad, SetupError, score_pad, variant_named
from oddtrick.rules.outcomes import read_outcome
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import quote
from oddtrick.services.pads.steps import Action, PadChange, Step, corrected_names, entered_games
from oddtrick.tables.errors import ConflictError

MOST_CHANGES = 1000

_WHAT_EACH_TAKES = (
    "add takes an entry, correct a hand and an entry, remove a hand, rename the names, "
    "next-game a hand or nothing, and undo and redo nothing."
)


class PadSetup(NamedTuple):
    id: str
    game: str
    rules: dict[str, Any]
    dealer: int
    names: list[str]
    token_hash: str


class Undone(NamedTuple):
    """The step that was undone last, above those that were undone before it."""

    step: Step
    earlier: Undone | None


@dataclass(frozen=True, eq=False)
class Pad:
    """A change takes the same short time however long the pad is, since hands are scored only when asked."""

    setup: PadSetup
    version: int = 0
    last_step: Step | None = field(default=None, repr=False)
    undone: Undone | None = field(default=None, repr=False)
    scored_before: tuple[ScorePad, ...] = field(default=(), repr=False)
    """The `games` of an earlier version, whose unchanged hands need no second scoring."""

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def variant(self) -> Variant:
        return variant_named(self.setup.game)

    @property
    def game_number(self) -> int:
        return self.last_step.game_number if self.last_step else 0

    @cached_property
    def games(self) -> tuple[ScorePad, ...]:
        """The evening's games in order. All but the last are over."""
        games, variant = [], self.variant
        for number, (deals_before, outcomes) in enumerate(entered_games(self.last_step)):
            dealer = (self.setup.dealer + deals_before) % variant.seats
            known = self.scored_before[number] if number < len(self.scored_before) else None
            if known is None or known.sheet.first_dealer != dealer:
                known = score_pad(variant.name, dealer, **self.setup.rules)
            games.append(known.holding(outcomes))
        return tuple(games)

    @property
    def score_pad(self) -> ScorePad:
        return self.games[-1]

    @cached_property
    def names(self) -> list[str]:
        return list(corrected_names(self.last_step) or self.setup.names)

    @cached_property
    def side_names(self) -> list[str]:
        sides = self.variant.sides
        return [" & ".join(self.names[side::sides]) for side in range(sides)]

    def after(self, change: PadChange) -> Pad:
        """Refuses a change that makes no sense here. What takes scoring to find out is left to `check`."""
        match change:
            case PadChange(Action.UNDO, None, None, names=None):
                if self.last_step is None:
                    raise ConflictError("There is nothing to undo.")
                last, undone = self.last_step.previous, Undone(self.last_step, self.undone)
                return self._with(last, undone)
            case PadChange(Action.REDO, None, None, names=None):
                if self.undone is None:
                    raise ConflictError("There is nothing to redo.")
                return self._with(*self.undone)
            case _:
                return self._with(self._step(change), None)

    def check(self, change: PadChange) -> None:
        """Raises the reason why a change cannot be made, if there is one."""
        if self.version >= MOST_CHANGES:
            raise ConflictError(f"This pad is full, after {MOST_CHANGES:,} changes. Begin another.")
        game, after = self.score_pad, self.after(change)
        if change.action == Action.NEXT_GAME:
            if not game.is_over:
                raise ConflictError("This game is not over yet, so the next cannot begin.")
            if change.hand is not None and change.hand < len(game.rows):
                raise SetupError("Only hands that came after the end can move to the next game.")
        if change.entry:
            # Hands that waited offline may come after the end. They are kept, uncounted, and not lost.
            number = len(game.rows) if change.hand is None else change.hand
            outcome = read_outcome(self.variant, **change.entry)
            self.variant.score(outcome, game.sheet.rules, game.scores, number)
        _ = after.games  # a hand that has moved may be impossible in its new place

    def _with(self, last_step: Step | None, undone: Undone | None) -> Pad:
        scored = vars(self).get("games", self.scored_before)
        return Pad(self.setup, self.version + 1, last_step, undone, scored)

    def _step(self, change: PadChange) -> Step:
        game, hands = self.game_number, self.last_step.hand_count if self.last_step else 0
        if change.hand is not None and not 0 <= change.hand < hands:
            raise SetupError(f"The pad has no such hand: {quote(change.hand)}, counting from 0.")
        match change:
            case PadChange(Action.ADD, None, entry, names=None) if entry:
                hands += 1
            case PadChange(Action.CORRECT, int(), entry, names=None) if entry:
                pass
            case PadChange(Action.REMOVE, int(), None, names=None):
                hands -= 1
            case PadChange(Action.NEXT_GAME, first_moved, None, names=None):
                game, hands = game + 1, 0 if first_moved is None else hands - first_moved
            case PadChange(Action.RENAME, None, None, names=[*names]):
                check_player_count(self.variant, len(names))
            case _:
                raise SetupError(_WHAT_EACH_TAKES)
        outcome = read_outcome(self.variant, **change.entry) if change.entry else None
        return Step(change, outcome, self.last_step, game, hands)


def check_player_count(variant: Variant, count: int) -> None:
    if count != variant.seats:
        raise SetupError(f"{variant.title} has {variant.seats} players, not {count}.")
