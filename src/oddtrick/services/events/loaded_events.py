"""Keeps events in memory, and stores what is done to them. No result goes through an event's past."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakValueDictionary

from oddtrick.services.change_log import ChangeLog, ChangeStore, Entry
from oddtrick.services.damage import DATA_FAULTS, UnreadableError, reading
from oddtrick.services.errors import BusyError
from oddtrick.services.events.actions import Action, EventChange
from oddtrick.services.events.batches import batched, cost_of
from oddtrick.services.events.display import read_minutes, read_title
from oddtrick.services.events.state import clock_state
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.executor import Executor, with_deadline
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.shared_work import SharedWork
from oddtrick.tables.errors import ConflictError

CAPACITY = 400_000
"""What is held among all events, in units of about half a kilobyte."""


@dataclass
class Loaded:
    value: StoredEvent
    commands: set[str]
    """The ids of the actions that are stored, so that a retry is known at once."""
    read_at: float


class Waiting(NamedTuple):
    action: Action
    stored: asyncio.Future[StoredEvent]


class Judged(NamedTuple):
    change: EventChange
    value: StoredEvent
    """The event at its next version, or as it was if the change is empty."""
    refusals: list[Exception | None]


class LoadedEvents:
    def __init__(self, store: ChangeStore[StoredEvent, EventChange], executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._log = ChangeLog(store, executor, "event", _verify, cost_of)
        self._loaded: LruCache[Loaded] = LruCache(CAPACITY)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._reads: SharedWork[StoredEvent] = SharedWork()
        self._histories: SharedWork[tuple[StoredEvent, list[EventChange]]] = SharedWork()
        self._waiting: dict[str, list[Waiting]] = {}
        self._writers: dict[str, asyncio.Task[None]] = {}

    async def latest(self, event_id: str, max_age: float = 0) -> StoredEvent:
        """Returns the event as the store has it now, or as it had it within `max_age` seconds."""
        loaded = self._loaded.get(event_id)
        if loaded and time.monotonic() - loaded.read_at < max_age:
            return loaded.value

        async def read() -> StoredEvent:
            async with self._lock(event_id):
                return (await self._refreshed(event_id)).value

        return await self._reads.run_afresh(event_id, read)

    async def history(self, event_id: str) -> tuple[StoredEvent, list[EventChange]]:
        """Returns the latest event and the changes that made it, which are read but not replayed."""

        async def read() -> tuple[StoredEvent, list[EventChange]]:
            # Reading every change moves the store's bookmark, which would hide a history that was replaced.
            async with self._lock(event_id):
                value = (await self._refreshed(event_id)).value
                with suppress(UnreadableError), reading(0):
                    if len(changes := await self._store.changes(event_id)) == value.version:
                        return value, changes
                self._loaded.discard(event_id)
                loaded, changes = await self._load(event_id)
                return loaded.value, changes

        return await self._histories.run_afresh(event_id, read)

    async def act(self, event_id: str, action: Action) -> StoredEvent:
        """Returns the event once the action is stored, or raises the reason why it cannot be."""
        mine = Waiting(action, asyncio.get_running_loop().create_future())
        self._waiting.setdefault(event_id, []).append(mine)
        if event_id not in self._writers:
            self._writers[event_id] = asyncio.create_task(self._write_all(event_id))
        return await with_deadline(mine.stored)

    def _lock(self, event_id: str) -> asyncio.Lock:
        return self._locks.setdefault(event_id, asyncio.Lock())

    async def _write_all(self, event_id: str) -> None:
        """The actions that arrive during one write gather for the next. Those given up on are dropped."""
        waiting = self._waiting[event_id]
        try:
            while waiting:
                async with self._lock(event_id):
                    count = len(next(batched(each.action for each in waiting)))
                    batch = [each for each in waiting[:count] if not each.stored.done()]
                    del waiting[:count]
                    if batch:
                        await self._write(event_id, batch)
        finally:
            del self._waiting[event_id], self._writers[event_id]

    async def _write(self, event_id: str, batch: list[Waiting]) -> None:
        actions = [each.action for each in batch]
        outcomes: list[StoredEvent | Exception]
        try:
            judged = await self._log.retry_lost_races(lambda: self._attempt(event_id, actions))
            outcomes = [refusal or judged.value for refusal in judged.refusals]
        except ConflictError as error:  # it lost every race, and a page sends again only what is not refused
            outcomes = [BusyError(error.cause, "Try again.", 1)] * len(batch)
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, stored), outcome in zip(batch, outcomes, strict=True):
            if stored.done():
                continue
            if isinstance(outcome, Exception):
                stored.set_exception(outcome)
            else:
                stored.set_result(outcome)

    async def _attempt(self, event_id: str, actions: list[Action]) -> Judged:
        loaded = await self._refreshed(event_id)
        judged = await self._executor.run(_judged, loaded.value, loaded.commands, actions)
        if judged.change:
            await self._store.append(Entry(judged.change, loaded.value, judged.value))
            loaded.value = judged.value
            loaded.commands.update(action["command"] for action in judged.change)
        return judged

    async def _refreshed(self, event_id: str) -> Loaded:
        known, now = self._loaded.get(event_id), time.monotonic()
        if known and (latest := await self._log.extend(known.value, ())):
            known.commands.update(_commands(list(latest[1])))
            return self._kept(Loaded(latest[0], known.commands, now))
        self._loaded.discard(event_id)
        return (await self._load(event_id))[0]

    async def _load(self, event_id: str) -> tuple[Loaded, list[EventChange]]:
        now = time.monotonic()
        value, changes = await self._log.load(event_id)
        return self._kept(Loaded(value, _commands(changes), now)), changes

    def _kept(self, loaded: Loaded) -> Loaded:
        value, entrants = loaded.value, len(loaded.value.event.entrants)
        # Each step that can be undone keeps its own round, and each entrant has a row in two states.
        size = 100 + value.actions + 6 * entrants + len(value.steps) * (2 + entrants // 250)
        self._loaded.put(value.id, loaded, size)
        return loaded


def _commands(changes: list[EventChange]) -> set[str]:
    return {str(action["command"]) for change in changes for action in change if "command" in action}


def _judged(before: StoredEvent, stored_commands: set[str], actions: list[Action]) -> Judged:
    """One action that fails costs the others nothing. One that would change nothing is not stored."""
    value, change, refusals = before, dict[str, Action](), list[Exception | None]()
    for action in actions:
        refusal, acted = None, value
        if action["command"] not in stored_commands and action["command"] not in change:
            try:
                acted = value.acted(action)
            except DATA_FAULTS as error:
                refusal = error
        if acted is not value:
            value, change[action["command"]] = acted, action
        refusals.append(refusal)
    return Judged(list(change.values()), value.after([]) if change else before, refusals)


def _verify(stored: StoredEvent) -> None:
    """A replay judges all that bears on a score. These are only passed on, so damage would get through."""
    read_title(stored.display.title)
    read_minutes(stored.display.minutes)
    clock_state(stored, 0)
    if type(stored.display.hides_standings) is not bool or not isinstance(stored.setup.token_hash, str):
        raise TypeError
