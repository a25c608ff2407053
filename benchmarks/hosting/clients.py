"""A full club: tables whose people each hold a socket, and move at a steady pace."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack

from http_client import Connection
from staging import Seated
from websockets.asyncio.client import connect

PACE = 2.0
SETTLING = 4.0


class TableClients:
    """The people at one table. With several servers, each sits at the next and moves through any."""

    def __init__(self, seated: Seated, ports: list[int], rng: random.Random) -> None:
        self.path, self.tokens, self.rng = f"/api/tables/{seated.table.id}", seated.tokens, rng
        self.connections = [Connection(port) for port in ports]
        self.latest: dict[int, tuple[int, bytes]] = {}
        self.changed = asyncio.Event()
        self.readers = []

    async def arrive(self, stack: AsyncExitStack) -> None:
        for seat, token in self.tokens.items():
            address = f"ws://127.0.0.1:{self.connections[seat % len(self.connections)].port}{self.path}/live"
            socket = await stack.enter_async_context(connect(address, proxy=None, ping_interval=None))
            await socket.send(json.dumps({"token": token}))
            self.readers.append(asyncio.create_task(self._read(seat, socket)))
        await self._until(lambda: len(self.latest) == len(self.tokens))

    async def _read(self, seat: int, socket) -> None:
        async for text in socket:
            self.latest[seat] = int(text.partition('"version":')[2].partition(",")[0]), text
            self.changed.set()

    async def _until(self, condition) -> None:
        async with asyncio.timeout(30):
            while not condition():
                self.changed.clear()
                await self.changed.wait()

    def _to_move(self) -> int | None:
        """The first `legal_moves` is the state's own."""
        states = self.latest.items()
        return next(
            (seat for seat, (_, text) in states if text.partition('"legal_moves":')[2][1] != "]"), None
        )

    async def move(self) -> None:
        """Returns when every seat's socket has the move."""
        await self._until(lambda: self._to_move() is not None)
        seat = self._to_move()
        version, text = self.latest[seat]
        move = self.rng.choice(json.loads(text)["legal_moves"])
        body = {"id": str(version), "version": version, "move": move}
        await self.rng.choice(self.connections).post(f"{self.path}/moves", body, self.tokens[seat])
        await self._until(lambda: all(seen > version for seen, _ in self.latest.values()))

    async def keep_pace(self, start: float, end: float) -> list[float]:
        """Each delay counts from when the move was due, so a stall cannot hide the moves that it holds up."""
        delays, due = [], start + self.rng.uniform(0, PACE)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            await self.move()
            if due > start + SETTLING:
                delays.append(time.perf_counter() - due)
            due += PACE
        return delays

    async def keep_bots_busy(self, end: float) -> None:
        while time.perf_counter() < end:
            await self.move()


async def play_for(ports, tables, expert_tables, seconds, rng) -> tuple[list[float], int]:
    """The delay of each person's move, and the number of moves made at the experts' tables."""
    people, experts = (
        [TableClients(seated, ports, rng) for seated in group] for group in (tables, expert_tables)
    )
    async with AsyncExitStack() as stack:
        for table in people + experts:
            await table.arrive(stack)
        before = sum(table.latest[0][0] for table in experts)
        start = time.perf_counter()
        end = start + SETTLING + seconds
        busy = asyncio.gather(*(table.keep_bots_busy(end) for table in experts))
        delays = await asyncio.gather(*(table.keep_pace(start, end) for table in people))
        await busy
        for table in people + experts:
            for connection in table.connections:
                connection.close()
    return [delay for some in delays for delay in some], sum(table.latest[0][0] for table in experts) - before
