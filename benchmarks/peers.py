"""The outside programs that the benchmarks stand beside."""

import random
import runpy
from pathlib import Path
from typing import Any

import pyspiel
from endplay import _dds

POSITIONS = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "positions.py"))
"""Random positions, and their translation for DDS, as the tests make them."""

_dds.SetMaxThreads(1)


def oh_hell_hands(count: int, rng: random.Random) -> list[Any]:
    """OpenSpiel's nearest game to Whist, dealt and ready for the first lead."""
    game = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=13)")
    states = [game.new_initial_state() for _ in range(count)]
    for state in states:
        while state.is_chance_node():
            # Four hands leave no card to turn for trump, so any card stands in for it.
            state.apply_action(rng.choice(state.legal_actions() or [0]))
        for _bid in range(4):
            state.apply_action(rng.choice(state.legal_actions()))
    return states
