"""Reviews a hand that came in a link, on a device that has nothing else of its game."""

from hashlib import sha256

from oddtrick.bots import available_levels
from oddtrick.coach.reviews import Judgement
from oddtrick.rules import new_game
from oddtrick.services.hand_link import SharedHand, read_code, write_code
from oddtrick.services.play.service import PlayService, PracticeTable
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService
from oddtrick.services.reviews.state import ReviewState, hand_review
from oddtrick.services.worker_input import only_hand
from oddtrick.tables.seats import labelled


class SharedHands:
    def __init__(self, reviews: ReviewService, queue: ReviewQueue, play: PlayService) -> None:
        """`queue` should store nothing for good, since nobody could forget what a link had left behind."""
        self._reviews, self._queue, self._play = reviews, queue, play

    async def code(self, review_id: str, hand: int) -> str:
        """Returns the code for one hand of a stored review, which has finished hands only."""
        game, seats, progress = await self._reviews.found_so_far(review_id, hand)
        judgements = {
            entry.number: Judgement(entry.better, entry.gain)
            for entry in progress.entries
            if entry.better or (entry.cost and entry.gain)  # nothing is said of any other move's gain
        }
        is_done = progress.judged == len(game.finished_hands[hand].history)
        return write_code(SharedHand(only_hand(game, hand), seats, judgements if is_done else None))

    async def state(self, code: str) -> ReviewState:
        shared = read_code(code)
        key = sha256(write_code(SharedHand(shared.game, ())).encode()).hexdigest()[:32]
        progress = await self._queue.progress(key, shared.game, shared.hand)
        entries, judged = list(progress.entries), progress.judged
        if entries and shared.judgements is not None:
            sound = Judgement(None, 0)
            entries = [entry.judged(shared.judgements.get(entry.number, sound)) for entry in entries]
            judged = len(entries)
        shown = hand_review(shared.game, shared.hand, entries, judged)
        return {**shown, "id": key, "seats": labelled(shared.seats), "ahead": self._queue.ahead_of(key)}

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
