"""Keeps events in memory, and stores what is done to them. Nothing here goes through an event's past."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from oddtrick.rules import OddtrickError
from oddtrick.services.change_log import ChangeLog
from oddtrick.services.events.actions import Action, EventChange
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.executor import Executor
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.shared_work import SharedWork

CAPACITY = 200_000
"""The actions and entrants that are held, among all events."""
LARGEST_CHANGE = 250


@dataclass
class Loaded:
    value: StoredEvent
    commands: set[str]
    """The ids of the actions that are stored, so that a retry is known at once."""
    read_at: float


@dataclass
class Waiting:
    action: Action
    is_done: bool = False
    refusal: OddtrickError | None = None


@dataclass
class ActionQueue:
    """Lets one task at a time read or change an event, while the actions that arrive gather for the next."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: list[Waiting] = field(default_factory=list)


class Judged(NamedTuple):
    change: EventChange
    refusals: list[OddtrickError | None]


class LoadedEvents:
    def __init__(self, log: ChangeLog[StoredEvent, EventChange], executor: Executor) -> None:
        self._log, self._executor = log, executor
        self._loaded: LruCache[Loaded] = LruCache(CAPACITY)
        self._queues: WeakValueDictionary[str, ActionQueue] = WeakValueDictionary()
        self._reads: SharedWork[StoredEvent] = SharedWork()
        self._writes: SharedWork[StoredEvent] = SharedWork()

    async def latest(self, event_id: str, max_age: float = 0) -> StoredEvent:
        """Returns the event as the store has it now, or as it had it within `max_age` seconds."""
        loaded = self._loaded.get(event_id)
        if loaded and time.monotonic() - loaded.read_at < max_age:
            return loaded.value

        async def read() -> StoredEvent:
            queue = self._queues.setdefault(event_id, ActionQueue())
            async with queue.lock:
                return (await self._refreshed(event_id)).value

        return await self._reads.run_afresh(event_id, read)

    async def act(self, event_id: str, action: Action) -> StoredEvent:
        """Returns the event once the action is stored, or raises the reason why it cannot be."""
        queue, mine = self._queues.setdefault(event_id, ActionQueue()), Waiting(action)
        queue.waiting.append(mine)

        async def write() -> StoredEvent:
            async with queue.lock:
                batch, queue.waiting = queue.waiting[:LARGEST_CHANGE], queue.waiting[LARGEST_CHANGE:]
                return await self._log.retry_lost_races(lambda: self._store(event_id, batch))

        try:
            while True:
                stored = await self._writes.run(event_id, write)
                if mine.refusal:
                    raise mine.refusal
                if mine.is_done:
                    return stored
        finally:
            queue.waiting[:] = (each for each in queue.waiting if each is not mine)

    async def _store(self, event_id: str, batch: list[Waiting]) -> StoredEvent:
        loaded = await self._refreshed(event_id)
        change, refusals = await self._executor.run(_judged, loaded, [each.action for each in batch])
        if change:
            loaded.value = await self._log.append(loaded.value, change)
            loaded.commands.update(action["command"] for action in change)
        for each, refusal in zip(batch, refusals, strict=True):
            each.is_done, each.refusal = True, refusal
        return loaded.value

    async def _refreshed(self, event_id: str) -> Loaded:
        known, now = self._loaded.get(event_id), time.monotonic()
        latest = await self._log.extend(known.value, ()) if known else None
        if known is None or latest is None:
            self._loaded.discard(event_id)
            latest, commands = await self._log.load(event_id), set()
        else:
            commands = known.commands
        value, changes = latest
        commands.update(action["command"] for change in changes for action in change if "command" in action)
        loaded = Loaded(value, commands, now)
        self._loaded.put(event_id, loaded, 100 + value.actions + len(value.event.entrants))
        return loaded


def _judged(loaded: Loaded, actions: list[Action]) -> Judged:
    """One action that is refused costs the others nothing. One that would change nothing is not stored."""
    value, judged, fresh = loaded.value, Judged([], []), set()
    for action in actions:
        refusal, before = None, value
        if action["command"] not in loaded.commands and action["command"] not in fresh:
            try:
                value = value.acted(action)
            except OddtrickError as error:
                refusal = error
        if value is not before:
            judged.change.append(action)
            fresh.add(action["command"])
        judged.refusals.append(refusal)
    return judged
