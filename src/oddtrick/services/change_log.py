"""Keeps a table or a pad as a set-up and a list of changes, each stored once at a version."""

import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from oddtrick.services.errors import LostRaceError
from oddtrick.services.executor import Executor
from oddtrick.tables.errors import ConflictError, NotFoundError

MOST_RACES = 32
_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class Versioned(Protocol):
    """An immutable value whose version is the number of changes since its set-up."""

    @property
    def id(self) -> str: ...

    @property
    def version(self) -> int: ...

    def after(self, change: Any, /) -> Self: ...


T = TypeVar("T")
ValueT = TypeVar("ValueT", bound=Versioned)
ChangeT = TypeVar("ChangeT")


class Entry(NamedTuple, Generic[ValueT, ChangeT]):
    """A change to store, with the value before it and after it."""

    change: ChangeT
    before: ValueT
    after: ValueT
    also_create: tuple[ValueT, Sequence[ChangeT]] | None = None
    """A new value that the change names, such as a rematch. Both are stored, or neither."""


class ChangeStore(Protocol[ValueT, ChangeT]):
    """A write that returns is durable. Any failure is a `StorageError`."""

    async def create(self, value: ValueT, changes: Sequence[ChangeT] = ()) -> None:
        """Stores a new value's set-up, and the changes that it has had."""

    async def initial(self, value_id: str) -> ValueT | None:
        """Returns the value at version 0, if there is one with this id."""

    async def changes(self, value_id: str, after: int = 0) -> list[ChangeT]:
        """Returns the changes after a version, in order."""

    async def append(self, entry: Entry[ValueT, ChangeT]) -> None:
        """Raises `LostRaceError` if the version or the change's command is taken, or the value is gone."""


def replay(initial: ValueT, changes: Sequence[object]) -> ValueT:
    return reduce(type(initial).after, changes, initial)


class ChangeLog(Generic[ValueT, ChangeT]):
    def __init__(self, store: ChangeStore[ValueT, ChangeT], executor: Executor, noun: str) -> None:
        self._store, self._executor, self._noun = store, executor, noun

    async def initial(self, value_id: str) -> ValueT:
        value = await self._store.initial(value_id) if _ID.fullmatch(value_id) else None
        if value is None:
            raise NotFoundError(f"There is no {self._noun} at this link. Check that you have all of it.")
        return value

    async def load(self, value_id: str) -> tuple[ValueT, list[ChangeT]]:
        """Returns the latest value, and the changes that made it."""
        initial, changes = await self.initial(value_id), await self._store.changes(value_id)
        return await self._executor.run(replay, initial, changes), changes

    async def since(self, value: ValueT) -> list[ChangeT] | None:
        """Returns the later changes, or `None` if the store no longer has the value's own version."""
        changes = await self._store.changes(value.id, max(0, value.version - 1))
        if value.version:
            return changes[1:] if changes else None
        return changes if changes or await self._store.initial(value.id) else None

    async def append(
        self, value: ValueT, change: ChangeT, also_create: tuple[ValueT, Sequence[ChangeT]] | None = None
    ) -> ValueT:
        """Stores a change at the next version, and returns the value after it."""
        entry = Entry(change, value, value.after(change), also_create)
        await self._store.append(entry)
        return entry.after

    async def retry_lost_races(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Repeats an attempt that reads, checks and appends, for as long as another change comes first."""
        for _ in range(MOST_RACES):
            with suppress(LostRaceError):
                return await attempt()
        raise ConflictError(f"The {self._noun} is changing too fast to do that.", "Try again.")
