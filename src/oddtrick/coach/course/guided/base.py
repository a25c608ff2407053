"""The base class of a game's guided hand."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.coach.lesson_ideas import Idea, Step
from oddtrick.rules import View


class GuidedHand(ABC):
    """One game's chosen deal, the ideas that it teaches, and the game's own words."""

    dealer: ClassVar[int]
    hands: ClassVar[tuple[str, ...]]
    pile: ClassVar[dict[str, Any]]
    primer: ClassVar[tuple[Step, ...]]
    """The pages that come before the first move, for someone who has skipped the basics."""
    ideas: ClassVar[tuple[Idea, ...]]
    """Where two ideas have their moment at once, the earlier is told and the other waits.

    A first lead does not come again, so the idea that suggests one must be early.
    """
    terms: ClassVar[Mapping[str, str]] = {}
    """The game's own words, for the glossary."""

    @abstractmethod
    def summary(self, view: View) -> str:
        """How the hand scored, and how a whole game goes on."""
