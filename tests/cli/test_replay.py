import json
from pathlib import Path

import pytest

import oddtrick


@pytest.mark.parametrize("name", oddtrick.VARIANTS)
def test_a_replay_tells_the_game_as_it_was_watched(cli, name):
    live = cli(
        name, "--watch", "--bots", "random", "--seed", 2, "--rule", "hands=2", "--save", "game.json"
    ).out
    told = [line for line in live.splitlines() if not line.startswith(("Bots", "Saved"))]
    assert cli("replay", "game.json").out.splitlines() == told

    game, summary = oddtrick.load("game.json"), json.loads(cli("replay", "game.json", "--json").out)
    assert (summary["scores"], summary["winners"]) == (list(game.scores), list(game.winners))


@pytest.mark.parametrize("name", oddtrick.VARIANTS)
@pytest.mark.parametrize("moves", [0, 8])
def test_an_unfinished_hand_keeps_its_cards_hidden(cli, position, name, moves):
    position(name, lambda view: len(view.moves) >= moves)
    status, out, _ = cli("replay", "game.json")
    assert status == 0 and "it is South's turn" in out
    assert "as it was dealt" not in out and "Your hand" not in out


def test_a_game_with_no_hands(cli):
    oddtrick.save(oddtrick.new_game("widow", dealer=1), "game.json")
    assert "West is to deal" in cli("replay", "game.json").out
    assert json.loads(cli("replay", "--json", "game.json").out)["winners"] == []


def test_a_broken_record_gets_one_line(cli, position):
    position("whist")
    Path("cut.json").write_text(Path("game.json").read_text()[:150])
    status, out, err = cli("replay", "cut.json")
    assert (status, out) == (1, "")
    assert err.startswith("cut.json: ") and err.endswith("cut off.\n") and err.count("\n") == 1
