"""Shares the workers among the bots and hints. A worker is sent a level, a view and a time, and no more."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from oddtrick.bots import DEFAULT_SECONDS, bot, sensible_moves
from oddtrick.coach.hints import hint_in_full
from oddtrick.rules import Move, View
from oddtrick.services.errors import BusyError
from oddtrick.services.executor import Executor, WorkerDiedError
from oddtrick.services.fair_turns import FairTurns, current_client
from oddtrick.services.limits import Limits
from oddtrick.services.play.fixed_bot import fixed_move
from oddtrick.services.worker_input import without_earlier_hands

log = logging.getLogger(__name__)

T = TypeVar("T")

LEAST_SECONDS = 0.005


class BotQueue:
    def __init__(self, workers: Executor, count: int = 1, queue_limit: int = Limits.bot_queue) -> None:
        self._workers, self._count = workers, count
        self._turns = FairTurns(count)
        self._waiting_by_client: Counter[str] = Counter()
        self._waiting, self._queue_limit = 0, queue_limit
        self._hints: dict[Hashable, asyncio.Task[tuple[tuple[Move, ...], str] | None]] = {}
        self._longest_queue = 0.0

    async def choose(self, level: str, view: View) -> str:
        """Always returns a legal move: a poor one is better than a table that is stuck."""
        return await self._move(partial(_choose, level), view)

    async def choose_by_fixed_work(self, view: View) -> str:
        """Does the same with work that no queue cuts short, so that a view always gets the same move."""
        return await self._move(_choose_by_fixed_work, view)

    def check_capacity(self) -> None:
        """Refuses new work. A begun game's moves are never refused, since a table has one at most."""
        if self._waiting >= self._queue_limit and not self._is_below_share(current_client()):
            raise BusyError(
                "The bots have all the games that they can play just now.", "Try again in a minute."
            )

    async def hint(self, view: View, position: Hashable) -> tuple[tuple[Move, ...], str]:
        """Everyone who asks about a position at once gets the same hint, so one table takes one worker."""
        if position not in self._hints:
            self.check_capacity()
            self._hints[position] = asyncio.create_task(self._run_queued(_hint, view))
            self._hints[position].add_done_callback(lambda _: self._hints.pop(position))
        if found := await asyncio.shield(self._hints[position]):
            return found
        raise BusyError("The coach could not answer just now.", "Try again.")

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Does a second or so of the coach's work, in turn with the bots. What it raises is passed on."""
        self.check_capacity()
        try:
            async with self._turn():
                return await self._workers.run(work, *arguments)
        except WorkerDiedError:
            raise BusyError("The coach could not answer just now.", "Try again.") from None

    async def _move(self, work: Callable[[View, float], str], view: View) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return await self._run_queued(work, view) or sensible_moves(view)[0]

    def _is_below_share(self, client: str) -> bool:
        """A lone client's share is the whole queue, and several have equal parts of it."""
        own = self._waiting_by_client[client]
        others = len(self._waiting_by_client) - bool(own)
        return others <= self._queue_limit and own < self._queue_limit / (others + 1)

    async def _run_queued(self, work: Callable[[View, float], T], view: View) -> T | None:
        async with self._turn():
            return await self._think(work, without_earlier_hands(view), self._seconds_each())

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        client = current_client()
        self._waiting += 1
        self._waiting_by_client[client] += 1
        self._longest_queue = max(self._longest_queue, self._waiting)
        try:
            async with self._turns.take():
                yield
        finally:
            self._waiting -= 1
            self._waiting_by_client[client] -= 1
            if not self._waiting_by_client[client]:
                del self._waiting_by_client[client]
            # It falls slowly, so that the last tables of a queue are served as quickly as the first.
            self._longest_queue = max(self._waiting, 0.99 * self._longest_queue) if self._waiting else 0

    def _seconds_each(self) -> float:
        """Returns the seconds for one move, such that the whole queue is served in about the time of one."""
        return max(LEAST_SECONDS, DEFAULT_SECONDS * min(1, self._count / self._longest_queue))

    async def _think(self, work: Callable[[View, float], T], view: View, seconds: float) -> T | None:
        for _ in range(2):
            try:
                return await self._workers.run(work, view, seconds)
            except WorkerDiedError:
                continue
            except Exception as error:
                # Only its type, since its text may name cards.
                log.error("A bot failed with %s.", type(error).__name__)
        return None


def _choose(level: str, view: View, seconds: float) -> str:
    return str(bot(level, seconds=seconds).choose(view))


def _choose_by_fixed_work(view: View, _: float) -> str:
    return fixed_move(view)


def _hint(view: View, _: float) -> tuple[tuple[Move, ...], str]:
    """A hint's work is fixed, so that a position has the same hint however busy the server is."""
    return hint_in_full(view)
