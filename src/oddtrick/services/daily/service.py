"""Seats a player at the daily deal, or at a hand that a friend has sent."""

from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.service import ReviewService


class DailyService:
    def __init__(self, play: PlayService, reviews: ReviewService, bot_queue: BotQueue) -> None:
        self._play, self._reviews, self._bot_queue = play, reviews, bot_queue
