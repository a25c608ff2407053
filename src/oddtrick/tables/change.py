"""What is stored of a table: its set-up, and one change for each version."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from oddtrick.tables import clock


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
    HOST_STARTS = "host-starts"
    CHANGE_SEAT = "change-seat"
    LEAVE = "leave"
    FIRST_DEAL = "first-deal"
    RENAME = "rename"
    SAY = "say"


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
    """The digest of the id that a person gave their command. A bot's move has none."""

    @classmethod
    def now(
        cls, kind: ChangeKind, seat: int, data: Mapping[str, Any] | None = None, command: str | None = None
    ) -> Change:
        """Returns a change that carries its time, as those of the first releases do not."""
        return cls(kind, seat, {**(data or {}), "at": clock.now()}, command)
