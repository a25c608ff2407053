"""How long a hint and a review take by the clock, and how often a review calls a move a mistake.

.venvs/test/bin/python benchmarks/coaching.py

The expert is the judge, so its own count shows only how often it disagrees with itself.
"""

import time
from collections import Counter
from random import Random
from statistics import median

from oddtrick import VARIANTS, Game, bot, new_game, review
from oddtrick.arena import play_hand
from oddtrick.coach.hints import hint_in_full

HANDS = 1
"""Of each game, at each level."""


def played(level: str, rng: Random) -> list[Game]:
    bots = [bot(level, 1, samples=10)] * 4
    return [play_hand(new_game(name, 0).deal(rng), bots) for name in list(VARIANTS) * HANDS]


def timed(work, *arguments):
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def main() -> None:
    rng, exact, full, mistakes, moves = Random(9151), [], [], Counter(), Counter()
    for level in "easy", "expert":
        games = played(level, rng)
        for game in games:
            exact.append(timed(review, game, 0)[1])
            entries, seconds = timed(review, game)
            full.append(seconds)
            moves[level] += len(entries)
            mistakes[level] += sum(entry.better is not None for entry in entries)
        print(f"{level}: {mistakes[level]} of {moves[level]} moves were called mistakes")
    hints = []
    for game in games[: len(VARIANTS)]:
        for number in range(0, len(game.finished_hands[0].history), 3):
            position = game.rewound(0, number)
            hints.append(timed(hint_in_full, position.view(position.turn))[1])
    for name, times in ("A hint", hints), ("Exact costs", exact), ("A full review", full):
        print(f"{name}: median {median(times):.2f} s, longest {max(times):.2f} s, of {len(times)}")


if __name__ == "__main__":
    main()
