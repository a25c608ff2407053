"""A seat, and who is in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NotRequired, TypedDict

from oddtrick.bots import LEVELS
from oddtrick.rules import SetupError
from oddtrick.rules.wording import listed, quote
from oddtrick.tables.labels import labels_for

HUMAN = "human"
STAND_IN_LEVEL = "expert"


class PresenceStatus(Enum):
    PRESENT = auto()
    AWAY = auto()
    LONG_GONE = auto()
    """Away for long enough that a bot may sit in."""
    VANISHED = auto()
    """Away for so much longer that another person takes over as host."""


class Occupant(TypedDict):
    """Who had a seat, as a review or a summary shows it."""

    kind: str
    name: str | None
    label: NotRequired[str]
    """Every answer has this. The review of a record, or one stored by an earlier release, has none stored."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """How a person first sat down at a table. It stays the same when they change their seat or name."""

    person: int
    """A number that nobody else at this table has had, under which their presence is kept."""
    version: int
    seat: int
    name: str
    at: float | None
    salt: str | None = field(repr=False)
    """What a retry needs to make the token again. A rematch's copy of a seat has none."""
    is_maker: bool


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str
    """`human`, or a bot level."""
    name: str | None = None
    token_hash: str | None = field(default=None, repr=False)
    arrival: Arrival | None = None
    since: int = 0
    """The version at which this person or bot came to this seat."""
    stand_in: bool = False
    was_idle: bool = False
    """Whether the stand-in was called while the owner's page was open, so that a socket proves nothing."""
    missed_moves: int = 0
    has_played: bool = False
    ready: bool = False
    name_number: int = 1
    """The number that this person shows beside a namesake. It goes with them from seat to seat."""

    @property
    def has_person(self) -> bool:
        return self.token_hash is not None

    @property
    def is_taken(self) -> bool:
        return self.has_person or self.kind != HUMAN

    @property
    def bot_level(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        if self.kind != HUMAN:
            return self.kind
        return STAND_IN_LEVEL if self.stand_in else None


def labelled(occupants: Sequence[Occupant]) -> list[Occupant]:
    """Gives a label to each occupant that has none."""
    labels = labels_for(tuple(each["name"] for each in occupants))
    return [{"label": label, **each} for each, label in zip(occupants, labels, strict=True)]


def read_kind(text: str, kinds: tuple[str, ...] = (HUMAN, *LEVELS)) -> str:
    kind = text.strip().lower()
    if kind not in kinds:
        raise SetupError(f"A seat cannot be {quote(text)}. Choose {listed(kinds)}.")
    return kind
