"""Reviews the hands that wait, one at a time and each client in turn, and stores what it finds."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from oddtrick.coach.reviewing.judging import explained
from oddtrick.coach.reviews import DEFAULT_SECONDS, Judgement, ReviewedMove, judge, review_hand, view_to_judge
from oddtrick.rules import Card, Game, Move
from oddtrick.services.background import BackgroundTasks
from oddtrick.services.damage import UnreadableError, reading
from oddtrick.services.errors import BusyError, StorageError
from oddtrick.services.executor import Executor, WorkerDiedError
from oddtrick.services.fair_turns import FairQueue, FairTurns, current_client
from oddtrick.services.limits import Limits
from oddtrick.services.reviews.steps import ReviewLine, review_line
from oddtrick.services.reviews.store import Findings, ReviewStore, SharedProgress, is_outdated
from oddtrick.services.worker_input import only_hand, without_earlier_hands

log = logging.getLogger(__name__)


@dataclass
class Progress:
    """`entries` is empty until the costs are known, and the first `judged` of them have been judged."""

    entries: list[ReviewedMove] = field(default_factory=list)
    judged: int = 0
    is_stored: bool = False
    is_outdated: bool = False

    def snapshot(self) -> "Progress":
        """Returns a copy that stays as it is while the judging goes on."""
        return replace(self, entries=list(self.entries))

    def findings(self) -> Findings:
        return [entry._asdict() for entry in self.entries]


@dataclass
class _Job:
    game: Game
    hand: int
    known: Mapping[int, Judgement] | None
    progress: Progress = field(default_factory=Progress)


class ReviewQueue:
    def __init__(
        self,
        store: ReviewStore,
        worker: Executor,
        shared: SharedProgress | None = None,
        seconds: float | None = DEFAULT_SECONDS,
        limit: int = Limits.reviews,
    ) -> None:
        self._store, self._worker, self._shared = store, worker, shared
        self._seconds, self._limit = seconds, limit
        self._lines = FairTurns(1)
        self._jobs: dict[str, _Job] = {}
        self._waiting: FairQueue[str] = FairQueue()
        """The keys of the jobs. The first is the one that is being worked on."""
        self._failed: set[str] = set()
        self._tasks = BackgroundTasks()
        self._working: asyncio.Task[None] | None = None

    async def aclose(self) -> None:
        await self._tasks.aclose()

    async def progress(
        self,
        key: str,
        game: Game,
        hand: int,
        renew: bool = False,
        known: Mapping[int, Judgement] | None = None,
    ) -> Progress:
        """Returns as much as is known so far. The first request for a hand puts it in the queue.

        With `renew`, so does one for outdated findings. Judgements that are `known` only need their reasons.
        """
        if stored := await self._stored(key, game, hand, renew):
            return stored
        if key in self._failed:
            self._failed.remove(key)
            raise StorageError("The review could not be finished.", "Try again in a moment.")
        if key in self._jobs:
            self._move_up(key)
        else:
            self._enqueue(key, _Job(only_hand(game, hand), hand, known))
        return self._jobs[key].progress.snapshot()

    async def line(self, game: Game, hand: int, number: int, instead: str) -> ReviewLine:
        """Plays a line out between the judging's moves. Lines go one at a time, so as not to crowd it out."""
        try:
            async with self._lines.take():
                return await self._worker.run(review_line, only_hand(game, hand), hand, number, instead)
        except WorkerDiedError:
            raise StorageError("The line could not be played out.", "Try again in a moment.") from None

    def ahead_of(self, key: str) -> int:
        return list(self._waiting).index(key) if key in self._waiting else 0

    async def _stored(self, key: str, game: Game, hand: int, renew: bool) -> Progress | None:
        """Returns another server's progress, or the finished findings, which replace it and are read last."""
        with reading(0):
            found = await self._shared.find(key) if self._shared else None
            if (findings := (await self._store.findings([key])).get(key)) is not None:
                if [entry["move"] for entry in findings] != list(game.finished_hands[hand].moves):
                    raise UnreadableError(0)
                if not (renew and is_outdated(findings)):
                    found = findings, len(findings)
            if found is None:
                return None
            return Progress(list(map(_entry, found[0])), found[1], True, is_outdated(found[0]))

    def _enqueue(self, key: str, job: _Job) -> None:
        """A lone client may use the whole queue, but gives up its last places to any that has fewer."""
        client = current_client()
        if len(self._waiting) >= self._limit:
            longest = self._waiting.longest_line()
            if len(longest) <= len(self._waiting.line(client)) + 1:
                raise BusyError("Many reviews are waiting just now.", "Try again in a minute.")
            self._remove(longest[-1])
        self._jobs[key] = job
        self._waiting.add(client, key)
        self._working = self._working or self._tasks.start(self._work())

    def _move_up(self, key: str) -> None:
        """A hand that several clients want waits in the shortest of their lines."""
        client, place = current_client(), self._waiting.line(self._waiting.owner(key)).index(key)
        if len(self._waiting.line(client)) < place:
            self._waiting.remove(key)
            self._waiting.add(client, key)

    def _remove(self, key: str) -> None:
        self._waiting.remove(key)
        del self._jobs[key]

    async def _work(self) -> None:
        while self._waiting:
            key = self._waiting.first()
            job = self._jobs[key]
            try:
                if not await self._stored(key, job.game, job.hand, renew=True):
                    await self._review(key, job.game, job.hand, job.progress)
            except Exception as error:
                log.error("A review failed with %s.", type(error).__name__)
                self._failed.add(key)
            self._waiting.send_to_back(self._waiting.owner(key))
            self._remove(key)
        self._working = None

    async def _review(self, key: str, game: Game, hand: int, progress: Progress) -> None:
        known = self._jobs[key].known
        try:
            await self._share(key, progress)
            progress.entries = await self._worker.run(_costs, game, hand)
            for number, move in enumerate(game.finished_hands[hand].moves):
                await self._share(key, progress)
                view = without_earlier_hands(view_to_judge(game, hand, number))
                if known is None:
                    judgement = await self._worker.run(judge, view, move, self._seconds)
                elif (judgement := known.get(number)) and judgement.better:
                    judgement = await self._worker.run(explained, view, move, judgement, self._seconds)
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
