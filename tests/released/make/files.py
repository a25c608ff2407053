"""Writes records, pickles and the arena's results with a release's own library."""

import json
import pickle
import random

from released import serving
from released.answers import game_answers, score_pad_answers
from released.make.database import HOUSE_RULES, PHASES

import oddtrick
from oddtrick.arena import Match, ResultsFile, Run

PAD_ENTRIES = {
    "whist": {"tricks": (7, 6), "honours": (3, 1)},
    "german": {"tricks": (14, 12)},
    "widow": {"tricks": (5, 4, 4), "widow": 2},
    "bid": {"tricks": (3, 10), "declarer": 1, "bid": "4 low"},
}


def played(game, phase, hand=0, more=0):
    """Plays at random until that phase of that hand, and then makes `more` moves."""
    rng = random.Random(f"{game.name} {phase}")
    while (game.phase, game.view(None).hand_number) != (phase, hand):
        moves = game.legal_moves[:3] if game.phase == "auction" else game.legal_moves
        game = game.after(rng.choice(moves)) if moves else game.deal(rng)
    for _ in range(more):
        game = game.after(rng.choice(game.legal_moves))
    return game


def games():
    for name, phases in PHASES.items():
        new = oddtrick.new_game(name, dealer=1)
        yield f"{name}-undealt", new
        for phase in phases:
            yield f"{name}-{phase}", played(new, phase, more={"play": 7, "contract": 0}.get(phase, 1))
        yield f"{name}-finished", played(oddtrick.new_game(name, dealer=0, hands=1), "game-over")
        new = oddtrick.new_game(name, dealer=1, target=200, **HOUSE_RULES[name])
        yield f"{name}-hand-over", played(new, "hand-over")
        yield f"{name}-house-rules", played(new, "play", hand=1, more=5)


def results(release, folder):
    finished, stopped = folder / "finished.jsonl", folder / "stopped.jsonl"
    command = ["arena", "whist", "medium", "easy", "--deals", 6, "--seed", 3, "--results", finished, "--json"]
    printed = serving.oddtrick(*command)
    run = Run(Match("bid", "expert", "medium", seed=2, rules={"min_bid": 4}, samples=4), 4)
    file = ResultsFile(stopped)
    file.begin(run)
    for number in (2, 0):  # deals end out of order
        file.add(number, run.match.play_deal(number))
    for path in (finished, stopped):
        release.write(f"arena/{path.name}", path.read_bytes())
    return json.loads(printed)


def make(release, folder):
    by_name = dict(games())
    for name, game in by_name.items():
        oddtrick.save(game, folder / name)
        release.write(f"records/{name}.json", (folder / name).read_bytes())
    pads = {
        name: oddtrick.score_pad(name, dealer=1, target=50, **HOUSE_RULES[name]).after(**entry).after(**entry)
        for name, entry in PAD_ENTRIES.items()
    }
    views = {name: game.view(game.turn or 0) for name, game in by_name.items()}
    for name, things in {"games": by_name, "views": views, "pads": pads}.items():
        release.write(f"{name}.pickle", pickle.dumps(things), packed=True)
    answers = {
        "games": {name: game_answers(game) for name, game in by_name.items()},
        "pads": {
            name: {"entry": PAD_ENTRIES[name], "answers": score_pad_answers(pad, PAD_ENTRIES[name])}
            for name, pad in pads.items()
        },
        "arena": results(release, folder),
    }
    release.write_json("files.json", answers, packed=True)
