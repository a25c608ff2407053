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

from oddtrick.solver.engine import WEIGHTS_FILE, compiled

ROUNDS = ((8, 300), (11, 400), (13, 2000))
"""Cards in a hand, and deals."""
SHARE_OF_DEALS = (1.0, 0.6, 0.4, 1.0)
EPOCHS = 12
BATCH = 512
DECAY = 0.05
RANK_COST = 0.1
"""A result that rests on more ranks answers for fewer other positions, so each counts against its card."""
SHARPNESS = 1.5
SCALE = 64
_, ROWS, WIDTH = compiled.WEIGHTS_SHAPE
SIGNS = np.repeat(np.array([1, -1], np.float32), WIDTH // 2)


class Batch(NamedTuple):
    features: csr_matrix  # a line for each card
    merit: np.ndarray
    starts: np.ndarray  # of each choice's cards
    choice: np.ndarray  # of each card


def merits(choice: Choice) -> list[float]:
    """From 1 for the best card to try first, towards 0 for one that wastes much work."""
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
    columns = np.array(rows)
    lines = np.arange(0, columns.size + 1, columns.shape[1])
    features = csr_matrix((np.ones(columns.size, np.float32), columns.ravel(), lines), (len(rows), ROWS))
    sizes = [len(choice.trials) for choice in choices]
    merit = np.array([merit for choice in choices for merit in merits(choice)], np.float32)
    return Batch(features, merit, np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes))


def gradient(weights: np.ndarray, batch: Batch) -> np.ndarray:
    """Of minus the logarithm of the expected merit, when a card is drawn by the softmax of the scores."""
    hidden = batch.features @ weights
    scores = np.maximum(hidden, 0) @ SIGNS
    chance = np.exp(scores - np.maximum.reduceat(scores, batch.starts)[batch.choice])
    gain = chance * batch.merit + 1e-12
    chance /= np.add.reduceat(chance, batch.starts)[batch.choice]
    gain /= np.add.reduceat(gain, batch.starts)[batch.choice]
    slope = batch.features.T @ ((chance - gain)[:, None] * SIGNS * (hidden > 0))
    return np.asarray(slope / len(batch.starts))


def fit(choices: list[Choice]) -> np.ndarray:
    """By Adam with weight decay, as signed bytes."""
    rng = np.random.default_rng(0)
    order = rng.permutation(len(choices))
    batches = [batch_of([choices[i] for i in order[at : at + BATCH]]) for at in range(0, len(order), BATCH)]
    is_used = np.sum([np.asarray(batch.features.sum(axis=0)).ravel() for batch in batches], axis=0) > 2
    weights = rng.normal(0, 0.03, (ROWS, WIDTH)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    steps = [batches[i] for _ in range(EPOCHS) for i in rng.permutation(len(batches))]
    for done, batch in enumerate(steps):
        slope = gradient(weights, batch)
        mean += 0.1 * (slope - mean)
        square += max(0.005, 1 / (done + 1)) * (slope * slope - square)
        weights -= 0.01 * (1 - done / len(steps)) * (mean / (np.sqrt(square) + 1e-4) + DECAY * weights)
    return np.asarray(np.clip(np.round(SCALE * weights * is_used[:, None]), -127, 127), np.int8)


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
