"""How long the expert takes over its moves, by the clock, beside what it is allowed.

.venvs/test/bin/python benchmarks/move_time.py
"""

import time
from random import Random
from statistics import fmean

from oddtrick import VARIANTS, bot, new_game

HANDS = {0.02: 4, 0.5: 1}
"""In each game, by the budget in seconds."""

if __name__ == "__main__":
    for seconds, hands in HANDS.items():
        rng, player = Random(1), bot("expert", 1, seconds)
        chosen, forced = [], []
        for name in list(VARIANTS) * hands:
            game = new_game(name, 0).deal(rng)
            while game.turn is not None:
                view, began = game.view(game.turn), time.perf_counter()
                move = player.choose(view)
                (chosen if view.legal_moves[1:] else forced).append(time.perf_counter() - began)
                game = game.after(move)
        print(
            f"Allowed {seconds} s: {len(chosen)} moves took {fmean(chosen):.3f} s on average and "
            f"{max(chosen):.3f} s at most. A forced move took {1e6 * max(forced):.0f} microseconds at most."
        )
