"""A program written for a release still runs: its names, commands, routes and action numbers are all here.

Each check is followed by tests that break the product, or its description, to show that the check can fail.
"""

import sys
from collections import namedtuple

import pytest
from released import serving, surface
from released.releases import RELEASES, each
from released.surface import breaks

import oddtrick
from oddtrick import arena, coach, env

every_release = pytest.mark.parametrize("release", RELEASES, ids=str)
FIRST = next(release for release in RELEASES if release.name == "f87d264")


def broken(release, section, today):
    return list(breaks(release.json("surface.json")[section], today))


def broken_names(release):
    return broken(release, "python", surface.python_names(release.json("surface.json")["python"]))


def moved_classes(release):
    names = release.json("surface.json")["pickled classes"]
    return broken(release, "pickled classes", surface.pickled_classes(names))


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving.opened(f"sqlite:///{tmp_path_factory.mktemp('surface')}/empty.db") as api:
        yield api


@every_release
def test_every_python_name_is_here_and_takes_the_same_calls(release):
    assert broken_names(release) == []


@pytest.mark.parametrize(
    ("function", "complaint"),
    [
        (lambda level, seed=None, seconds=None, samples=None, new=1, *, newer=2: None, None),
        (lambda name, seed=None, seconds=None, samples=None: None, "level is gone"),
        (lambda level, seconds=None, seed=None, samples=None: None, "seed/place was 1"),
        (lambda level, seed=None, *, seconds=None, samples=None: None, "seconds/kind was"),
        (lambda level, seed=0, seconds=None, samples=None: None, "seed/default was 'None'"),
        (lambda level, seed=None, seconds=None, samples=None, *, new: None, "now requires new"),
    ],
)
def test_a_function_may_gain_only_optional_parameters(monkeypatch, function, complaint):
    monkeypatch.setattr(oddtrick, "bot", function)
    found = "\n".join(broken_names(FIRST))
    assert complaint in found if complaint else not found


def test_a_lost_name_member_or_field_is_noticed(monkeypatch):
    monkeypatch.delattr(arena, "play_hand")
    monkeypatch.delattr(oddtrick.Game, "rewound")
    monkeypatch.setattr(arena.ResultsFile, "__init__", lambda self, path: None)
    monkeypatch.setattr(coach, "Count", namedtuple("Count", reversed(coach.Count._fields)))
    monkeypatch.setattr(coach, "__all__", [name for name in coach.__all__ if name != "hint"])
    found = "\n".join(broken_names(FIRST))
    assert "oddtrick.arena:play_hand is gone" in found
    assert "oddtrick:Game/members/rewound is gone" in found
    assert "oddtrick.arena:ResultsFile/members/path is gone" in found
    assert "oddtrick.coach:Count/fields/trumps_out was 0" in found
    assert "oddtrick.coach:hint/in __all__ is gone" in found


@every_release
def test_the_classes_of_the_rules_live_where_pickles_look_for_them(release):
    assert moved_classes(release) == []


def test_a_moved_class_is_noticed(monkeypatch):
    monkeypatch.delattr(sys.modules["oddtrick.rules.view"], "View")
    monkeypatch.setattr(oddtrick.Game, "__module__", "oddtrick.elsewhere")
    assert len(moved_classes(FIRST)) == 2


@every_release
def test_every_command_argument_and_flag_is_here(release):
    assert broken(release, "command line", surface.command_line()) == []


def test_a_changed_command_is_noticed():
    recorded = FIRST.json("surface.json")["command line"]["commands"]["play"]
    text = serving.oddtrick("play", "--help")
    for old, new, complaint in [
        ("--watch ", "--look  ", "/options/--watch is gone"),
        ("--ascii  ", "--ascii X", "/options/--ascii/takes a value was False, and is True"),
        ("[GAME]", "GAME", " now requires argument 0"),
        (" [GAME]", "", "/arguments/0 is gone"),
        ("Options:\n", "Options:\n  --new N  Text.  [required]\n", " now requires --new"),
    ]:
        assert list(breaks(recorded, surface.read_help(text.replace(old, new)) | {"commands": {}})) == [
            complaint
        ]


@every_release
def test_every_route_takes_the_same_requests(release, api):
    assert broken(release, "routes", surface.routes(api.http.get("/openapi.json").json())) == []


def test_a_changed_route_is_noticed(api):
    schema = api.http.get("/openapi.json").json()
    body = schema["paths"]["/api/tables"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    fields = schema["components"]["schemas"][body["$ref"].split("/")[-1]]
    del schema["paths"]["/api/pads"], fields["properties"]["rules"]
    fields["required"].append("new")
    fields["properties"]["game"]["maxLength"] = 3
    assert sorted(broken(FIRST, "routes", surface.routes(schema))) == [
        "/POST /api/pads is gone",
        "/POST /api/tables/body now requires new",
        "/POST /api/tables/body/fields/game now requires maxLength 3",
        "/POST /api/tables/body/fields/rules is gone",
    ]


@every_release
@pytest.mark.parametrize("section", ["pages", "socket", "catalogue"])
def test_the_pages_the_socket_and_the_list_of_games_answer_as_they_did(release, api, section):
    assert broken(release, section, getattr(surface, section)(api)) == []


def test_a_lost_page_socket_code_or_house_rule_is_noticed(api, monkeypatch):
    ask = api.http.request
    with monkeypatch.context() as patch:
        patch.setattr(api.http, "request", lambda method, path: ask(method, path.replace("/w/", "/nowhere/")))
        assert "/GET /w/id/0 was 200, and is 404" in broken(FIRST, "pages", surface.pages(api))
    today = surface.socket(api) | {"no table": {"closed with": 1000}}
    assert broken(FIRST, "socket", today) == ["/no table/closed with was 4404, and is 1000"]
    today = surface.catalogue(api)
    del today["games"]["bid"]["house rules"]["boston"]["values"]["double"]
    assert broken(FIRST, "catalogue", today) == ["/games/bid/house rules/boston/values/double is gone"]


@every_release
def test_every_move_has_the_same_action_number(release):
    assert broken(release, "actions", surface.actions()) == []


@pytest.mark.parametrize(("release", "name"), each("surface.json", "environments"), ids=str)
def test_an_observation_has_the_same_layout_and_meaning(release, name):
    assert list(breaks(release.json("surface.json")["environments"][name], surface.environment(name))) == []


def test_a_renumbered_action_or_a_moved_part_is_noticed(monkeypatch):
    action_of, layout = env.action_of, env.layout("german")
    monkeypatch.setattr(env, "action_of", lambda move: action_of(move) + (move == "swap"))
    assert broken(FIRST, "actions", surface.actions()) == ["/swap was 137, and is 138"]
    monkeypatch.setattr(env, "layout", lambda name: layout | {"hand": layout["played"]})
    found = breaks(FIRST.json("surface.json")["environments"]["german"], surface.environment("german"))
    assert [line.split(" was ")[0] for line in found] == ["/layout/hand", "/seeded episode/hand"]
