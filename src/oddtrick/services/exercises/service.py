"""Answers for the course and the puzzles. Nothing is stored, since a request carries all of its moves."""

from oddtrick.services.play.bot_queue import BotQueue


class ExerciseService:
    def __init__(self, bot_queue: BotQueue) -> None:
        self._bot_queue = bot_queue
