"""Fits the quick player of closed cards by self-play, and writes it to solver/kernel/closed/.

    uv run --group fit python scripts/fit_policy.py [POLICY ...]

It starts from no knowledge. In each step it plays some deals, and at every choice plays each option out to
the end. It then learns, from what the seat could see, how much better each option did than the others.
Afterwards run `scripts/fit_evidence.py`, which depends on this.
"""

import sys
import zlib
from collections import deque
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from tiny_network import Network, picking, softmax

from oddtrick.bots.games.bid.valuation import plans_for
from oddtrick.rules import Card, Suit
from oddtrick.rules.moves import DECK, JOKERS, LOW
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.closed import POLICIES, POLICY_FILES, ClosedPlay, PlaySetup
from oddtrick.solver.engine import compiled

STEPS = {"trumps": 4000, "no-trump": 1500, "three-players": 1200, "two-players": 1000, "declarer": 2000}
DEALS_A_STEP = 120
REPEATS = 2
"""Playing costs more than learning, so each step learns from some recent batches too."""
SCALE = 32
A_TRICK = compiled.POLICY_SCALE / SCALE
CONTRACT = 1.5
"""What making or setting a contract is worth, in tricks."""
_, ROWS, WIDTH = compiled.POLICY_SHAPE

closed_play = cache(ClosedPlay)


class Deal(NamedTuple):
    setup: PlaySetup
    hands: list[list[Card]]
    rest: list[Card]


class Batch(NamedTuple):
    features: csr_matrix
    worth: np.ndarray
    starts: np.ndarray
    choice: np.ndarray


def plain_deal(policy: str, rng: Random) -> Deal:
    seats = {"two-players": 2, "three-players": 3}.get(policy, 4)
    cards = rng.sample(DECK, len(DECK))
    hands, rest = [cards[13 * seat : 13 * seat + 13] for seat in range(seats)], cards[13 * seats :]
    rules = trick_rules(None if policy == "no-trump" else Suit.SPADES)
    setup = (
        PlaySetup(rules, seats, 0, (3, 3, 3), (0, 0, 0))
        if seats == 3
        else PlaySetup(rules, seats, 0, (7, 7), (0, 0))
    )
    if seats == 2:
        all_count, must_follow = rng.random() < 0.2, rng.random() < 0.8
        setup = setup._replace(
            rules=trick_rules(rest[0].suit, must_follow=must_follow),
            goals=(14, 14) if all_count else (7, 7),
            stock_size=len(rest),
            stock_tricks_count=all_count,
        )
    return Deal(setup, hands, rest)


def declared_deal(has_trumps: bool, rng: Random) -> Deal:
    """The best of some of the hands declares, at about the level that it is worth."""
    jokers = rng.choice((0, 1, 2, 2, 2, 2))
    cards = rng.sample(DECK + JOKERS[:jokers], len(DECK) + jokers)
    hands, kitty = [cards[12 * seat : 12 * seat + 12] for seat in range(4)], cards[48:]
    offers = [(plan, seat) for seat in range(rng.randint(2, 4)) for plan in plans_for(hands[seat], jokers)]
    plan, seat = max(
        (offer for offer in offers if bool(offer[0].trump) == has_trumps), key=lambda o: o[0].books
    )
    hands = [hands[seat] + kitty, *hands[seat + 1 :], *hands[:seat]]
    goal = min(max(round(plan.books + rng.uniform(-1.2, 1)), 7), 13)
    rules = trick_rules(plan.trump, low=plan.direction == LOW)
    return Deal(PlaySetup(rules, 4, 0, (goal, 14 - goal), (1, 0), 0, len(kitty)), hands, [])


def training_examples(policy: str, rng: Random) -> tuple[np.ndarray, np.ndarray]:
    """The lines of one deal, and what each line's option came to."""
    is_declared = policy == "declarer" or (policy == "no-trump" and rng.random() < 0.6)
    setup, hands, rest = declared_deal(policy == "declarer", rng) if is_declared else plain_deal(policy, rng)
    play = closed_play(setup)
    stock = [play.bits[card] for card in rest] if setup.stock_size else []
    written = play.opening.training_examples(
        play.piles(hands, () if stock else rest), stock, rng.getrandbits(64)
    )
    lines = np.frombuffer(written, np.int16).reshape(-1, 18)
    return lines, lines[:, 17] + CONTRACT * is_declared * (lines[:, 17] >= 0)


def play_a_batch(policy: str, rng: Random) -> Batch:
    parts = [training_examples(policy, rng) for _ in range(DEALS_A_STEP)]
    lines, worth = (np.concatenate(column) for column in zip(*parts, strict=True))
    is_first = lines[:, 16] == 0
    features = picking(lines[:, :16].astype(np.int32), ROWS)
    return Batch(features, worth.astype(np.float32), np.flatnonzero(is_first), np.cumsum(is_first) - 1)


def learn(network: Network, batch: Batch) -> None:
    """Least squares on the differences within a choice, where the likelier options count for more."""
    features, worth, starts, choice = batch
    scores = network.scores(features)
    sizes = np.diff(starts, append=len(choice))[choice]
    share = 0.85 * softmax(scores, starts, choice) + 0.15 / sizes
    error = scores - A_TRICK * worth
    error -= np.add.reduceat(share * error, starts)[choice]
    network.learn(features, share * error / len(starts))


def fit(policy: str) -> None:
    rng, number = Random(policy), POLICIES.index(policy)
    network = Network((ROWS, WIDTH), (1 + REPEATS) * STEPS[policy], rate=0.01, decay=0.03)
    recent: deque[Batch] = deque(maxlen=200)
    for step in range(STEPS[policy]):
        if step % 4 == 0:
            compiled.load_policy(number, network.signed_bytes(SCALE, 1).tobytes())
        recent.append(play_a_batch(policy, rng))
        learn(network, recent[-1])
        for _ in range(REPEATS):
            learn(network, rng.choice(recent))
        if step % 250 == 0:
            print(f"{policy}: step {step} of {STEPS[policy]}", flush=True)
    POLICY_FILES[number].write_bytes(zlib.compress(network.signed_bytes(SCALE, 1000).tobytes(), 9))


if __name__ == "__main__":
    for name in sys.argv[1:] or POLICIES:
        fit(name)
