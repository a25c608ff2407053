"""Random Whist through `legal_moves` and `after`, beside OpenSpiel's C++ `oh_hell` driven from Python.

    .venvs/test/bin/python benchmarks/random_play.py

Both sides are timed over the 52 cards of a hand that is already dealt, in CPU time, taking turns.
"""

import random
import time

from measuring import ratios, with_error
from peers import oh_hell_hands

import oddtrick

ROUNDS = 30
HANDS = 300
CARDS = 52


def our_rate(start: oddtrick.Game, rng: random.Random) -> float:
    dealt = [start.deal(rng) for _ in range(HANDS)]
    began = time.process_time()
    for game in dealt:
        for _ in range(CARDS):
            game = game.after(rng.choice(game.legal_moves))
    return HANDS * CARDS / (time.process_time() - began)


def open_spiel_rate(rng: random.Random) -> float:
    dealt = oh_hell_hands(HANDS, rng)
    began = time.process_time()
    for state in dealt:
        for _ in range(CARDS):
            state.apply_action(rng.choice(state.legal_actions()))
    return HANDS * CARDS / (time.process_time() - began)


def after_hands(count: int, rng: random.Random) -> oddtrick.Game:
    game = oddtrick.new_game("whist", dealer=0, hands=200)
    while len(game.finished_hands) < count:
        game = game.deal(rng) if game.turn is None else game.after(rng.choice(game.legal_moves))
    return game


def main() -> None:
    rng = random.Random(1)
    first, hundredth = after_hands(0, rng), after_hands(99, rng)
    rounds = [(our_rate(first, rng), open_spiel_rate(rng), our_rate(hundredth, rng)) for _ in range(ROUNDS)]
    ours, theirs, late = zip(*rounds, strict=True)
    print(f"Oddtrick, moves a second         {with_error(ours, 0)}")
    print(f"OpenSpiel, moves a second        {with_error(theirs, 0)}")
    print(f"Oddtrick / OpenSpiel             {with_error(ratios(ours, theirs), 3)}")
    print(f"Cost of a move, hand 100 / 1     {with_error(ratios(ours, late), 3)}")


if __name__ == "__main__":
    main()
