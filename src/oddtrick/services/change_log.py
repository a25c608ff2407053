"""Keeps a table, a pad or an event as a set-up and a list of changes, each stored once at a version."""

import pickle
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from oddtrick.services.damage import DATA_FAULTS, DamageReports, UnreadableError, reading
from oddtrick.services.errors import LostRaceError
from oddtrick.services.executor import Executor
from oddtrick.services.fair_turns import FairTurns
from oddtrick.tables.errors import ConflictError, NotFoundError

MOST_RACES = 32
SLICE = 500
"""The changes that are replayed in one turn, so that a long game neither holds up others nor times out."""
LOADS_AT_ONCE = 2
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
    """A write that returns is durable. Any failure of the store itself is a `StorageError`."""

    async def create(self, value: ValueT, changes: Sequence[ChangeT] = ()) -> None:
        """Stores a new value's set-up, and the changes that it has had."""

    async def initial(self, value_id: str) -> ValueT | None:
        """Returns the value at version 0, if there is one with this id."""

    async def changes(self, value_id: str, after: int = 0) -> list[ChangeT]:
        """Returns the changes after a version, in order. A gap or a bad row is an `UnreadableError`."""

    async def since(self, value: ValueT) -> list[ChangeT] | None:
        """Returns the changes after a value's own, or `None` if the store no longer has its history.

        That history may be gone, shorter, or as long but different.
        """

    async def append(self, entry: Entry[ValueT, ChangeT]) -> None:
        """Raises `LostRaceError` if the version or the command is taken, or the history has been replaced."""


def replay(value: ValueT, changes: Sequence[object]) -> ValueT:
    """Applies stored changes. The rules' own refusal of one is never passed on, since it may list a hand."""
    try:
        for change in changes:
            value = value.after(change)
    except DATA_FAULTS:
        raise UnreadableError(value.version + 1) from None
    return value


class ChangeLog(Generic[ValueT, ChangeT]):
    def __init__(
        self,
        store: ChangeStore[ValueT, ChangeT],
        executor: Executor,
        noun: str,
        verify: Callable[[ValueT], object] = lambda _: None,
        cost: Callable[[ChangeT], int] = lambda _: 1,
    ) -> None:
        """`verify` raises an error if a value that has been replayed is unsound.

        `cost` says how much of a slice a change takes up.
        """
        self._store, self._executor, self._noun, self._verify = store, executor, noun, verify
        self._cost = cost
        self._turns = FairTurns(LOADS_AT_ONCE)
        self.damaged = DamageReports(noun)
        self._failed_replays: dict[str, tuple[int, int]] = {}
        """By id: a fingerprint of what was stored, and the version at which it failed."""

    async def initial(self, value_id: str) -> ValueT:
        try:
            with reading(0):
                value = await self._store.initial(value_id) if _ID.fullmatch(value_id) else None
        except UnreadableError:
            raise self.damaged.report(value_id, "version 0") from None
        if value is None:
            self._forget_damage(value_id)
            raise NotFoundError(f"There is no {self._noun} at this link. Check that you have all of it.")
        return value

    async def load(self, value_id: str) -> tuple[ValueT, list[ChangeT]]:
        """Returns the latest value, and the changes that made it. Damage is a `DamagedError`."""
        initial = await self.initial(value_id)
        try:
            async with self._turns.take():
                changes = await self._changes(value_id, 0)
            value = await self._replay_unless_failed(initial, changes)
        except UnreadableError as error:
            raise self.damaged.report(value_id, f"version {error.version}") from None
        self._forget_damage(value_id)
        return value, changes

    async def since(self, value: ValueT) -> list[ChangeT] | None:
        """Returns the later changes, or `None` if they cannot be had and the value must be loaded again."""
        with suppress(UnreadableError), reading(value.version):
            return await self._store.since(value)
        return None

    async def extend(
        self, value: ValueT, changes: Sequence[ChangeT]
    ) -> tuple[ValueT, Sequence[ChangeT]] | None:
        """Brings what `load` returned up to date, or returns `None` if it must be loaded again."""
        if (later := await self.since(value)) is None:
            return None
        if later:
            try:
                return await self._replay(value, later), [*changes, *later]
            except UnreadableError:
                return None
        return value, changes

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

    async def _changes(self, value_id: str, after: int) -> list[ChangeT]:
        with reading(after + 1):
            return await self._store.changes(value_id, after)

    async def _replay_unless_failed(self, initial: ValueT, changes: list[ChangeT]) -> ValueT:
        """What has failed is not replayed until it is stored differently, as it is after a repair."""
        failed = self._failed_replays.get(initial.id)
        if failed and failed[0] == await self._in_turn(_fingerprint, initial, changes):
            raise UnreadableError(failed[1])
        try:
            return await self._replay(initial, changes)
        except UnreadableError as error:
            fingerprint = await self._in_turn(_fingerprint, initial, changes)
            self._failed_replays[initial.id] = fingerprint, error.version
            raise

    async def _replay(self, value: ValueT, changes: Sequence[ChangeT]) -> ValueT:
        *earlier, last = self._slices(changes, value.version)
        for part in earlier:
            value = await self._in_turn(replay, value, part)
        return await self._in_turn(self._replay_and_verify, value, last)

    def _slices(self, changes: Sequence[ChangeT], after: int) -> list[list[ChangeT]]:
        slices: list[list[ChangeT]] = [[]]
        taken = 0
        try:
            for change in changes:
                if taken >= SLICE:
                    slices.append([])
                    taken = 0
                taken += self._cost(change)
                slices[-1].append(change)
        except DATA_FAULTS:
            raise UnreadableError(after + sum(map(len, slices)) + 1) from None
        return slices

    def _replay_and_verify(self, value: ValueT, changes: Sequence[ChangeT]) -> ValueT:
        value = replay(value, changes)
        with reading(value.version):
            self._verify(value)
        return value

    async def _in_turn(
        self, work: Callable[[ValueT, Sequence[ChangeT]], T], value: ValueT, changes: Sequence[ChangeT]
    ) -> T:
        async with self._turns.take():
            return await self._executor.run(work, value, changes)

    def _forget_damage(self, value_id: str) -> None:
        self.damaged.forget(value_id)
        self._failed_replays.pop(value_id, None)


def _fingerprint(initial: object, changes: Sequence[object]) -> int:
    return hash(pickle.dumps((initial, changes)))
