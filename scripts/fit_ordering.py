"""Fits the solver's move ordering, and writes it to solver/kernel/ordering.bin.

    uv run --group fit python scripts/fit_ordering.py

It starts from no knowledge. Each round gathers examples with the ordering so far, on larger deals than the
last, and fits a new one. The weights change how fast the solver is, never its answers.
"""

import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from ordering_samples import KINDS, Choice, examples, kernel
from scipy.sparse import csr_matrix
from tiny_network import Network, picking, softmax

from oddtrick.solver.engine import WEIGHTS_FILE, compiled

ROUNDS = ((8, 300), (11, 400), (12, 1000), (13, 2200))
"""For each round: the cards in a hand, and the number of deals."""
SHARE_OF_DEALS = (1.0, 0.6, 0.25, 0.5)
EPOCHS = 8
BATCH = 1024
RANK_COST = 0.25
"""A result that rests on more ranks answers for fewer other positions, so each counts against its card."""
SHARPNESS = 0.4
SCALE = 64
_, ROWS, WIDTH = compiled.WEIGHTS_SHAPE


class Batch(NamedTuple):
    features: csr_matrix  # a line for each card
    merit: np.ndarray
    starts: np.ndarray  # of each choice's cards
    choice: np.ndarray  # of each card


def merits(choice: Choice) -> list[float]:
    """Each card's merit: 1 for the best to try first, and towards 0 for one that wastes much work."""
    trials = choice.trials.values()
    costs = [(trial.nodes + 1) * (1 + RANK_COST) ** (trial.ranks * trial.succeeds) for trial in trials]
    best = min(cost for cost, trial in zip(costs, trials, strict=True) if trial.succeeds)
    growth = max((1 + RANK_COST) ** trial.ranks for trial in trials if trial.succeeds)
    # After a card that fails, one that succeeds must still be found and searched.
    totals = (
        cost if trial.succeeds else cost * growth + 2 * best
        for cost, trial in zip(costs, trials, strict=True)
    )
    return [(best / total) ** SHARPNESS for total in totals]


def batch_of(choices: list[Choice]) -> Batch:
    rows = []
    for choice in choices:
        kernel().set_up(choice.position)
        rows += kernel().features(choice.need).values()
    features = picking(np.array(rows, np.int32), ROWS)
    sizes = [len(choice.trials) for choice in choices]
    merit = np.array([merit for choice in choices for merit in merits(choice)], np.float32)
    return Batch(features, merit, np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes))


def learn(network: Network, batch: Batch) -> None:
    """Raises the logarithm of the expected merit, when a card is drawn by the softmax of the scores."""
    chance = softmax(network.scores(batch.features), batch.starts, batch.choice)
    gain = chance * batch.merit + 1e-12
    gain /= np.add.reduceat(gain, batch.starts)[batch.choice]
    network.learn(batch.features, (chance - gain) / len(batch.starts))


def fit(choices: list[Choice]) -> np.ndarray:
    rng = np.random.default_rng(0)
    order = rng.permutation(len(choices))
    batches = [batch_of([choices[i] for i in order[at : at + BATCH]]) for at in range(0, len(order), BATCH)]
    network = Network((ROWS, WIDTH), EPOCHS * len(batches), rate=0.01, decay=0.1)
    for _ in range(EPOCHS):
        for number in rng.permutation(len(batches)):
            learn(network, batches[number])
    return network.signed_bytes(SCALE, 3 * EPOCHS)


def gather(weights: np.ndarray, kind: int, size: int, seeds: list[str]) -> list[Choice]:
    with ProcessPoolExecutor(initializer=compiled.load_weights, initargs=(weights.tobytes(),)) as pool:
        return [
            choice
            for found in pool.map(partial(examples, kind, size), seeds, chunksize=10)
            for choice in found
        ]


def main() -> None:
    weights = np.zeros(compiled.WEIGHTS_SHAPE, np.int8)
    for kind, name in enumerate(KINDS):
        choices: list[Choice] = []
        for number, (size, deals) in enumerate(ROUNDS):
            seeds = [f"{kind} {number} {deal}" for deal in range(round(deals * SHARE_OF_DEALS[kind]))]
            choices += gather(weights, kind, size, seeds)
            weights[kind] = fit(choices)
            print(f"{name}, {size} cards: {len(choices):,} examples", flush=True)
    WEIGHTS_FILE.write_bytes(zlib.compress(weights.tobytes(), 9))


if __name__ == "__main__":
    main()
