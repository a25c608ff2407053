"""Running a stored event: results from two sources, retries, undoing and what the public may see."""

import asyncio
from itertools import count

import pytest

from oddtrick import SetupError
from oddtrick.services.events import service, stored_event
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
one_store = pytest.mark.parametrize("database", ["memory"], indirect=True)


class Evening:
    async def begin(self, club, **plan):
        self.club, self.ids = club, map(str, count())
        made = await club.events.create(
            {"game": "whist", "movement": "semi-partner", "entrants": NAMES, "seed": 1} | plan
        )
        self.id, self.token = made["id"], made["token"]
        self.keys = (await club.events.table_keys(self.id, self.token))["keys"]
        return self

    async def state(self):
        return await self.club.events.state(self.id, self.token)

    async def act(self, kind, id=None, **fields):
        return await self.club.events.act(self.id, self.token, id or next(self.ids), {"kind": kind, **fields})

    async def report(self, table, scores, id=None, round=0, **fields):
        result = {"round": round, "scores": scores, **fields}
        return await self.club.events.report(self.id, table, self.keys[table], id or next(self.ids), result)

    async def undo(self, kind):
        steps = (await self.state())["organiser"]["steps"]
        return await self.act("undo", step=next(step["step"] for step in steps if step["kind"] == kind))


def scores_in(played):
    return [table["result"] and list(table["result"]["scores"]) for table in played["tables"]]


def apart_from_history(state):
    return state | {"version": None, "organiser": None}


async def test_an_event_is_as_its_preview_showed_and_outlasts_a_restart(club):
    plan = {"game": "whist", "movement": "semi-partner", "entrants": NAMES}
    preview = await club.events.preview(plan)
    assert (preview["duration"], preview["rounds"]) == ("About 2 hours", 24)
    assert preview["rests"] == "1 player rests each round, in turn. Nobody rests more than 3 times."
    evening = await Evening().begin(club, seed=preview["seed"])
    assert (await evening.state())["current"] == preview["first_round"]
    await evening.report(0, [8, 5])
    await evening.act("join", name="Jo")
    before = await evening.act("result", round=0, table=1, scores=[3, 10])
    await club.restart()
    assert await evening.state() == before
    assert before["round"] == 1


async def test_a_result_sent_twice_has_one_effect_even_after_its_round_or_an_undo(club):
    evening = await Evening().begin(club)
    await asyncio.gather(evening.report(0, [8, 5], "once"), evening.report(0, [8, 5], "once"))
    await evening.report(1, [7, 6], "last")
    await club.restart()
    await evening.report(1, [7, 6], "last")
    await evening.report(1, [7, 6], "from another phone")
    state = await evening.state()
    assert (state["version"], scores_in(state["current"]), state["organiser"]["disputes"]) == (
        2,
        [None] * 2,
        [],
    )
    await evening.undo("result")
    await evening.report(1, [7, 6], "last")
    assert scores_in((await evening.state())["current"]) == [[8, 5], None]


@pytest.mark.parametrize(("choice", "stands"), [({"kind": "keep"}, [8, 5]), ({"kind": "correct"}, [5, 8])])
@one_store
async def test_of_two_different_entries_the_first_stands_until_the_organiser_chooses(club, choice, stands):
    evening = await Evening().begin(club)
    await evening.act("result", round=0, table=0, scores=[8, 5])
    assert (await evening.report(0, [5, 8]))["current"]["is_disputed"]
    await evening.report(0, [5, 8])
    state = await evening.state()
    (dispute,) = state["organiser"]["disputes"]
    assert scores_in(state["current"])[0] == [8, 5]
    assert [(list(each["result"]["scores"]), each["by_table"]) for each in dispute["rivals"]] == [
        ([5, 8], True)
    ]
    state = await evening.act(**choice, round=0, table=0, scores=[5, 8])
    assert (scores_in(state["current"])[0], state["organiser"]["disputes"]) == (stands, [])
    assert (await evening.undo(choice["kind"]))["organiser"]["disputes"] == [dispute]


async def test_a_whole_hall_reports_at_once_and_one_bad_result_costs_the_others_nothing(club):
    evening = await Evening().begin(club, entrants=[f"P{n}" for n in range(120)])
    reports = (evening.report(table, [8, 5 + (table == 7)]) for table in range(30))
    answers = await asyncio.gather(*reports, return_exceptions=True)
    assert [str(each) for each in answers if isinstance(each, Exception)] == [
        "The tricks add up to 14, but a hand has 13."
    ]
    state = await evening.state()
    assert scores_in(state["current"]) == [None if table == 7 else [8, 5] for table in range(30)]
    assert state["version"] < 10


