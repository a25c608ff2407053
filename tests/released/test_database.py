"""A release's database, and its backup, open whole today, and everything in them can be played on."""

import json
from contextlib import ExitStack

import pytest
from released.answers import pad_answers, review_answers, table_answers, without_presence
from released.releases import RELEASES, assert_kept, each, losses
from released.serving import copied, opened, restored, until

ENTRIES = {
    "whist": {"tricks": [7, 6]},
    "german": {"tricks": [7, 6]},
    "widow": {"tricks": [5, 4, 4], "widow": 0},
    "bid": {"tricks": [10, 3], "declarer": 0, "bid": "4 high"},
}


@pytest.fixture(scope="module", params=["copy", "backup in sqlite", "backup in postgresql"])
def servers(request, tmp_path_factory):
    """A server for each release. Tests share it, so each changes only the thing that it is named for."""

    def database(release):
        folder = tmp_path_factory.mktemp(release.name)
        if request.param == "copy":
            return copied(release, folder)
        if request.param == "backup in sqlite":
            return restored(release, folder, f"sqlite:///{folder}/restored.db")
        return restored(release, folder, request.getfixturevalue("postgres").new_database())

    with ExitStack() as stack:
        yield {release: stack.enter_context(opened(database(release))) for release in RELEASES}


@pytest.mark.parametrize(("release", "name"), each("answers.json", "tables"), ids=str)
def test_a_table_is_whole_and_plays_on(servers, release, name):
    api, table = servers[release], release.json("answers.json")["tables"][name]
    path, tokens = f"/tables/{table['id']}", table["tokens"]
    command, seats = table.get("last_command"), table["answers"]["states"][0]["seats"]
    if command and not seats[command["seat"]]["stand_in"]:  # any move from its owner ends a stand-in
        api.post(f"{path}/{command['route']}", tokens[command["seat"]], **command["body"])
    if sitting := table.get("last_sitting"):
        # The id that took a seat fetches its token for a few minutes only, and those are long past.
        again = api.http.post(f"/api{path}/seats/{sitting['seat']}", json=sitting["body"])
        assert again.status_code == 409 and tokens[sitting["seat"]] not in again.text
    assert_kept(table["answers"], table_answers(api, table))
    if "review" in table:
        assert_kept(table["review"], api.post(f"{path}/review"))
    play_on(api, table)


def play_on(api, table):
    path = f"/tables/{table['id']}"
    state = api.get(path)
    tokens = [
        t for t, seat in zip(table["tokens"], state["seats"], strict=True) if t and not seat["stand_in"]
    ]
    if state["is_over"]:
        rematch = api.post(f"{path}/rematch", tokens[0])["id"]
        assert api.get(f"/tables/{rematch}", tokens[0])["view"]["hand"]
        assert state["rematch"] in (None, rematch)
        return
    for number, seat in enumerate(state["seats"]):
        if not seat["taken"]:
            api.post(f"{path}/seats/{number}/bot", table["host_token"], level="easy")

    def persons_turn():
        return next(((t, state) for t in tokens if (state := api.get(path, t))["legal_moves"]), None)

    token, state = until(persons_turn)
    move = {"id": "a new move", "version": state["version"], "move": state["legal_moves"][0]}
    assert api.post(f"{path}/moves", token, **move)["version"] == state["version"] + 1
    _, settled = until(persons_turn)
    assert api.post(f"{path}/moves", token, **move)["version"] == settled["version"]


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_bot_takes_the_turn_that_it_was_left_with(servers, release):
    api, table = servers[release], release.json("answers.json")["bots_turn"]
    path, left = f"/tables/{table['id']}", table["state"]
    until(lambda: api.get(path)["version"] > left["version"])
    state = api.get(path, table["tokens"][left["seat"]])
    assert state["view"]["hand"] == left["view"]["hand"]
    assert state["view"]["moves"][: len(left["view"]["moves"])] == left["view"]["moves"]
    play_on(api, table)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_released_token_opens_a_socket_and_ends_a_stand_in(release, tmp_path):
    table = release.json("answers.json")["tables"]["stand-in"]
    first, second = table["tokens"]
    with opened(copied(release, tmp_path)) as api, api.watch(table["id"], first) as state:
        assert_kept(table["answers"]["states"][0], without_presence(state))
        assert state["seats"][1]["stand_in"]
        with api.watch(table["id"], second) as returned:
            assert not returned["seats"][1]["stand_in"]


