"""Each file in examples/, run as its reader would run it."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from playouts import GAMES
from seeded_server import Server

from oddtrick.arena import Match

EXAMPLES = Path(__file__).parent.parent / "examples"


def output_of(example, *arguments):
    command = [sys.executable, "-B", EXAMPLES / example, *arguments]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, env=direct)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_my_bot_beats_random_in_the_arena():
    assert float(re.search(r"95%: (\S+)", output_of("my_bot.py"))[1]) > 0


@pytest.mark.parametrize("name", GAMES)
def test_my_bot_plays_every_game(name):
    my_bot = runpy.run_path(str(EXAMPLES / "my_bot.py"))["MyBot"]
    assert len(Match(name, lambda seed: my_bot(), "random").play(2).deals) == 2


def test_the_same_bot_plays_at_a_live_table(tmp_path):
    server = Server(tmp_path)
    try:
        printed = output_of("live_table.py", server.url)
        state = server.api.get(f"/tables/{re.search(r'/t/(.+)', printed)[1]}").json()
    finally:
        server.api.close()
        server.kill()
    assert state["is_over"]
    assert state["seats"][0]["name"] == "MyBot"
    assert f"Final scores: {state['scores']}" in printed


def test_the_loop_over_the_environment_collects_the_scores():
    printed = output_of("environment_loop.py")
    ours, theirs = re.search(r"game-over, scores \((\S+), (\S+)\)", printed).groups()
    assert f"'player_0': {ours}.0, 'player_1': {theirs}.0," in printed
