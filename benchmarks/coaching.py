"""How long a hint and a review take, how often a hint is bare figures, and how often a move is a mistake.

.venvs/test/bin/python benchmarks/coaching.py [--read N]

With --read, it prints N of the hints for cards at random, to be read. The expert is the judge of a review, so
its own count shows only how often it disagrees with itself.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median

from measuring import share

from oddtrick import VARIANTS, Card, Game, View, bot, hint, new_game, review
from oddtrick.arena import play_hand
from oddtrick.coach.hints import Hint, hint_in_full

HANDS_TO_REVIEW, HANDS_TO_HINT = 2, 8
"""Of each game. The hands to review are played at each level."""


def played(level: str, hands: int, rng: Random) -> list[Game]:
    bots = [bot(level, 1, samples=10)] * 4
    return [play_hand(new_game(name, 0).deal(rng), bots) for name in list(VARIANTS) * hands]


def timed(work, *arguments):
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def report(name: str, times: list[float]) -> None:
    print(f"{name}: median {median(times):.2f} s, longest {max(times):.2f} s, of {len(times)}")


def choices(games: list[Game]) -> Iterator[View]:
    for game in games:
        for number in range(len(game.finished_hands[0].history)):
            position = game.rewound(0, number)
            if position.legal_moves[1:]:
                yield position.view(position.turn)


def measure_reviews(rng: Random) -> None:
    exact, full = [], []
    for level in "easy", "expert":
        mistakes = []
        for game in played(level, HANDS_TO_REVIEW, rng):
            exact.append(timed(review, game, 0)[1])
            entries, seconds = timed(review, game)
            full.append(seconds)
            mistakes += [entry.better is not None for entry in entries]
        print(f"{level}: {sum(mistakes)} of {len(mistakes)} moves were called mistakes")
    report("Exact costs", exact)
    report("A full review", full)


def measure_hints(rng: Random) -> list[tuple[View, Hint]]:
    for_cards, card_times, call_times = [], [], []
    for view in choices(played("expert", HANDS_TO_HINT, rng)):
        if isinstance(view.legal_moves[0], Card):
            given, seconds = timed(hint, view)
            for_cards.append((view, given))
            card_times.append(seconds)
        else:
            call_times.append(timed(hint_in_full, view)[1])
    report("A hint for a card", card_times)
    report("A hint for a call", call_times)
    for name in None, *VARIANTS:
        topics = [given.topic for view, given in for_cards if name in (None, view.game)]
        commonest, times = Counter(topics).most_common(1)[0]
        print(
            f"{name or 'all'}: bare figures {share([topic == 'figures' for topic in topics])};"
            f" {len(set(topics))} topics, of which {commonest} has {times / len(topics):.0%}"
        )
    return for_cards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read", type=int, default=0, metavar="N")
    to_read, rng = parser.parse_args().read, Random(9151)
    measure_reviews(rng)
    for view, given in rng.sample(measure_hints(rng), to_read):
        print(f"{view!r} {view.trick_rules.label}\n    {given.move.label}. {given.reason}")


if __name__ == "__main__":
    main()
