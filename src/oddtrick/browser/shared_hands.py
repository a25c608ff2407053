"""Reviews a hand that came in a link, on a device that has nothing else of its game."""

from hashlib import sha256

from oddtrick.bots import available_levels
from oddtrick.rules import new_game
from oddtrick.services.hand_link import read_code, write_code
from oddtrick.services.play.service import PlayService, PracticeTable
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.state import ReviewState, hand_review
from oddtrick.services.reviews.steps import ReviewLine
from oddtrick.tables.seats import labelled


class SharedHands:
    def __init__(self, queue: ReviewQueue, play: PlayService) -> None:
        """`queue` should store nothing for good, since nobody could forget what a link had left behind."""
        self._queue, self._play = queue, play

    async def state(self, code: str) -> ReviewState:
        shared = read_code(code)
        known = shared.judgements if shared.is_by_fixed_work else None
        key = sha256(write_code(shared._replace(seats=(), judgements=known)).encode()).hexdigest()[:32]
        progress = await self._queue.progress(key, shared.game, shared.hand, known=known)
        shown = hand_review(shared.game, shared.hand, shared.seats, progress)
        return {**shown, "id": key, "seats": labelled(shared.seats), "ahead": self._queue.ahead_of(key)}

    async def line(self, code: str, number: int, instead: str) -> ReviewLine:
        shared = read_code(code)
        return await self._queue.line(shared.game, shared.hand, number, instead)

    async def practise(self, code: str, moves: int, seat: int, name: str) -> PracticeTable:
        """Makes a table with this as its first hand, since a table's record needs the cards of every hand."""
        shared = read_code(code)
        variant, position = shared.game.variant, shared.game.rewound(shared.hand, moves)
        assert position.latest_hand is not None
        game = new_game(
            variant.name, position.dealer, **variant.rules_to_begin_at(position.rules, shared.hand)
        )
        game = game.deal(**variant.write_deal(position.latest_hand.deal))
        for move in position.latest_hand.moves:
            game = game.after(move)
        return await self._play.practise(game, seat, name, available_levels()[-1])
