"""Serves clients in rotation, so that one with much waiting cannot hold up one with little."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from itertools import zip_longest
from typing import Generic, TypeVar

from oddtrick.services.executor import Arguments, Executor, T, with_deadline

ItemT = TypeVar("ItemT", bound=Hashable)

_client = ContextVar("client", default="")


def current_client() -> str:
    """Returns whom the running work is for. Work that a server begins by itself is for the client `""`."""
    return _client.get()


@contextmanager
def serving(client: str) -> Iterator[None]:
    """Counts all work inside the block as this client's, with any task that it starts, such as a bot's."""
    token = _client.set(client)
    try:
        yield
    finally:
        _client.reset(token)


class FairQueue(Generic[ItemT]):
    """A line for each client. The client at the front is served until it is sent to the back."""

    def __init__(self) -> None:
        self._lines: dict[str, dict[ItemT, None]] = {}
        self._owners: dict[ItemT, str] = {}

    def __len__(self) -> int:
        return len(self._owners)

    def __contains__(self, item: ItemT) -> bool:
        return item in self._owners

    def __iter__(self) -> Iterator[ItemT]:
        """Gives the items in the order in which they will be served, if no more come."""
        return (item for each in zip_longest(*self._lines.values()) for item in each if item is not None)

    def add(self, client: str, item: ItemT) -> None:
        self._lines.setdefault(client, {})[item] = None
        self._owners[item] = client

    def remove(self, item: ItemT) -> None:
        client = self._owners.pop(item)
        del self._lines[client][item]
        if not self._lines[client]:
            del self._lines[client]

    def first(self) -> ItemT:
        return next(iter(next(iter(self._lines.values()))))

    def owner(self, item: ItemT) -> str:
        return self._owners[item]

    def line(self, client: str) -> list[ItemT]:
        return list(self._lines.get(client, ()))

    def longest_line(self) -> list[ItemT]:
        return list(max(self._lines.values(), key=len))

    def send_to_back(self, client: str) -> None:
        if client in self._lines:
            self._lines[client] = self._lines.pop(client)


class FairTurns:
    """A semaphore that goes round the waiting clients, where asyncio's goes by order of arrival."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: FairQueue[asyncio.Future[None]] = FairQueue()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        client, turn = current_client(), asyncio.get_running_loop().create_future()
        self._waiting.add(client, turn)
        self._hand_out()
        try:
            await turn
            yield
        finally:
            if turn in self._waiting:
                self._waiting.remove(turn)
            elif not turn.cancelled():
                self._free += 1
                self._waiting.send_to_back(client)  # behind anyone who came during its turn
                self._hand_out()

    def _hand_out(self) -> None:
        while self._free and self._waiting:
            turn = self._waiting.first()
            self._waiting.send_to_back(self._waiting.owner(turn))
            self._waiting.remove(turn)
            if not turn.cancelled():
                self._free -= 1
                turn.set_result(None)


class FairExecutor:
    """An executor with `count` workers, which clients use in turn."""

    def __init__(self, executor: Executor, count: int = 1) -> None:
        self._executor, self._turns = executor, FairTurns(count)

    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        async def in_turn() -> T:
            async with self._turns.take():
                return await self._executor.run(work, *arguments)

        return await with_deadline(in_turn())