@one_store
async def test_a_result_that_waited_is_not_given_to_people_who_have_sat_down_since(club):
    evening = await Evening().begin(club)
    current = (await evening.state())["current"]
    seen = [each["entrant"] for side in current["tables"][0]["sides"] for each in side]
    await evening.act("swap", entrant=seen[0], other=current["resting"][0]["entrant"])
    with pytest.raises(ConflictError, match="players at table 1 have changed"):
        await evening.report(0, [8, 5], entrants=seen)
    await evening.undo("swap")
    assert (await evening.report(0, [8, 5], entrants=seen))["awaited"] == 1


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "join", "name": "Jo"},
        {"kind": "leave", "entrant": 0},
        {"kind": "substitute", "entrant": 0, "name": "Jo"},
        {"kind": "fix", "entrant": 0, "table": 1},
        {"kind": "adjust", "entrants": [0, 1], "points": -3, "reason": "Revoke"},
        {"kind": "correct", "round": 0, "table": 0, "scores": [1, 12]},
        {"kind": "rounds", "count": 1},
    ],
    ids=lambda action: action["kind"],
)
@one_store
async def test_each_change_can_be_undone(club, action):
    evening = await Evening().begin(club)
    for table in 0, 1:
        await evening.report(table, [8, 5])
    before = apart_from_history(await evening.state())
    assert apart_from_history(await evening.act(**action)) != before
    assert apart_from_history(await evening.undo(action["kind"])) == before


@one_store
async def test_an_undo_keeps_later_results_and_is_refused_where_one_depends_on_it(club):
    evening = await Evening().begin(club)
    leaver = (await evening.state())["current"]["tables"][0]["sides"][0][0]["entrant"]
    await evening.act("adjust", entrants=[2], points=-3, reason="Revoke")
    await evening.act("leave", entrant=leaver)
    await evening.report(0, [8, 5])
    state = await evening.undo("adjust")
    assert (state["adjustments"], scores_in(state["current"])) == ([], [[8, 5], None])
    with pytest.raises(ConflictError, match=r"depends on it\. Round 1, table 1: .* Bring them back instead"):
        await evening.undo("leave")
    with pytest.raises(ConflictError, match="undone already"):
        await evening.act("undo", step=0)


@one_store
async def test_a_tables_key_enters_its_own_result_and_nothing_else(club):
    evening, other = await Evening().begin(club), await Evening().begin(club)
    events, key, result = club.events, evening.keys[0], {"round": 0, "scores": [8, 5]}
    for attempt in (
        events.report(evening.id, 1, key, "a", result),
        events.report(other.id, 0, key, "b", result),
        events.report(evening.id, 0, None, "c", result),
        events.act(evening.id, key, "d", {"kind": "leave", "entrant": 0}),
        events.table_keys(evening.id, key),
        events.table_keys(evening.id, None),
        events.state(evening.id, key),
    ):
        with pytest.raises(TokenError):
            await attempt
    await events.report(evening.id, 0, key, "e", result | {"kind": "correct", "table": 1})
    assert scores_in((await evening.state())["current"]) == [[8, 5], None]


@one_store
async def test_hidden_standings_go_only_to_the_organiser_and_a_card_says_where_to_sit(club):
    evening = await Evening().begin(club, rounds=2)
    first = (await evening.state())["current"]
    (me, partner), opponents = first["tables"][1]["sides"]
    card = await club.events.score_card(evening.id, me["entrant"])
    against = " and ".join(each["name"] for each in opponents)
    assert card["where"] == f"Table 2, with {partner['name']}, against {against}."
    assert card["if_you_lose"] == "If you lose, go up to table 1."
    await evening.act("display", hides_standings=True)
    for number, table in (0, 0), (0, 1), (1, 0), (1, 1):
        await evening.report(table, [8, 5], round=number)
    public, own = await club.events.state(evening.id), await evening.state()
    assert (public["standings"], public["prizes"], public["organiser"]) == (None, [], None)
    assert (len(own["standings"]["rows"]), own["prizes"][0]["title"]) == (9, "First")
    card = await club.events.score_card(evening.id, first["resting"][0]["entrant"])
    assert (card["place"], card["lines"][0]["status"], card["lines"][0]["score"]) == (
        None,
        "rested",
        "6½, the average",
    )


@one_store
async def test_the_clock_runs_pauses_and_is_set_back_for_each_round(club, monkeypatch):
    evening, now = await Evening().begin(club, minutes=5), [1000.0]
    monkeypatch.setattr(service.time, "time", lambda: now[0])

    async def after(seconds):
        now[0] += seconds
        clock = (await evening.state())["clock"]
        return clock["seconds_left"], clock["is_running"]

    await evening.act("clock", clock="start")
    assert await after(60) == (240, True)
    await evening.act("clock", clock="pause")
    assert await after(60) == (240, False)
    await evening.act("clock", clock="start")
    assert await after(600) == (0, True)
    for table in 0, 1:
        await evening.report(table, [8, 5])
    assert await after(1) == (300, False)


