"""Works through the hands that wait to be reviewed, one at a time, and stores what it finds."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from oddtrick.coach.reviews import DEFAULT_SECONDS, ReviewedMove, judge, review_hand, view_to_judge
from oddtrick.rules import Card, Game, Move
from oddtrick.services.background import BackgroundTasks
from oddtrick.services.errors import BusyError, StorageError
from oddtrick.services.executor import Executor
from oddtrick.services.limits import Limits
from oddtrick.services.reviews.store import Findings, ReviewStore, SharedProgress

log = logging.getLogger(__name__)


@dataclass
class Progress:
    entries: list[ReviewedMove] = field(default_factory=list)
    judged: int = 0
    has_failed: bool = False

    def findings(self) -> Findings:
        return [entry._asdict() for entry in self.entries]


class ReviewQueue:
    def __init__(
        self,
        store: ReviewStore,
        worker: Executor,
        shared: SharedProgress | None = None,
        seconds: float = DEFAULT_SECONDS,
        limit: int = Limits.reviews,
    ) -> None:
        self._store, self._worker, self._shared = store, worker, shared
        self._seconds, self._limit = seconds, limit
        self._queue: dict[str, Progress] = {}
        self._tasks, self._lock = BackgroundTasks(), asyncio.Lock()

    async def aclose(self) -> None:
        await self._tasks.aclose()

    async def progress(self, key: str, game: Game, hand: int) -> Progress:
        """Returns as much as is known so far. The first request for a hand puts it in the queue."""
        progress = await self._stored(key) or self._queue.get(key) or self._enqueue(key, game, hand)
        if progress.has_failed:
            del self._queue[key]
            raise StorageError("The review could not be finished.", "Try again in a moment.")
        return progress

    def ahead_of(self, key: str) -> int:
        waiting = self._waiting()
        return waiting.index(key) if key in waiting else 0

    def _waiting(self) -> list[str]:
        return [key for key, progress in self._queue.items() if not progress.has_failed]

    async def _stored(self, key: str) -> Progress | None:
        """Returns another server's progress, or the finished findings, which replace it and are read last."""
        found = await self._shared.find(key) if self._shared else None
        if (findings := (await self._store.findings([key])).get(key)) is not None:
            found = findings, len(findings)
        return Progress(list(map(_entry, found[0])), found[1]) if found else None

    def _enqueue(self, key: str, game: Game, hand: int) -> Progress:
        if len(self._waiting()) >= self._limit:
            raise BusyError("Many reviews are waiting just now.", "Try again in a minute.")
        self._queue[key] = Progress()
        self._tasks.start(self._run_queued(key, game, hand))
        return self._queue[key]

    async def _run_queued(self, key: str, game: Game, hand: int) -> None:
        async with self._lock:
            try:
                if not await self._stored(key):
                    await self._review(key, game, hand)
                del self._queue[key]
            except Exception as error:
                log.error("A review failed with %s.", type(error).__name__)
                self._queue[key].has_failed = True

    async def _review(self, key: str, game: Game, hand: int) -> None:
        progress = self._queue[key]
        try:
            await self._share(key, progress)
            progress.entries = await self._worker.run(_costs, game, hand)
            for number, move in enumerate(game.finished_hands[hand].moves):
                await self._share(key, progress)
                judgement = await self._worker.run(
                    judge, view_to_judge(game, hand, number), move, self._seconds
                )
                progress.entries[number] = progress.entries[number].judged(judgement)
                progress.judged += 1
            await self._store.save_findings(key, progress.findings())
        finally:
            if self._shared:
                with suppress(StorageError):  # progress that is left behind expires
                    await self._shared.discard(key)

    async def _share(self, key: str, progress: Progress) -> None:
        if self._shared:
            await self._shared.save(key, progress.findings(), progress.judged)


def _costs(game: Game, hand: int) -> list[ReviewedMove]:
    return list(review_hand(game, hand, 0))


def _entry(stored: dict[str, Any]) -> ReviewedMove:
    moves: dict[str, Any] = {
        "move": Move(stored["move"]),
        "better": stored["better"] and Move(stored["better"]),
    }
    moves["tricks"] = {Card(card): tricks for card, tricks in stored["tricks"].items()}
    return ReviewedMove(**stored | moves)
