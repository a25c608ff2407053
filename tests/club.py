"""The services with seeded shuffles, a clock that the test moves, and bots that think in this process."""

import asyncio
import inspect
import random
from contextlib import AsyncExitStack

import pytest
from memory_stores import InlineExecutor

import oddtrick
from oddtrick.services.events.service import EventService
from oddtrick.services.limits import DEFAULT_LIMITS, Limits
from oddtrick.services.pads.service import PadService
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService

in_memory = pytest.mark.parametrize("database", ["memory"], indirect=True)
"""Marks a test that needs only one kind of store."""


class InlineBots(BotQueue):
    def __init__(self):
        super().__init__(InlineExecutor())
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.asked = 0

    async def choose(self, level, view):
        self.asked += 1
        await self.may_answer.wait()
        return oddtrick.bot(level, seed=0, samples=1).choose(view)


class Club:
    def __init__(self, database):
        """`database` is a URL, `MemoryStores` or `BrowserStores`."""
        self.database = database
        self.now = 0.0
        self.exits = AsyncExitStack()

    async def open(self, capacity=8, **limits):
        """Each call is another server on the same database, and becomes the one in use."""
        self.sql = self.cluster = self.progress = None
        if isinstance(self.database, str):
            self.store, self.pad_store, self.review_store = self._sql_stores()
        else:
            self.executor = InlineExecutor()
            self.store, self.pad_store, self.review_store = self.database.connect()
            self.event_store = self.database.connect_events()
        self.events = EventService(self.event_store, self.executor)
        self.bots, self.pads = InlineBots(), PadService(self.pad_store, self.executor)
        self.cache = TableCache(self.store, self.executor, 30, self.cluster, capacity, lambda: self.now)
        self.service = PlayService(self.cache, self.bots, self.executor, Limits(**limits))
        await self.exits.enter_async_context(self.service.running())
        if self.cluster:
            await self.exits.enter_async_context(self.cluster.running(self.cache, self.service.bots.wake))
        return self.service

    def _sql_stores(self):
        # These are imported late, since the club also runs inside the page, which has none of them.
        from oddtrick.storage.cluster.review_progress import ReviewProgressStore
        from oddtrick.storage.cluster.sync import ClusterSync
        from oddtrick.storage.database import Database, DatabaseThreads
        from oddtrick.storage.event_store import SqlEventStore
        from oddtrick.storage.pad_store import SqlPadStore
        from oddtrick.storage.review_store import SqlReviewStore
        from oddtrick.storage.table_store import SqlTableStore

        self.sql = Database(self.database)
        self.executor = sql = DatabaseThreads(self.sql, 6, "tests")
        if self.sql.is_shared:
            self.cluster, self.progress = ClusterSync(sql), ReviewProgressStore(sql)
        tables, pads, self.event_store = SqlTableStore(sql), SqlPadStore(sql), SqlEventStore(sql)
        self.exits.callback(self.sql.close)
        for part in sql, tables, pads, self.event_store:
            self.exits.push_async_callback(part.aclose)
        return tables, pads, SqlReviewStore(sql)

    def reviews(self, worker=None, limits=DEFAULT_LIMITS, **options):
        """Each call is another server's review service."""
        queue = ReviewQueue(self.review_store, worker or InlineExecutor(), self.progress, 0.002, **options)
        self.exits.push_async_callback(queue.aclose)
        return ReviewService(self.review_store, queue, self.service, self.executor, limits)

    async def restart(self):
        """It takes ten seconds by the database's clock."""
        await self.exits.aclose()
        await self.open()
        if self.sql:
            with self.sql.transaction() as connection:
                connection.exec_driver_sql("UPDATE sightings SET seen_at = seen_at - 10")
        return self.service

    async def table(self, game="german", seats=("human", "human"), **rules):
        table = (await self.service.create(game, seats, rules))["id"]
        people = [n for n, kind in enumerate(seats) if kind == "human"]
        return table, {n: (await self.service.lobby.sit(table, n, f"Player {n}"))["token"] for n in people}

    async def settled(self, table):
        """A spectator's state, once the bots have nothing left to do."""
        while bots := (await self.cache.find(table)).bots:
            await bots
        return await self.service.state(table, None)

    async def turn(self, table, tokens):
        """The token and the state of the person to move."""
        token = tokens[(await self.settled(table))["turn"]]
        return token, await self.service.state(table, token)

    async def play(self, table, tokens):
        token, state = await self.turn(table, tokens)
        version = state["version"]
        return await self.service.move(table, token, f"at {version}", version, state["legal_moves"][0])

    async def finish_hand(self, table, tokens):
        while (state := await self.settled(table))["turn"] is not None:
            await self.play(table, tokens)
        return state


@pytest.fixture
def club(database, monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    return Club(database)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test, with its club open."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def run():
        async with asyncio.timeout(60), arguments["club"].exits:
            await arguments["club"].open()
            await test(**arguments)

    asyncio.run(run())
    return True
