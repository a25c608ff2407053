"""One stored hand of each game, so that a change of behaviour shows as a diff.

To accept a change, run these tests with UPDATE_PLAYTHROUGHS=1 and read the diff.
"""

import json
import os
import random
from pathlib import Path

import pytest
from playouts import GAMES, positions, shuffled

from oddtrick.rules import dumps


def playthrough(name):
    """Each move with its alternatives, what it changed in seat 0's view, and at the end the record."""
    lines, before = [], {}
    for game in positions(shuffled(name, 1), random.Random(1)):
        view = game.view(0).as_dict()
        lines += [f"-> {view['moves'][-1]}"] if view["moves"] else []
        for key, value in view.items():
            if key not in ("moves", "movers", "past_tricks", "legal_moves") and before.get(key, ...) != value:
                lines.append(f"  {key}: {json.dumps(value, ensure_ascii=False)}")
        lines.append(f"{game!r} {', '.join(game.legal_moves)}".rstrip())
        before = view
    return "\n".join([*lines, dumps(game)])


@pytest.mark.parametrize("name", GAMES)
def test_a_playthrough_is_as_stored(name):
    path = Path(__file__).parent / "playthroughs" / f"{name}.txt"
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        path.write_text(playthrough(name), encoding="utf-8")
    assert playthrough(name) == path.read_text(encoding="utf-8")
