"""A table: an immutable value, made by applying its stored changes in order to its set-up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from typing import Any

from oddtrick.rules import Game, new_game
from oddtrick.rules.record import from_record
from oddtrick.tables import tokens
from oddtrick.tables.errors import NotFoundError, TokenError
from oddtrick.tables.seats import HUMAN, Seat


class ChangeKind(StrEnum):
    """The values are stored, so they never change."""

    SIT = "sit"
    SEAT_BOT = "seat-bot"
    MOVE = "move"
    READY = "ready"
    STAND_IN = "stand-in"
    RETURN = "return"
    REMATCH = "rematch"
    HINTS = "hints"
    TAKE_BACK = "take-back"
    START = "start"


@dataclass(frozen=True, slots=True)
class Setup:
    """What a table is at version 0."""

    id: str
    game: str
    rules: Mapping[str, Any]
    dealer: int
    seats: tuple[str, ...]
    host_hash: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Change:
    """One version's difference. A deal rides in the change that calls for it, so no crash can part them."""

    kind: ChangeKind
    seat: int
    data: Mapping[str, Any] = field(default_factory=dict, repr=False)
    command: str | None = None
    """The digest of the id that the seat's owner gave a move. A bot's move has none."""


@dataclass(frozen=True, slots=True)
class Table:
    setup: Setup
    game: Game
    seats: tuple[Seat, ...]
    version: int = 0
    last_move_at: int = 0
    """The version of the latest move in the game: between hands, the one that ended the hand."""
    rematch: str | None = None
    hints: bool = False
    """Whether the people here have allowed hints."""
    is_practice: bool = False
    is_lesson: bool = False

    @classmethod
    def begin(cls, setup: Setup) -> Table:
        return cls(setup, new_game(setup.game, setup.dealer, **setup.rules), tuple(map(Seat, setup.seats)))

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_solo(self) -> bool:
        """Whether one person is alone with bots."""
        return sum(seat.kind == HUMAN for seat in self.seats) == 1

    @property
    def allows_hints(self) -> bool:
        return self.hints or self.is_solo

    @property
    def is_between_hands(self) -> bool:
        return self.game.phase == "hand-over"

    @property
    def is_under_way(self) -> bool:
        return self.game.phase not in ("new", "game-over")

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seat to move, or between hands the people who are not yet ready."""
        if self.is_between_hands:
            return tuple(n for n, seat in enumerate(self.seats) if seat.has_person and not seat.ready)
        return () if self.game.turn is None else (self.game.turn,)

    @property
    def is_due_a_deal(self) -> bool:
        if self.game.phase == "new":
            return all(seat.is_taken for seat in self.seats)
        return self.is_between_hands and not self.waiting_for

    @property
    def awaits_bot(self) -> bool:
        """Whether play goes on with nobody there. A stand-in does not count: it waits for company."""
        return self.game.turn is not None and not self.seats[self.game.turn].has_person

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotFoundError(f"There is no such seat. This table has seats 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise TokenError("Only a seated player can do that. Send your seat's token.")
        for number, seat in enumerate(self.seats):
            if tokens.matches(token, seat.token_hash):
                return number
        raise TokenError("That token is not for a seat at this table.")

    def after(self, change: Change) -> Table:
        table = replace(self._applied(change), version=self.version + 1)
        if change.command is not None:  # the owner is playing again
            table = table._with_seat(change.seat, stand_in=False)
        if "deal" in change.data:
            seats = tuple(replace(seat, ready=False) for seat in table.seats)
            table = replace(table, game=table.game.deal(**change.data["deal"]), seats=seats)
        return table

    def _applied(self, change: Change) -> Table:
        seat, data = change.seat, change.data
        match change.kind:
            case ChangeKind.SIT:
                return self._with_seat(seat, name=data["name"], token_hash=data["hash"], salt=data["salt"])
            case ChangeKind.SEAT_BOT:
                return self._with_seat(seat, kind=data["level"])
            case ChangeKind.MOVE:
                game = reduce(Game.after, data["moves"], self.game)
                return replace(self, game=game, last_move_at=self.version + 1)
            case ChangeKind.READY:
                return self._with_seat(seat, ready=True)
            case ChangeKind.STAND_IN | ChangeKind.RETURN:
                return self._with_seat(seat, stand_in=change.kind is ChangeKind.STAND_IN)
            case ChangeKind.REMATCH:
                return replace(self, rematch=data["id"])
            case ChangeKind.HINTS:
                return replace(self, hints=data["allowed"])
            case ChangeKind.TAKE_BACK:
                game = self.game.rewound(data["hand"], data["kept"])
                return replace(self, game=game, is_practice=True, last_move_at=self.version + 1)
            case ChangeKind.START:
                return replace(
                    self, game=from_record(data["record"]), is_practice=True, is_lesson=data["lesson"]
                )

    def _with_seat(self, number: int, **facts: Any) -> Table:
        seats = (*self.seats[:number], replace(self.seats[number], **facts), *self.seats[number + 1 :])
        return replace(self, seats=seats)
