"""Connects the services to SQL storage, threads and worker processes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from oddtrick.arena.processes import core_count
from oddtrick.server.settings import Settings
from oddtrick.server.worker_pool import WorkerPool
from oddtrick.services.pads.service import PadService
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService
from oddtrick.storage.cluster.review_progress import ReviewProgressStore
from oddtrick.storage.cluster.sync import ClusterSync
from oddtrick.storage.database import Database
from oddtrick.storage.pad_store import SqlPadStore
from oddtrick.storage.review_store import SqlReviewStore
from oddtrick.storage.table_store import SqlTableStore
from oddtrick.storage.thread_pool import ThreadPool

BOT_NICENESS = 10
REVIEW_NICENESS = 14
"""Reviews have a lower priority than bots, so that they never slow a table."""


class Services:
    def __init__(self, settings: Settings) -> None:
        """Opens the database at once, so that a bad one is an `OddtrickError` here."""
        database, limits = Database(settings.database), settings.limits
        self._exits = AsyncExitStack()
        self._exits.callback(database.close)
        # Reviews replay games in one thread, since that work competes with the tables.
        threads = [ThreadPool(*each) for each in ((6, "tables"), (2, "pads"), (2, "reviews"), (1, "replays"))]
        table_threads, pad_threads, review_threads, replay_thread = threads

        self.table_store = SqlTableStore(database, table_threads)
        self._cluster = ClusterSync(database, table_threads) if database.is_shared else None
        self._cache = TableCache(self.table_store, table_threads, settings.stand_in_after, self._cluster)
        self._bots = WorkerPool("bot", max(1, min(4, core_count() - 1)), BOT_NICENESS)
        bot_queue = BotQueue(self._bots, self._bots.count, limits.bot_queue)
        self.play = PlayService(self._cache, bot_queue, table_threads, limits)

        pad_store = SqlPadStore(database, pad_threads)
        self.pads = PadService(pad_store, pad_threads)

        review_store, reviewer = (
            SqlReviewStore(database, review_threads),
            WorkerPool("review", 1, REVIEW_NICENESS),
        )
        progress = ReviewProgressStore(database, review_threads) if database.is_shared else None
        queue = ReviewQueue(review_store, reviewer, progress, limit=limits.reviews)
        self.reviews = ReviewService(review_store, queue, self.play, replay_thread)

        closers = [pool.close for pool in threads]
        closers += [self.table_store.close, pad_store.close, self._bots.close, reviewer.close, queue.stop]
        for close in closers:
            self._exits.push_async_callback(close)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Closes everything when it ends, in the opposite order to the wiring."""
        async with self._exits:
            self._bots.start()
            await self._exits.enter_async_context(self.play.running())
            if self._cluster:
                await self._exits.enter_async_context(self._cluster.running(self._cache, self.play.bots.wake))
            yield
