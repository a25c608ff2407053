"""An event saved as a file and opened again, and the files that are refused."""

import json

import pytest
from paper_evenings import KINDS, PEOPLE, StoredEvening, begin, one_store, paper

from oddtrick import SetupError
from oddtrick.services.events.batches import LARGEST_CHANGE
from oddtrick.services.events.file import LARGEST_FILE
from oddtrick.tables.errors import TokenError

PLAN = {"game": "whist", "movement": "semi-partner", "entrants": PEOPLE[:4], "rounds": 2, "seed": 1}
RESULT = {"kind": "result", "round": 0, "table": 0, "scores": [8, 5]}


def file_of(*actions, plan=PLAN, **fields):
    return json.dumps(
        {"format": "oddtrick-event", "version": 1, "plan": plan, "actions": actions} | fields
    ).encode()


def comparable(state):
    return state | {"id": None, "version": None}


@one_store
@pytest.mark.parametrize("kind", KINDS)
async def test_a_copy_is_the_same_event_whenever_it_is_saved(club, kind):
    evening = await begin(club, kind, day="2027-01-31")
    async for state in evening.muddle_through(seed=2):
        if state["version"] % 4 == 0 or state["is_over"]:
            copy = await evening.copy()
            assert comparable(await copy.state()) == comparable(state)
            assert await copy.file() == await evening.file()


async def test_a_copy_has_its_own_keys_and_outlasts_a_restart(club):
    evening = await begin(club, minutes=5)
    keys = (await club.events.table_keys(evening.id, evening.token))["keys"]
    await club.events.report(evening.id, 0, keys[0], "phone", {"round": 0, "scores": [9, 4]})
    await evening.act("clock", clock="start")
    saved = await evening.act("clock", clock="pause")
    content, copy = await evening.file(), await evening.copy()
    secrets = evening.id, evening.token, (await club.events.latest(evening.id)).setup.token_hash, "command"
    assert not [secret for secret in (*secrets, *keys) if secret.encode() in content]
    await club.restart()
    assert comparable(await copy.state()) == comparable(saved)
    with pytest.raises(TokenError):
        await club.events.table(copy.id, 0, keys[0])
    (step,) = saved["organiser"]["steps"]
    assert step["by_table"]
    assert not (await copy.act("undo", step=step["step"]))["current"]["tables"][0]["result"]
    assert (await evening.state())["current"]["tables"][0]["result"]


@one_store
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
async def test_a_file_opens_as_an_editor_saves_it(club, encoding):
    content = await (await begin(club)).file()
    resaved = content.decode().replace("\n", "\r\n").encode(encoding)
    assert await StoredEvening(club, await paper(club).open_file(resaved)).file() == content


@one_store
async def test_a_long_event_is_stored_in_changes_of_modest_size(club):
    results = [RESULT | {"round": number} for number in range(600)]
    made = await paper(club).open_file(file_of(*results, plan=PLAN | {"rounds": 600}))
    stored, changes = await club.events.history(made["id"], made["token"])
    assert stored.event.is_over
    assert max(map(len, changes)) <= LARGEST_CHANGE


REFUSED = {
    "is empty": b" \n",
    "not a saved event, since it is not JSON": b"Name,Tricks\nAnn,7\n",
    "That file is not a saved event. Choose": b"[1, 2]",
    "not UTF-8": '{"title": "Café"}'.encode("cp1252"),
    "a number that is too long": b"[" + b"9" * 5000 + b"]",
    "over 4 MB": b" " * (LARGEST_FILE + 1),
    "record of one game.*Review a saved game": b'{"format": 1, "game": "whist", "hands": []}',
    "saved copy.*Bring in a copy": b'{"format": "oddtrick-export", "version": 1}',
    "newer Oddtrick": file_of(version=2),
    '"version" must be': file_of(version="1"),
    'a list of "actions"': file_of(actions=None),
    'plan.*no "seed"': file_of(plan=PLAN | {"seed": None}),
    "plan.*Two entrants are called Ann": file_of(plan=PLAN | {"entrants": ["Ann"] * 4}),
    "40,001 actions": file_of(*[0] * 40_001),
    "action 2.*is an object": file_of(RESULT, "result"),
    "action 1.*no action 'deal'": file_of({"kind": "deal"}),
    "action 2.*add up to 14": file_of(RESULT, RESULT | {"round": 1, "scores": [9, 5]}),
    "action 1.*Round 2 has not begun": file_of(RESULT | {"round": 1}),
    "action 1.*undone already": file_of({"kind": "undo", "step": 4}),
    'action 1.*needs "at"': file_of({"kind": "clock", "clock": "start", "at": float("nan")}),
}


@one_store
@pytest.mark.parametrize("why", REFUSED)
async def test_a_wrong_file_is_refused_with_the_cause(club, why):
    with pytest.raises(SetupError, match=why):
        await paper(club).open_file(REFUSED[why])


@one_store
async def test_a_file_that_is_cut_anywhere_is_refused(club):
    evening = await begin(club)
    await evening.play_round()
    content = (await evening.file()).rstrip()
    for length in range(len('{"format":"oddtrick-event"'), len(content)):
        with pytest.raises(SetupError, match="cut short"):
            await paper(club).open_file(content[:length])


@one_store
async def test_a_small_file_cannot_ask_for_endless_replaying(club):
    """Each undo of the earliest step takes every later one again."""
    penalty = {"kind": "adjust", "entrants": [0], "points": 1, "reason": "x"}
    plan = PLAN | {"entrants": [f"P{n}" for n in range(1000)]}
    undos = [{"kind": "undo", "step": step} for step in range(200)]
    with pytest.raises(SetupError, match="too long to open"):
        await paper(club).open_file(file_of(*[penalty] * 200, *undos, plan=plan))