@pytest.mark.parametrize(("release", "name"), each("answers.json", "pads"), ids=str)
def test_a_pad_is_whole_and_takes_an_entry(servers, release, name):
    api, pad = servers[release], release.json("answers.json")["pads"][name]
    path, before = f"/pads/{pad['id']}/changes", pad["answers"]["pad"]
    if "last_change" in pad:
        api.post(path, pad["token"], **pad["last_change"])
    assert_kept(pad["answers"], pad_answers(api, pad))

    entry = ENTRIES[before["game"]]
    if before["rules"].get("count") == "all":
        entry = {"tricks": [14, 12]}
    if before["rules"].get("honours", "off") != "off":
        entry = entry | {"honours": [3, 1]}
    for _ in range(2):
        after = api.post(path, pad["token"], id="a new entry", action="add", entry=entry)
        assert after["version"] == before["version"] + 1
    assert_kept([*before["hands"], {"entry": entry}], after["hands"])
    assert_kept(before["hands"], api.post(path, pad["token"], id="its undoing", action="undo")["hands"])


@pytest.mark.parametrize(("release", "name"), each("answers.json", "reviews"), ids=str)
def test_a_review_is_done_at_the_first_request_with_the_same_findings(servers, release, name):
    api, review = servers[release], release.json("answers.json")["reviews"][name]
    assert all(hand["is_done"] for hand in review["answers"].values())
    assert_kept(review["answers"], review_answers(api, review))
    if review["upload"]:
        assert api.request("POST", "/reviews", content=review["upload"]).json()["id"] == review["id"]


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_database_from_before_events_takes_one(servers, release):
    api, plan = servers[release], {"game": "whist", "movement": "partners", "entrants": ["A & B", "C & D"]}
    event, token = api.post("/events", **plan).values()
    result = {"id": "1", "kind": "result", "round": 0, "table": 0, "scores": [8, 5]}
    assert api.post(f"/events/{event}/actions", token, **result)["round"] == 1


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_fixture_has_every_phase_and_a_chart_for_every_game(release):
    tables = [table["answers"] for table in release.json("answers.json")["tables"].values()]
    found = {(state["game"], state["view"]["phase"]) for table in tables for state in table["states"]}
    own = {
        "whist": [],
        "german": ["first-stage"],
        "widow": ["swap"],
        "bid": ["auction", "contract", "discard"],
    }
    assert found == {(game, p) for game in own for p in ["new", *own[game], "play", "hand-over", "game-over"]}
    summaries = [summary for table in tables for summary in table["summaries"]]
    assert {summary["game"] for summary in summaries if any(summary["given_away"])} == set(own)


@pytest.mark.parametrize(
    "today",
    [
        '{"b": true}',
        '{"a": [{"n": 2}], "b": true}',
        '{"a": [{"n": 1}, {"n": 1}], "b": true}',
        '{"a": [{}], "b": true}',
        '{"a": [{"n": 1}], "b": 1}',
        '{"a": null, "b": true}',
    ],
)
def test_an_answer_may_gain_keys_but_not_lose_or_change_any(today):
    recorded = {"a": [{"n": 1}], "b": True}
    assert not list(losses(recorded, {"a": [{"n": 1, "new": 2}], "b": True, "new": None}))
    assert len(list(losses(recorded, json.loads(today)))) == 1
