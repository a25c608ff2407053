"""Everything that can be done with a drive or a tournament."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

from oddtrick.services.change_log import ChangeStore
from oddtrick.services.events.actions import Action, EventChange, read_action
from oddtrick.services.events.batches import batched
from oddtrick.services.events.loaded_events import LoadedEvents
from oddtrick.services.events.plan import EventPlan, EventSetup, read_plan
from oddtrick.services.events.preview import EventPreview, event_preview
from oddtrick.services.events.round_state import RoundState, round_state
from oddtrick.services.events.score_card import ScoreCard, score_card
from oddtrick.services.events.state import EventState, clock_state, event_state
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.events.table_state import ReportingTable, reporting_table
from oddtrick.services.events.watchers import EventWatchers
from oddtrick.services.executor import Executor
from oddtrick.services.shared_work import SharedWork
from oddtrick.tables import tokens
from oddtrick.tables.errors import NotFoundError, TokenError

LONGEST_WAIT = 4.0
"""Seconds for which a request waits for an event to change."""
_KEY_LENGTH = 22


class CreatedEvent(TypedDict):
    """Anyone with the id can watch the event, and the token runs it."""

    id: str
    token: str


class TableKeys(TypedDict):
    """By table. Each lets a phone enter that table's results, and nothing else."""

    keys: list[str]


