"""Seeded play whose every card must be the same in any Python. This file runs inside the page too."""

import random

from released.fingerprints import dealt, hands

import oddtrick
from oddtrick.solver.engine import Solver

LONG_SEARCH = 1_000_000
"""More nodes than the page's table has room for."""


def released_hands(level):
    return {name: hands(name, level) for name in oddtrick.VARIANTS}


def expert_hand(name, seed, samples):
    game, expert = dealt(name, "anywhere", seed), oddtrick.bot("expert", seed=seed, samples=samples)
    while game.turn is not None:
        game = game.after(expert.choose(game.view(game.turn)))
    return ",".join(game.latest_hand.moves)


def medium_discards(seed):
    game, medium = oddtrick.new_game("bid", 0).deal(random.Random(seed)), oddtrick.bot("medium")
    while game.phase != "play":
        game = game.after(medium.choose(game.view(game.turn)))
    return ",".join(game.latest_hand.moves)


def long_search():
    """Solves deals on one table, with a budget of nodes. Returns their nodes, and the table's overflows."""
    solver, nodes = Solver(), []
    while sum(nodes) < LONG_SEARCH:
        solver.tricks_by_card(dealt("whist", "anywhere", len(nodes)).in_play.stage, nodes=10**9)
        nodes.append(solver.nodes)
    return [nodes, solver.table_use.overflows]
