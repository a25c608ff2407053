"""Connects the services to the browser's storage and workers, and is all that the page's worker calls."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress

from oddtrick.browser.answers import answer_json, refusal_json
from oddtrick.browser.daily_requests import DailyRequests
from oddtrick.browser.database import Database, IndexedDatabase, MemoryDatabase
from oddtrick.browser.event_changes import EventChanges
from oddtrick.browser.event_paper_requests import EventPaperRequests
from oddtrick.browser.event_requests import EventRequests
from oddtrick.browser.event_setup_requests import EventSetupRequests
from oddtrick.browser.executors import IdleExecutor, InlineExecutor, WorkerExecutor
from oddtrick.browser.exercise_requests import ExerciseRequests
from oddtrick.browser.requests import Requests
from oddtrick.browser.shared_hands import SharedHands
from oddtrick.browser.stores import BrowserEventStore, BrowserPadStore, BrowserReviewStore, BrowserTableStore
from oddtrick.services.background import BackgroundTasks
from oddtrick.services.daily.service import DailyService
from oddtrick.services.events.service import EventService
from oddtrick.services.executor import Executor
from oddtrick.services.exercises.service import ExerciseService
from oddtrick.services.pads.service import PadService
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService
from oddtrick.tables.errors import RequestError

STAND_IN_AFTER = 30.0
TABLES_IN_MEMORY = 16
"""This is far fewer than a server holds, since WebAssembly's heap never shrinks."""


class App:
    def __init__(self, database: Database, review_worker: Executor) -> None:
        """This needs a running event loop."""
        inline, self._thinking = InlineExecutor(), IdleExecutor()
        self._cache = TableCache(BrowserTableStore(database), inline, STAND_IN_AFTER, None, TABLES_IN_MEMORY)
        bot_queue = BotQueue(self._thinking)
        self._play = PlayService(self._cache, bot_queue, inline)
        review_store = BrowserReviewStore(database)
        self._review_queue = ReviewQueue(review_store, review_worker)
        reviews = ReviewService(review_store, self._review_queue, self._play, inline)
        self._link_queue = ReviewQueue(BrowserReviewStore(MemoryDatabase()), review_worker)
        shared = SharedHands(self._link_queue, self._play)
        self._requests = Requests(self._play, PadService(BrowserPadStore(database), inline), reviews, shared)
        self._coaching = (
            ExerciseRequests(ExerciseService(bot_queue)),
            DailyRequests(DailyService(self._play, reviews, bot_queue)),
        )
        events = EventService(BrowserEventStore(database), inline)
        self._event_changes = EventChanges()
        self._events = (
            EventRequests(events, self._event_changes),
            EventSetupRequests(events),
            EventPaperRequests(events),
        )
        self._tasks = BackgroundTasks()
        self._followers: dict[int, asyncio.Task[None]] = {}
        self._tasks.start(self._run())

    async def aclose(self) -> None:
        await self._tasks.aclose()
        await self._review_queue.aclose()
        await self._link_queue.aclose()

    async def call(self, name: str, arguments: str) -> str:
        """Answers a method of `Requests`. The arguments and the outcome are JSON, and nothing is raised."""
        try:
            parts = *self._coaching, *self._events
            requests = next((part for part in parts if hasattr(part, name)), self._requests)
            # The coach waits for the bots' executor, and an event for a change, so neither holds it back.
            may_wait = name == "get_hint" or requests in parts
            with nullcontext() if may_wait else self._thinking.held_back():
                return answer_json(await getattr(requests, name)(*json.loads(arguments)))
        except Exception as error:
            return refusal_json(error)

    def follow(self, follower: int, request: str, send: Callable[[int, str], object]) -> None:
        """Sends each state of a table as an answer, until `unfollow` or a refusal."""

        async def send_states(table: str, token: str | None, wants_count: bool) -> None:
            try:
                async with self._play.watch(table, token) as subscription:
                    subscription.wants_count = wants_count
                    while True:
                        send(follower, answer_json(await subscription.next()))
            except Exception as error:
                send(follower, refusal_json(error))

        self.unfollow(follower)
        self._followers[follower] = self._tasks.start(send_states(*json.loads(request)))

    def unfollow(self, follower: int) -> None:
        if task := self._followers.pop(follower, None):
            task.cancel()

    def notice_stored(self, stored_id: str) -> None:
        """Takes in what another tab has stored. That tab's bots are left to answer it first."""

        async def catch_up() -> None:
            if live := self._cache.get(stored_id):
                with suppress(RequestError):  # its followers are told if it has gone
                    async with live.in_use():
                        await self._cache.catch_up(live)

        self._event_changes.announce(stored_id)
        self._tasks.start(catch_up())

    async def _run(self) -> None:
        async with self._play.running():
            await asyncio.Event().wait()


async def start(
    send_job: Callable[[str], Awaitable[str]],
    ask_database: Callable[[str, str], Awaitable[str]] | None = None,
) -> App:
    """Starts the services on the worker's functions. With no database, games last until the page closes."""
    return App(IndexedDatabase(ask_database) if ask_database else MemoryDatabase(), WorkerExecutor(send_job))
