"""Everything that can be asked about finished hands. A review keeps its game under a link of its own."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from oddtrick.bots import available_levels
from oddtrick.rules import Game, RecordError, dumps, loads
from oddtrick.rules.record import to_record
from oddtrick.services.executor import Executor
from oddtrick.services.play.service import PlayService, PracticeTable
from oddtrick.services.reviews.keys import findings_keys, review_key
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.state import ReviewState, hand_review
from oddtrick.services.reviews.store import ReviewStore
from oddtrick.services.reviews.summary import Summary, summary
from oddtrick.solver import is_compiled
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.seats import HUMAN, Occupant, Seat

_REVIEW_ID = re.compile(r"[0-9a-f]{32}")


class OpenedReview(TypedDict):
    id: str
    hands: int


class ReviewService:
    def __init__(self, store: ReviewStore, queue: ReviewQueue, play: PlayService, executor: Executor) -> None:
        self._store, self._queue, self._play, self._executor = store, queue, play, executor
        self._read = lru_cache(maxsize=16)(_game_and_keys)  # a page asks again and again until it is done

    async def open_table(self, table_id: str) -> OpenedReview:
        table = await self._play.table(table_id)
        return await self.open(table.game, [seat.occupant for seat in table.seats])

    async def open_record(self, record: bytes) -> OpenedReview:
        return await self.open(await self._executor.run(loads, record))

    async def open(self, game: Game, seats: Sequence[Occupant] | None = None) -> OpenedReview:
        """The same hands and seats always get the same link. Any hand in play is left out."""
        if not game.finished_hands:
            raise RecordError("No hand has been finished yet, so there is nothing to review.")
        seats = seats or [Seat(HUMAN).occupant] * game.variant.seats
        record = await self._executor.run(dumps, Game(game.sheet, game.finished_hands))
        review_id = await self._store.save_review(review_key(json.loads(record), seats), record, seats)
        return {"id": review_id, "hands": len(game.finished_hands)}

    async def state(self, review_id: str, hand: int) -> ReviewState:
        game, seats, key = await self._find(review_id, hand)
        progress = await self._queue.progress(key, game, hand)
        ahead = self._queue.ahead_of(key)
        shown = await self._executor.run(hand_review, game, hand, list(progress.entries), progress.judged)
        return {**shown, "id": review_id, "seats": seats, "ahead": ahead}

    async def practise(self, review_id: str, hand: int, moves: int, seat: int, name: str) -> PracticeTable:
        """Makes a table where one person takes a seat against bots, after some moves of a reviewed hand."""
        game, _, _ = await self._find(review_id, hand)
        return await self._play.practise(game.rewound(hand, moves), seat, name, available_levels()[-1])

    async def summary(self, table_id: str, seat: int) -> Summary:
        table = await self._play.table(table_id)
        keys = await self._executor.run(_keys, table.game) if is_compiled() else []
        found = await self._store.findings(keys)
        return summary(table, seat, [found[key] for key in keys if key in found])

    async def _find(self, review_id: str, hand: int) -> tuple[Game, list[Occupant], str]:
        """Returns a review's game and seats, and the key of one hand's findings."""
        found = await self._store.review(review_id) if _REVIEW_ID.fullmatch(review_id) else None
        if found is None:
            raise NotFoundError("There is no review at this link. Check that you have all of it.")
        game, keys = await self._executor.run(self._read, found[0])
        if not 0 <= hand < len(keys):
            raise NotFoundError("This game has no such hand.")
        return game, found[1], keys[hand]


def _game_and_keys(record: str) -> tuple[Game, list[str]]:
    game = loads(record)
    return game, _keys(game)


def _keys(game: Game) -> list[str]:
    return findings_keys(to_record(Game(game.sheet, game.finished_hands)), is_compiled())
