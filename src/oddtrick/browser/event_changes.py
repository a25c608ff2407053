"""Lets a request wait for an event to change without polling, since a hall screen waits all evening."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary


class EventChanges:
    def __init__(self) -> None:
        self._next: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def next_change(self, event_id: str) -> asyncio.Event:
        """Take this before reading the event, so that a change during the read is not missed."""
        return self._next.setdefault(event_id, asyncio.Event())

    def announce(self, event_id: str) -> None:
        if change := self._next.pop(event_id, None):
            change.set()


async def wait_at_most(seconds: float, change: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await change.wait()
