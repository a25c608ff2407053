"""The states that one watcher has yet to be sent."""

import asyncio
from collections import deque

from oddtrick.tables.state import Snapshot, State

BACKLOG = 64


class Feed:
    """Every state in order. A watcher who falls far behind loses the oldest, never the latest."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._backlog: deque[Snapshot] = deque(maxlen=BACKLOG)
        self._has_news = asyncio.Event()

    def put(self, snapshot: Snapshot) -> None:
        self._backlog.append(snapshot)
        self._has_news.set()

    async def next(self) -> State:
        while not self._backlog:
            self._has_news.clear()
            await self._has_news.wait()
        return self._backlog.popleft().state(self.seat)
