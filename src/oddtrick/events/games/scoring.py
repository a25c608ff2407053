"""What an event needs to know of its game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from oddtrick.events.rounds import Result
from oddtrick.events.tally import Tally
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.variant import Variant


@dataclass(frozen=True)
class Scoring(ABC):
    variant: ClassVar[Variant]
    ranks_by_wins: ClassVar[bool]
    has_bostons: ClassVar[bool]
    offence: ClassVar[str]
    """What failing to follow suit is called."""
    total_title: ClassVar[str]
    explanation: ClassVar[str]
    """How the standings are ordered, for a player."""
    usual_rules: ClassVar[Mapping[str, object]] = {}
    """The house rules whose default at an event is not the game's own."""

    rules: Rules
    chosen: frozenset[str]
    """The names of the house rules that the organiser gave."""

    @classmethod
    def under(cls, chosen: Mapping[str, object]) -> Self:
        return cls(cls.variant.rules({**cls.usual_rules, **chosen}), frozenset(chosen))

    @property
    def total_tricks(self) -> int | None:
        """What the two sides' scores add up to, if that is fixed."""
        return None

    @property
    @abstractmethod
    def minutes(self) -> int:
        """About how long a round takes, with the move to the next."""

    def trumps(self, round_number: int) -> tuple[str, ...]:
        """Returns the trump of each hand of a round, a suit or `none`, if that is known before the deal."""
        return ()

    def pad_rules(self, round_number: int) -> Rules:
        """Returns the house rules under which a score pad's totals are a round's result."""
        return self.rules

    @abstractmethod
    def read_result(self, scores: object, bostons: object) -> Result:
        """Raises the reason why a result is impossible, if it is."""

    @abstractmethod
    def total(self, tally: Tally, credited: int) -> float:
        """Returns a total, in which each of `credited` rounds counts as the mean of a round's results."""
