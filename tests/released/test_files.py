"""A release's records, pickles and arena results open whole today, and can be played on."""

import json
import pickle
import random

import pytest
from released import serving
from released.answers import game_answers, score_pad_answers
from released.releases import RELEASES, assert_kept, each

import oddtrick
from oddtrick.arena import ResultsFile

every_game = pytest.mark.parametrize(("release", "name"), each("files.json", "games"), ids=str)


@every_game
def test_a_record_is_whole_and_plays_on(release, name):
    game = oddtrick.load(release.folder / "records" / f"{name}.json")
    assert_kept(release.json(f"records/{name}.json"), json.loads(oddtrick.dumps(game)))
    assert_kept(release.json("files.json")["games"][name], game_answers(game))


@every_game
def test_a_pickled_game_is_whole_and_plays_on(release, name):
    game = pickle.loads(release.read("games.pickle"))[name]
    assert_kept(release.json(f"records/{name}.json"), json.loads(oddtrick.dumps(game)))
    assert_kept(release.json("files.json")["games"][name], game_answers(game))


@every_game
def test_a_pickled_view_is_whole_and_a_bot_can_use_it(release, name):
    view = pickle.loads(release.read("views.pickle"))[name]
    recorded = release.json("files.json")["games"][name]["views"][view.seat]
    for same in (view, oddtrick.View.from_dict(recorded)):
        assert_kept(recorded, same.as_dict())
        if same.legal_moves:
            world = same.sample(random.Random(1))
            assert_kept(recorded, world.view(view.seat).as_dict())
            assert world.after(oddtrick.bot("medium").choose(same)) != world


@pytest.mark.parametrize(("release", "name"), each("files.json", "pads"), ids=str)
def test_a_pickled_pad_is_whole_and_takes_an_entry(release, name):
    pad, recorded = pickle.loads(release.read("pads.pickle"))[name], release.json("files.json")["pads"][name]
    assert_kept(recorded["answers"], score_pad_answers(pad, recorded["entry"]))


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_finished_match_gives_the_same_result(release, tmp_path):
    printed = serving.oddtrick("arena", "--resume", release.copy("arena/finished.jsonl", tmp_path), "--json")
    assert_kept(release.json("files.json")["arena"], json.loads(printed))


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_stopped_match_keeps_its_deals_and_plays_the_rest(release, tmp_path):
    path = release.copy("arena/stopped.jsonl", tmp_path)
    heading, *kept = map(json.loads, path.read_bytes().splitlines())
    assert not ResultsFile(path).read().is_over
    serving.oddtrick("arena", "--resume", path, "--workers", 1)
    assert_kept(heading, json.loads(path.read_bytes().splitlines()[0]))
    run = ResultsFile(path).read()
    assert sorted(run.played) == list(range(heading["deals"]))
    for line in kept:
        assert_kept(line, {"deal": line["deal"], **run.played[line["deal"]]._asdict()})