class EventService:
    def __init__(
        self, store: ChangeStore[StoredEvent, EventChange], executor: Executor, slow: Executor | None = None
    ) -> None:
        self._store, self._quick = store, executor
        self.executor = slow or executor
        """This takes lists, files and a whole hall's cards, for which no result should have to wait."""
        self._events = LoadedEvents(store, executor)
        self._watchers = EventWatchers(self._events)
        self._states: WeakKeyDictionary[StoredEvent, dict[bool, EventState]] = WeakKeyDictionary()
        self._writing_states: SharedWork[EventState] = SharedWork()

    async def preview(self, given: Mapping[str, Any]) -> EventPreview:
        return await self.executor.run(lambda: event_preview(read_plan(given)))

    async def create(self, given: Mapping[str, Any]) -> CreatedEvent:
        return await self.create_from(await self.executor.run(read_plan, given), [])

    async def create_from(self, plan: EventPlan, changes: Sequence[EventChange]) -> CreatedEvent:
        """Stores a new event with a history. Both must have been checked."""
        token = tokens.new_token()
        setup = EventSetup(secrets.token_hex(16), plan, tokens.digest(token))
        batches = [batch for change in changes for batch in batched(change)]
        await self._store.create(await self.executor.run(StoredEvent.begin, setup), batches)
        return {"id": setup.id, "token": token}

    async def state(self, event_id: str, token: str | None = None, after: int | None = None) -> EventState:
        """With `after`, this waits a few seconds for a version other than that one."""
        stored = await self.latest(event_id, token)
        if stored.version == after:
            stored = await self._watchers.changed(stored, LONGEST_WAIT)
        return await self._state(stored, token is not None)

    def stop_waiting(self) -> None:
        """Has every request that waits for a change answered now, so that a server can stop."""
        self._watchers.stop()

    async def round(self, event_id: str, number: int) -> RoundState:
        event = (await self.latest(event_id)).event
        _check_exists("round", number, event.all_rounds)
        return await self.executor.run(round_state, event, number)

    async def score_card(self, event_id: str, entrant: int) -> ScoreCard:
        stored = await self.latest(event_id)
        _check_exists("entrant", entrant, len(stored.event.entrants))
        return await self.executor.run(score_card, stored, entrant)

    async def act(
        self, event_id: str, token: str | None, command_id: str, given: Mapping[str, Any]
    ) -> EventState:
        """Does something as the organiser. A repeated id has no second effect."""
        await self.check_organiser(event_id, token)
        # Spaces at the ends of a text count towards no limit, so they must not be stored.
        action = read_action(
            {name: each.strip() if type(each) is str else each for name, each in given.items()}
        )
        if action["kind"] == "clock":
            action["at"] = time.time()
        stored = await self._stored(event_id, action, f"organiser {command_id}")
        return await self._state(stored, True)

    async def table_keys(self, event_id: str, token: str | None) -> TableKeys:
        stored = await self.as_organiser(event_id, token)
        return {"keys": [_table_key(stored, table) for table in range(_most_tables(stored))]}

    async def table(self, event_id: str, table: int, key: str | None) -> ReportingTable:
        await self.check_table(event_id, table, key)
        return reporting_table(await self.latest(event_id), table, time.time())

    async def report(
        self, event_id: str, table: int, key: str | None, command_id: str, given: Mapping[str, Any]
    ) -> ReportingTable:
        """Enters a table's own result. One that differs from an earlier entry goes to the organiser."""
        await self.check_table(event_id, table, key)
        action = read_action({**given, "kind": "result", "table": table})
        action["by_table"] = True
        stored = await self._stored(event_id, action, f"table {table} {command_id}")
        return reporting_table(stored, table, time.time())

    async def latest(self, event_id: str, token: str | None = None) -> StoredEvent:
        """Returns the event as it is stored now. A token, if there is one, must be the organiser's."""
        stored = await self._events.latest(event_id)
        if token is not None:
            _check_organiser(stored, token)
        return stored

    async def as_organiser(self, event_id: str, token: str | None) -> StoredEvent:
        return await self.latest(event_id, token or "")

    async def history(self, event_id: str, token: str | None) -> tuple[StoredEvent, list[EventChange]]:
        await self.check_organiser(event_id, token)
        return await self._events.history(event_id)

    async def check_organiser(self, event_id: str, token: str | None) -> None:
        _check_organiser(await self._any_version(event_id), token)

    async def check_table(self, event_id: str, table: int, key: str | None) -> None:
        wanted = _table_key(await self._any_version(event_id), table)
        if not tokens.matches(key, tokens.digest(wanted)):
            raise TokenError("That is not this table's code. Scan the one on the table's sign again.")

    async def _state(self, stored: StoredEvent, is_organiser: bool) -> EventState:
        """A whole hall asks for one version, so its state is written once. Only the clock moves on."""
        states = self._states.setdefault(stored, {})
        if is_organiser not in states:
            states[is_organiser] = await self._writing_states.run(
                (stored, is_organiser), lambda: self._quick.run(event_state, stored, is_organiser, 0.0)
            )
        return {**states[is_organiser], "clock": clock_state(stored, time.time())}

    async def _any_version(self, event_id: str) -> StoredEvent:
        """Tokens never change, so whatever is in memory will do to check one."""
        return await self._events.latest(event_id, float("inf"))

    async def _stored(self, event_id: str, action: Action, command: str) -> StoredEvent:
        action["command"] = tokens.digest(command)[:_KEY_LENGTH]
        return await self._events.act(event_id, action)


def _check_organiser(stored: StoredEvent, token: str | None) -> None:
    if not tokens.matches(token, stored.setup.token_hash):
        raise TokenError("Only the organiser can do that. Use the device that began the event, or its link.")


def _table_key(stored: StoredEvent, table: int) -> str:
    """Tables open during an evening, so their keys are worked out when wanted, and not stored."""
    return tokens.token_for(f"table {table}", stored.setup.token_hash)[:_KEY_LENGTH]


def _most_tables(stored: StoredEvent) -> int:
    """This is rounded up, so that a sign is ready for the table that a few latecomers would open."""
    movement, count = stored.event.movement, len(stored.event.entrants)
    return -(-count // movement.seats) if movement.is_drive else count // movement.seats


def _check_exists(noun: str, number: int, count: int) -> None:
    if not 0 <= number < count:
        raise NotFoundError(f"This event has no such {noun}.")