async def test_someone_who_waits_for_a_change_hears_of_one_made_elsewhere(club):
    evening = await Evening().begin(club)
    waiting = asyncio.create_task(club.events.state(evening.id, after=0))
    await asyncio.sleep(0.01)
    assert not waiting.done()
    await service.EventService(club.event_store, club.executor).report(
        evening.id, 0, evening.keys[0], "a", {"round": 0, "scores": [8, 5]}
    )
    assert scores_in((await waiting)["current"]) == [[8, 5], None]


@one_store
async def test_what_is_past_a_limit_or_makes_no_sense_is_refused_with_the_cause(club, monkeypatch):
    evening = await Evening().begin(club)
    for plan, reason in (
        ({"entrants": list(map(str, range(2000))), "rounds": 51}, "500 tables can play up to 50 rounds"),
        ({"rules": {"seed": 1}}, "no house rule 'seed'"),
        ({"day": "Friday"}, "Give the day"),
    ):
        with pytest.raises(SetupError, match=reason):
            await Evening().begin(club, **plan)
    for action, reason in (
        ({"kind": "dance"}, "no action 'dance'"),
        ({"kind": "adjust", "points": 1}, '"entrants" and "reason"'),
        ({"kind": "leave", "entrant": "Ann"}, "whole number"),
        ({"kind": "leave", "entrant": 9}, "from 0 to 8"),
        ({"kind": "clock", "clock": "start"}, "no clock"),
    ):
        with pytest.raises(SetupError, match=reason):
            await evening.act(**action)
    with pytest.raises(NotFoundError):
        await club.events.round(evening.id, 24)
    monkeypatch.setattr(stored_event, "MOST_ACTIONS", 1)
    await evening.report(0, [8, 5])
    with pytest.raises(ConflictError, match="full"):
        await evening.report(1, [8, 5])


@one_store
async def test_a_result_is_provisional_for_everyone_until_the_organiser_chooses(club):
    evening = await Evening().begin(club, entrants=NAMES[:4], rounds=1)
    assert not (await evening.report(0, [8, 5]))["is_provisional"]
    await evening.report(0, [5, 8])
    public = await club.events.state(evening.id, None)
    assert (public["is_over"], public["is_provisional"]) == (True, True)
    assert not (await evening.act("keep", round=0, table=0))["is_provisional"]


@one_store
async def test_a_table_that_opens_and_a_direction_that_changes_are_told(club):
    evening = await Evening().begin(club)
    for name in "Jo", "Kit", "Lou":
        await evening.act("join", name=name, next_round=True)
    await evening.report(0, [8, 5])
    await evening.report(1, [8, 5])
    opened = (await evening.state())["current"]
    told = "There are now 3 tables. Up from table 3 is table 1, and down from table 1 is table 3."
    assert opened["ring_change"] == told

    def ways(played):
        seated = (who for table in played["tables"] for side in table["sides"] for who in side)
        return {who["name"]: who["way"] for who in seated}

    leaver = opened["tables"][0]["sides"][0][0]
    state = await evening.act("leave", entrant=leaver["entrant"], next_round=True)
    assert state["organiser"]["steps"][0]["text"] == f"{leaver['name']} leaves after the round."
    keys = (await club.events.table_keys(evening.id, evening.token))["keys"]
    for table in range(3):
        state = await evening.act("result", round=1, table=table, scores=[8, 5])
    assert state["current"]["ring_change"].startswith("There are now 2 tables.")
    first, second = state["current"]["tables"][0]["sides"][0]
    closed = await evening.act("swap", entrant=first["entrant"], other=second["entrant"])
    turned = {name: way for name, way in ways(closed["current"]).items() if ways(opened)[name] != way}
    phones = [await club.events.table(evening.id, table, key) for table, key in enumerate(keys)]
    moves = [move for phone in phones for move in phone["previous"]["moves"] if "From now on" in move]
    assert turned
    assert {move.split(":")[0]: move.split()[-4] for move in moves} == turned
    for table in range(2):
        state = await evening.act("result", round=2, table=table, scores=[8, 5])
    assert state["current"]["ring_change"] == ""


@one_store
async def test_prizes_name_the_play_off_and_standings_tell_a_rest_from_a_forfeit(club):
    evening = await Evening().begin(club, game="bid", movement="round-robin", entrants=NAMES[:5], playoff=4)
    state = await evening.act("leave", entrant=0)
    assert state["stages"] == ["Semi-finals", "Final"]
    while current := state["current"]:
        table = next(each["table"] for each in current["tables"] if not each["result"])
        state = await evening.act("result", round=state["round"], table=table, scores=[7, 2])
    first, second, third = (prize["winners"][0]["score"] for prize in state["prizes"])
    assert (first, second) == ("won the final", "reached the final")
    assert third.startswith("reached the semi-finals; before that, won ")
    assert state["standings"]["rows"][0]["notes"][1:] == [
        "1 round out, given the average",
        "1 win by forfeit",
    ]
