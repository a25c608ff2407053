"""The games of stored reviews. Each is replayed once for all its readers, and kept while it is in use."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from oddtrick.rules import Game
from oddtrick.rules.record import begin_record, replay_hands
from oddtrick.rules.record_text import parse_json
from oddtrick.services.damage import DamageReports, UnreadableError, reading
from oddtrick.services.executor import Executor
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.reviews.keys import HandKeys
from oddtrick.services.reviews.store import ReviewStore
from oddtrick.services.shared_work import SharedWork
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.seats import Occupant

CAPACITY = 4000
"""The hands that are held, among all reviews."""
SLICE = 10
"""The hands that are replayed in one turn, so that a long game neither holds up others nor times out."""
_REVIEW_ID = re.compile(r"[0-9a-f]{32}")


class ReviewedGame(NamedTuple):
    record: str
    game: Game
    keys: tuple[str, ...]
    """The key of each hand's findings."""


class ReviewedGames:
    def __init__(self, store: ReviewStore, executor: Executor, capacity: int = CAPACITY) -> None:
        self._store, self._executor = store, executor
        self.damaged = DamageReports("review")
        self._known: LruCache[ReviewedGame] = LruCache(capacity)
        self._loads: SharedWork[ReviewedGame] = SharedWork()
        self._failed_replays: dict[str, int] = {}
        """By id: the hash of a record that does not replay."""

    def remember(self, review_id: str, reviewed: ReviewedGame) -> None:
        self._known.put(review_id, reviewed, len(reviewed.keys))

    async def is_stored(self, review_id: str) -> bool:
        """Returns whether the review is still there, sound or not."""
        with suppress(UnreadableError), reading(0):
            return await self._store.review(review_id) is not None
        return True

    async def find(self, review_id: str) -> tuple[ReviewedGame, list[Occupant]]:
        """Returns a review's game and seats. It always reads the store, since a review may be deleted."""
        try:
            with reading(0):
                found = await self._store.review(review_id) if _REVIEW_ID.fullmatch(review_id) else None
            if found is None:
                raise NotFoundError("There is no review at this link. Check that you have all of it.")
            record, seats = found
            reviewed = self._known.get(review_id)
            if reviewed is None or reviewed.record != record:
                reviewed = await self._loads.run(review_id, lambda: self._load(review_id, record))
            _check_seats(seats, reviewed.game)
        except UnreadableError:
            raise self.damaged.report(review_id, "its record or seats") from None
        return reviewed, seats

    async def _load(self, review_id: str, record: str) -> ReviewedGame:
        if self._failed_replays.get(review_id) == hash(record):
            raise UnreadableError(0)
        try:
            with reading(0):
                game = await replay_in_slices(self._executor, *await self._executor.run(read_record, record))
            if not game.finished_hands:
                raise UnreadableError(0)
        except UnreadableError:
            self._failed_replays[review_id] = hash(record)
            raise
        reviewed = ReviewedGame(record, game, (await self._executor.run(HandKeys.of, game)).keys)
        self.remember(review_id, reviewed)
        return reviewed


def read_record(text: str | bytes) -> tuple[Game, list[dict[str, Any]]]:
    """Returns a record's game before its first deal, and the hands that have yet to be replayed."""
    return begin_record(parse_json(text))


async def replay_in_slices(executor: Executor, game: Game, hands: list[dict[str, Any]]) -> Game:
    for start in range(0, len(hands), SLICE):
        game = await executor.run(replay_hands, game, hands[start : start + SLICE])
    return game


def _check_seats(seats: list[Occupant], game: Game) -> None:
    with reading(0):
        named = [
            isinstance(seat["kind"], str)
            and isinstance(seat["name"], str | None)
            and isinstance(seat.get("label", ""), str)
            for seat in seats
        ]
    if len(named) != game.variant.seats or not all(named):
        raise UnreadableError(0)
