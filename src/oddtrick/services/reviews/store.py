"""What reviews need from a store."""

from collections.abc import Sequence
from typing import Any, Protocol

from oddtrick.tables.seats import Occupant

Findings = list[dict[str, Any]]
"""One hand's moves, each a `ReviewedMove` as JSON takes it."""


def is_outdated(moves: Findings) -> bool:
    """Returns whether an earlier release stored these, which judged by the clock and gave no reasons."""
    return any("reason" not in move for move in moves)


class ReviewStore(Protocol):
    async def save_review(self, key: str, record: str, seats: Sequence[Occupant]) -> str:
        """Returns the id of the review that has this key, which it stores if there is none."""

    async def review(self, review_id: str) -> tuple[str, list[Occupant]] | None:
        """Returns a review's record and seats."""

    async def save_findings(self, key: str, moves: Findings) -> None:
        """Keeps a finished hand's findings, in place of any that the key has."""

    async def findings(self, keys: Sequence[str]) -> dict[str, Findings]:
        """Returns the findings of those keys that have any."""


class SharedProgress(Protocol):
    """Reviews in progress, which servers that share a store show and do not begin again."""

    async def find(self, key: str) -> tuple[Findings, int] | None:
        """Returns the moves, and how many of them have been judged."""

    async def save(self, key: str, moves: Findings, judged: int) -> None: ...

    async def discard(self, key: str) -> None: ...
