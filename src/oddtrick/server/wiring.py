"""Connects the services to SQL storage, threads and worker processes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from typing import Any, TypeVar

from oddtrick.arena.processes import core_count
from oddtrick.server.settings import Settings
from oddtrick.server.worker_pool import WorkerPool
from oddtrick.services.daily.service import DailyService
from oddtrick.services.events.service import EventService
from oddtrick.services.exercises.service import ExerciseService
from oddtrick.services.fair_turns import FairExecutor
from oddtrick.services.pads.service import PadService
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService
from oddtrick.storage.cluster.review_progress import ReviewProgressStore
from oddtrick.storage.cluster.sync import ClusterSync
from oddtrick.storage.database import Database, DatabaseThreads
from oddtrick.storage.event_store import SqlEventStore
from oddtrick.storage.pad_store import SqlPadStore
from oddtrick.storage.review_store import SqlReviewStore
from oddtrick.storage.table_store import SqlTableStore
from oddtrick.storage.thread_pool import ThreadPool

T = TypeVar("T", bound=Any)

BOT_NICENESS = 10
REVIEW_NICENESS = 14
"""Reviews have a lower priority than bots, so that they never slow a table."""


class Services:
    def __init__(self, settings: Settings) -> None:
        """Opens the database at once, so that a bad one is an `OddtrickError` here."""
        database, limits = Database(settings.database), settings.limits
        self._exits = AsyncExitStack()
        self._exits.callback(database.close)
        # Records are read and written in one thread, since that work competes with the tables.
        records = FairExecutor(self._closing(ThreadPool(1, "records")))

        table_sql = self._closing(DatabaseThreads(database, 6, "tables"))
        self.table_store = self._closing(SqlTableStore(table_sql))
        self._cluster = ClusterSync(table_sql) if database.is_shared else None
        self._cache = TableCache(self.table_store, table_sql, settings.stand_in_after, self._cluster)
        self._bots = self._closing(WorkerPool("bot", max(1, min(4, core_count() - 1)), BOT_NICENESS))
        bot_queue = BotQueue(self._bots, self._bots.count, limits.bot_queue)
        self.play = PlayService(self._cache, bot_queue, records, limits)

        pad_sql = self._closing(DatabaseThreads(database, 2, "pads"))
        self.pads = PadService(self._closing(SqlPadStore(pad_sql)), FairExecutor(pad_sql))

        event_sql = self._closing(DatabaseThreads(database, 2, "events"))
        event_store = self._closing(SqlEventStore(event_sql))
        event_pages = FairExecutor(self._closing(ThreadPool(1, "event-pages")))
        self.events = EventService(event_store, FairExecutor(event_sql), event_pages)

        review_sql = self._closing(DatabaseThreads(database, 2, "reviews"))
        store, worker = SqlReviewStore(review_sql), self._closing(WorkerPool("review", 1, REVIEW_NICENESS))
        progress = ReviewProgressStore(review_sql) if database.is_shared else None
        queue = self._closing(ReviewQueue(store, worker, progress, limit=limits.reviews))
        self.reviews = ReviewService(store, queue, self.play, records, limits)

        self.exercises = ExerciseService(bot_queue)
        self.daily = DailyService(self.play, self.reviews, bot_queue)

    def _closing(self, part: T) -> T:
        self._exits.push_async_exit(aclosing(part))
        return part

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Closes everything when it ends, in the opposite order to the wiring."""
        async with self._exits:
            self._bots.start()
            await self._exits.enter_async_context(self.play.running())
            if self._cluster:
                await self._exits.enter_async_context(self._cluster.running(self._cache, self.play.bots.wake))
            yield
