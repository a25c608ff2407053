"""A card room with seeded shuffles, a clock that the test moves, and bots that think in this process."""

import asyncio
import inspect
import random
from contextlib import AsyncExitStack

import pytest

import oddtrick
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.limits import Limits
from oddtrick.tables.room import CardRoom
from oddtrick.tables.store import Store
from oddtrick.tables.workers import Workers


class InlineWorkers(Workers):
    def __init__(self):
        super().__init__()
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.asked = 0

    def start(self):
        return None

    async def choose(self, level, view):
        self.asked += 1
        await self.may_answer.wait()
        return oddtrick.bot(level, seed=0, samples=1).choose(view)


class Club:
    def __init__(self, database):
        self.database = database
        self.now = 0.0
        self.rooms = AsyncExitStack()

    async def open(self, capacity=8, **limits):
        """Each call is another server on the same database, and becomes the one in use."""
        self.store, self.workers = Store(self.database), InlineWorkers()
        self.ledger = Ledger(self.store, 30, capacity, lambda: self.now)
        self.room = CardRoom(self.ledger, self.workers, Limits(**limits))
        await self.rooms.enter_async_context(self.room.open())
        return self.room

    async def restart(self):
        """It takes ten seconds by the database's clock."""
        await self.rooms.aclose()
        await self.open()
        with self.store.writing() as connection:
            connection.exec_driver_sql("UPDATE sightings SET seen_at = seen_at - 10")
        return self.room

    async def table(self, game="german", seats=("human", "human"), **rules):
        table, _ = await self.room.create(game, seats, rules)
        people = [n for n, kind in enumerate(seats) if kind == "human"]
        return table, {n: await self.room.sit(table, n, f"Player {n}") for n in people}

    async def settled(self, table):
        """A spectator's state, once the bots have nothing left to do."""
        while bots := (await self.ledger.find(table)).bots:
            await bots
        return await self.room.state(table, None)

    async def turn(self, table, tokens):
        """The token and the state of the person to move."""
        token = tokens[(await self.settled(table))["turn"]]
        return token, await self.room.state(table, token)

    async def play(self, table, tokens):
        token, state = await self.turn(table, tokens)
        version = state["version"]
        return await self.room.move(table, token, f"at {version}", version, state["legal_moves"][0])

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
        async with asyncio.timeout(60), arguments["club"].rooms:
            await arguments["club"].open()
            await test(**arguments)

    asyncio.run(run())
    return True
