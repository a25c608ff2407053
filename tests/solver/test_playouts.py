import random

import pytest
from positions import KINDS, described, position

from oddtrick.solver.engine import thread_solver

COUNT = 20_000


def expected_total(play, side):
    """The exact mean of the rules library's random play."""
    if play.turn is None:
        return play.won[side]
    return sum(expected_total(play.after(card), side) for card in play.legal_moves) / len(play.legal_moves)


@pytest.mark.parametrize("kind", KINDS)
def test_the_mean_is_that_of_random_legal_play(kind):
    rng = random.Random(kind)
    for seed in range(8):
        play = position(rng, kind, 3 if KINDS[kind][0] == 4 else 4)
        side = play.turn % len(play.won)
        expected = {card: expected_total(play.after(card), side) for card in play.legal_moves}
        # Five standard errors, where the tricks vary by 1 or so.
        means = thread_solver().playouts(play, COUNT, seed)
        assert means == pytest.approx(expected, abs=5 / COUNT**0.5), described(play)


def test_a_seed_repeats_exactly():
    play, solver = position(random.Random(1), "15 trumps", 12), thread_solver()
    assert solver.playouts(play, 200, 1) == solver.playouts(play, 200, 1) != solver.playouts(play, 200, 2)
