"""Plays a challenge's hand with the expert in the player's seat, a few moves for each request."""

import json

from oddtrick.rules import Game
from oddtrick.rules.record import to_record
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.fixed_bot import fixed_move
from oddtrick.services.shared_work import SharedWork

CHOICES_IN_A_SLICE = 6
REMEMBERED_HANDS = 256


class ExpertPlay:
    """Nothing is stored, since the same deal is played the same way after a restart or on another server."""

    def __init__(self, bot_queue: BotQueue) -> None:
        self._bot_queue = bot_queue
        self._so_far: LruCache[Game] = LruCache(REMEMBERED_HANDS)
        self._slices: SharedWork[Game] = SharedWork()

    async def advanced(self, start: Game) -> Game:
        """Returns the hand as far as it has got after one more slice. All who ask about a deal share it."""
        key = json.dumps(to_record(start))
        return await self._slices.run_to_the_end(key, lambda: self._slice(key, start))

    async def _slice(self, key: str, start: Game) -> Game:
        game, choices = self._so_far.get(key) or start, 0
        while game.turn is not None and choices < CHOICES_IN_A_SLICE:
            if game.legal_moves[1:]:
                game = game.after(await self._bot_queue.run(fixed_move, game.view(game.turn)))
                choices += 1
            else:
                game = game.after(game.legal_moves[0])
            self._so_far.put(key, game)
        return game
