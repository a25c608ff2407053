"""Everything that can be asked about finished hands. A review keeps its game under a link of its own."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from typing import TypedDict

from oddtrick.bots import available_levels
from oddtrick.rules import Game, RecordError, dumps
from oddtrick.services.damage import UnreadableError, reading
from oddtrick.services.executor import Executor
from oddtrick.services.limits import DEFAULT_LIMITS, Limits
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.play.service import PlayService, PracticeTable
from oddtrick.services.reviews.findings import TableFindings
from oddtrick.services.reviews.games import ReviewedGame, ReviewedGames, read_record, replay_in_slices
from oddtrick.services.reviews.keys import HandKeys, review_key
from oddtrick.services.reviews.queue import Progress, ReviewQueue
from oddtrick.services.reviews.state import ReviewState, hand_review
from oddtrick.services.reviews.steps import ReviewLine
from oddtrick.services.reviews.store import ReviewStore
from oddtrick.services.reviews.summary import Summary, occupants, summary
from oddtrick.services.shared_work import SharedWork
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.seats import HUMAN, Occupant, labelled
from oddtrick.tables.table import Table

REMEMBERED_LINKS = 1024


class OpenedReview(TypedDict):
    id: str
    hands: int


class ReviewService:
    def __init__(
        self,
        store: ReviewStore,
        queue: ReviewQueue,
        play: PlayService,
        executor: Executor,
        limits: Limits = DEFAULT_LIMITS,
    ) -> None:
        self._store, self._queue, self._play, self._executor = store, queue, play, executor
        self._most_hands = limits.longest_review
        self._games, self._findings = ReviewedGames(store, executor), TableFindings(store, executor)
        self._openings: SharedWork[OpenedReview] = SharedWork()
        self._opened: LruCache[OpenedReview] = LruCache(REMEMBERED_LINKS)

    async def open_table(self, table_id: str) -> OpenedReview:
        table = await self._play.table(table_id)
        return await self._openings.run((table.id, table.version), lambda: self._open_table(table))

    async def open_record(self, record: bytes) -> OpenedReview:
        async def replay_and_open() -> OpenedReview:
            game, hands = await self._executor.run(read_record, record)
            if len(hands) > self._most_hands:
                raise self._too_long(len(hands))
            return await self.open(await replay_in_slices(self._executor, game, hands))

        # Each slice has a deadline. With one for them all, a slow server could never open a long game.
        return await self._openings.run_to_the_end(record, replay_and_open)

    async def open(self, game: Game, seats: Sequence[Occupant] | None = None) -> OpenedReview:
        """The same hands and seats always get the same link. Any hand in play is left out."""
        self._check_length(game)
        seats = seats or [Occupant(kind=HUMAN, name=None)] * game.variant.seats
        key, reviewed = await self._executor.run(_written, Game(game.sheet, game.finished_hands), seats)
        review_id = await self._store.save_review(key, reviewed.record, seats)
        self._games.remember(review_id, reviewed)
        return {"id": review_id, "hands": len(game.finished_hands)}

    async def state(self, review_id: str, hand: int, renew: bool = False) -> ReviewState:
        """With `renew`, a hand that an earlier release judged is judged again, and the result replaces it."""
        game, seats, key = await self._find(review_id, hand)
        try:
            progress = await self._queue.progress(key, game, hand, renew)
            ahead = self._queue.ahead_of(key)
            with reading(0) if progress.is_stored else nullcontext():
                shown = await self._executor.run(hand_review, game, hand, seats, progress)
        except UnreadableError:
            raise self._games.damaged.report(review_id, f"the findings {key}") from None
        return {**shown, "id": review_id, "seats": labelled(seats), "ahead": ahead}

    async def found_so_far(self, review_id: str, hand: int) -> tuple[Game, list[Occupant], Progress]:
        """Returns a review's game and seats, and as much as is known of one hand."""
        game, seats, key = await self._find(review_id, hand)
        return game, seats, await self._queue.progress(key, game, hand)

    async def line(self, review_id: str, hand: int, number: int, instead: str) -> ReviewLine:
        """Returns the rest of a hand at best play, after another move in place of move `number`."""
        game, _, _ = await self._find(review_id, hand)
        return await self._queue.line(game, hand, number, instead)

    async def practise(self, review_id: str, hand: int, moves: int, seat: int, name: str) -> PracticeTable:
        """Makes a table where one person takes a seat against bots, after some moves of a reviewed hand."""
        game, _, _ = await self._find(review_id, hand)
        return await self._play.practise(game.rewound(hand, moves), seat, name, available_levels()[-1])

    async def summary(self, table_id: str, seat: int) -> Summary:
        table = await self._play.table(table_id)
        return summary(table, seat, await self._findings.of(table))

    async def own_summary(self, table_id: str, token: str | None) -> Summary:
        """Returns the summary for the seat that the token holds now. Asking is not being at the table."""
        table = await self._play.table(table_id)
        return summary(table, table.seat_of(token), await self._findings.of(table))

    async def _open_table(self, table: Table) -> OpenedReview:
        """Writes a table's record only once for each hand, however many of its players open the review."""
        self._check_length(table.game)
        seats = occupants(table)
        content = f"{(await self._findings.keys(table))[-1]} {seats}"
        opened = self._opened.get(content)
        if opened is None or not await self._games.is_stored(opened["id"]):
            opened = await self.open(table.game, seats)
            self._opened.put(content, opened)
        return opened

    async def _find(self, review_id: str, hand: int) -> tuple[Game, list[Occupant], str]:
        """Returns a review's game and seats, and the key of one hand's findings."""
        (_, game, keys), seats = await self._games.find(review_id)
        if not 0 <= hand < len(keys):
            raise NotFoundError("This game has no such hand.")
        return game, seats, keys[hand]

    def _check_length(self, game: Game) -> None:
        if not game.finished_hands:
            raise RecordError("No hand has been finished yet, so there is nothing to review.")
        if len(game.finished_hands) > self._most_hands:
            raise self._too_long(len(game.finished_hands))

    def _too_long(self, hands: int) -> RecordError:
        return RecordError(
            f"This game has {hands:,} hands, and a review here can have {self._most_hands:,}. "
            "Where Oddtrick is installed, the command `oddtrick review` takes the record of a longer one."
        )


def _written(game: Game, seats: Sequence[Occupant]) -> tuple[str, ReviewedGame]:
    """Returns the key of a game's review, and the game with its record."""
    record = dumps(game)
    return review_key(json.loads(record), seats), ReviewedGame(record, game, HandKeys.of(game).keys)
