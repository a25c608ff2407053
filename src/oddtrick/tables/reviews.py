"""The review desk: it keeps games under links of their own, and works through their hands one at a time."""

import asyncio
import json
import logging
import re
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from oddtrick.arena.processes import start_pool
from oddtrick.coach.reviews import DEFAULT_SECONDS, ReviewedMove, judge, review_hand, view_to_judge
from oddtrick.rules import Card, Game, Move, RecordError, dumps, loads
from oddtrick.solver import is_compiled
from oddtrick.tables import tokens
from oddtrick.tables.chores import Chores
from oddtrick.tables.drafts import Drafts
from oddtrick.tables.errands import Errands
from oddtrick.tables.errors import BusyError, NotFoundError, StorageError
from oddtrick.tables.limits import Limits
from oddtrick.tables.review_state import review_state
from oddtrick.tables.store import Store

log = logging.getLogger(__name__)

NICENESS = 14
"""Below the bots', so that a review never slows a table."""

_loaded = lru_cache(maxsize=16)(loads)
_REVIEW_ID = re.compile(r"[0-9a-f]{32}")


@dataclass
class Progress:
    entries: list[ReviewedMove] = field(default_factory=list)
    judged: int = 0
    has_failed: bool = False

    def written(self) -> list[dict[str, Any]]:
        return [entry._asdict() for entry in self.entries]


class ReviewDesk:
    def __init__(
        self, store: Store, seconds: float = DEFAULT_SECONDS, queue_limit: int = Limits.reviews
    ) -> None:
        self._store, self._drafts = store, Drafts(store)
        self._seconds, self._queue_limit = seconds, queue_limit
        self._queue: dict[str, Progress] = {}
        self._chores = Chores()
        # One thread for all who ask, since each answer is a replay that competes with the tables.
        self._askers, self._worker = Errands(1, "reviews"), Errands(1, "reviewing")
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None

    async def close(self) -> None:
        await self._chores.stop()
        await self._askers.close()
        await self._worker.close()
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    async def open_record(self, record: bytes) -> dict[str, Any]:
        return await self.open(await self._askers.run(loads, record))

    async def open(self, game: Game, seats: Sequence[dict[str, Any]] | None = None) -> dict[str, Any]:
        """The link's id, and how many hands it has. Any hand in play is left out."""
        if not game.finished_hands:
            raise RecordError("No hand has been finished yet, so there is nothing to review.")
        record = await self._askers.run(dumps, Game(game.sheet, game.finished_hands))
        seats = seats or [{"kind": "human", "name": None}] * game.variant.seats
        review_id = _digest(record + json.dumps(seats))
        await self._askers.run(self._store.keep_review, review_id, record, seats)
        return {"id": review_id, "hands": len(game.finished_hands)}

    async def find(self, review_id: str, hand: int) -> tuple[Game, list[dict[str, Any]]]:
        found = (
            await self._askers.run(self._store.review, review_id) if _REVIEW_ID.fullmatch(review_id) else None
        )
        if found is None:
            raise NotFoundError("There is no review at this link. Check that you have all of it.")
        game = await self._askers.run(_loaded, found[0])
        if not 0 <= hand < len(game.finished_hands):
            raise NotFoundError("This game has no such hand.")
        return game, found[1]

    async def state(self, review_id: str, hand: int) -> dict[str, Any]:
        """As much as is known so far. The first request for a hand puts it in the queue."""
        game, seats = await self.find(review_id, hand)
        key = await self._askers.run(_key, game, hand)
        progress = await self._askers.run(self._stored, key) or self._enqueue(key, game, hand)
        if progress.has_failed:
            self._queue.pop(key, None)
            raise StorageError("The review could not be finished. Try again in a moment.")
        waiting = [other for other, work in self._queue.items() if not work.has_failed]
        shown = await self._askers.run(review_state, game, hand, list(progress.entries), progress.judged)
        return shown | {"id": review_id, "seats": seats, "ahead": waiting.index(key) if key in waiting else 0}

    async def findings(self, game: Game) -> list[list[dict[str, Any]] | None]:
        """For each finished hand: its reviewed moves, if it has been reviewed in full."""
        hands = range(len(game.finished_hands) if is_compiled() else 0)
        return await self._askers.run(lambda: [self._store.findings(_key(game, hand)) for hand in hands])

    def _stored(self, key: str) -> Progress | None:
        """Finished, or as far as another server has got. Findings come second: they replace the draft."""
        draft, findings = self._drafts.find(key), self._store.findings(key)
        found = draft if findings is None else (findings, len(findings))
        return Progress(list(map(_entry, found[0])), found[1]) if found else None

    def _enqueue(self, key: str, game: Game, hand: int) -> Progress:
        if key not in self._queue:
            if sum(not work.has_failed for work in self._queue.values()) >= self._queue_limit:
                raise BusyError("Many reviews are waiting just now. Try again in a minute.")
            self._queue[key] = Progress()
            self._chores.begin(self._take_turn(key, game, hand))
        return self._queue[key]

    async def _take_turn(self, key: str, game: Game, hand: int) -> None:
        async with self._turn:
            try:
                self._pool = self._pool or start_pool(1, NICENESS)
                if not await self._worker.run(self._stored, key):
                    await self._work(self._pool, key, game, hand)
                del self._queue[key]
            except Exception as error:
                log.error("A review failed with %s.", type(error).__name__)
                with suppress(StorageError):
                    await self._worker.run(self._drafts.discard, key)
                if self._pool:
                    self._pool.shutdown(wait=False)
                self._queue[key].has_failed, self._pool = True, None

    async def _work(self, pool: ProcessPoolExecutor, key: str, game: Game, hand: int) -> None:
        progress, loop = self._queue[key], asyncio.get_running_loop()
        await self._worker.run(self._drafts.keep, key, [], 0)
        progress.entries = await loop.run_in_executor(pool, _costs, game, hand)
        for number, move in enumerate(game.finished_hands[hand].moves):
            await self._worker.run(self._drafts.keep, key, progress.written(), number)
            view = view_to_judge(game, hand, number)
            judgement = await loop.run_in_executor(pool, judge, view, move, self._seconds)
            progress.entries[number] = progress.entries[number].judged(judgement)
            progress.judged += 1
        await self._worker.run(self._store.keep_findings, key, progress.written())
        await self._worker.run(self._drafts.discard, key)


def _costs(game: Game, hand: int) -> list[ReviewedMove]:
    return list(review_hand(game, hand, 0))


def _entry(stored: dict[str, Any]) -> ReviewedMove:
    moves: dict[str, Any] = {
        "move": Move(stored["move"]),
        "better": stored["better"] and Move(stored["better"]),
    }
    moves["tricks"] = {Card(card): tricks for card, tricks in stored["tricks"].items()}
    return ReviewedMove(**stored | moves)


def findings_key(game: Game, hand: int, is_solved: bool) -> str:
    """What was found without the compiled solver is partial, and must not outlast its arrival."""
    sheet = replace(game.sheet, rows=game.sheet.rows[: hand + 1])
    return _digest(f"{is_solved} {dumps(Game(sheet, game.finished_hands[: hand + 1]))}")


def _key(game: Game, hand: int) -> str:
    return findings_key(game, hand, is_compiled())


def _digest(text: str) -> str:
    return tokens.digest(text)[:32]
