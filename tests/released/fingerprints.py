"""Plays seeded hands and counts the solver's nodes. Run as a module, it rewrites `fingerprints.json`."""

import json
import random
from pathlib import Path

import oddtrick
from oddtrick.solver.engine import thread_solver

FILE = Path(__file__).with_suffix(".json")
# Hands take these in turn.
RULES = {
    "whist": [{}, {"trumps": "none"}],
    "german": [{}, {"count": "all", "follow_first_stage": False}],
    "widow": [{}],
    "bid": [{}, {"min_bid": 4, "low_beats_high": True, "show_kitty": "trump"}, {"nt_joker": "first-chance"}],
}
HANDS = {"random": 2, "easy": 12, "medium": 24, "expert": 2}
SAMPLES = 4
SOLVED_DEALS = 12


def dealt(name, purpose, number):
    rules = RULES[name][number % len(RULES[name])]
    game = oddtrick.new_game(name, dealer=number % oddtrick.VARIANTS[name].seats, **rules)
    return game.deal(random.Random(f"{name} {purpose} {number}"))


def hands(name, level):
    """Returns each hand's moves as a line, with a bot of that level in every seat."""
    lines = []
    for number in range(HANDS[level]):
        game, moves = dealt(name, level, number), []
        bots = [oddtrick.bot(level, seed=4 * number + seat, samples=SAMPLES) for seat in range(4)]
        while game.turn is not None:
            moves.append(bots[game.turn].choose(game.view(game.turn)))
            game = game.after(moves[-1])
        lines.append(",".join(moves))
    return lines


def searches(name):
    """Returns a line for each opening lead, with the solver's answers and the nodes that each took."""
    lines, solver = [], thread_solver()
    for number in range(SOLVED_DEALS):
        game, rng = dealt(name, "solver", number), random.Random(number)
        while game.phase != "play":
            game = game.after(rng.choice(game.legal_moves))
        solver.clear()
        best = f"{oddtrick.solve(game)} tricks in {solver.nodes} nodes"
        solver.clear()
        by_card = " ".join(f"{card}={tricks}" for card, tricks in sorted(oddtrick.solve_moves(game).items()))
        lines.append(f"{best}; {by_card} in {solver.nodes} nodes")
    return lines


if __name__ == "__main__":
    found = {
        name: {level: hands(name, level) for level in HANDS} | {"solver": searches(name)} for name in RULES
    }
    FILE.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
