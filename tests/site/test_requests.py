"""What the page asks of `oddtrick.browser`, run natively. Each `Tab` is a worker on the same database."""

import asyncio
import json
import random
import re
from contextlib import AsyncExitStack, aclosing
from functools import partial, wraps
from pathlib import Path

import pytest

import oddtrick
from oddtrick.browser import app, requests
from oddtrick.browser.answers import answer_json, refusal_json
from oddtrick.browser.daily_requests import DailyRequests
from oddtrick.browser.database import IndexedDatabase, MemoryDatabase
from oddtrick.browser.event_paper_requests import EventPaperRequests
from oddtrick.browser.event_requests import EventRequests
from oddtrick.browser.event_setup_requests import EventSetupRequests
from oddtrick.browser.executors import IdleExecutor, WorkerExecutor, do_job
from oddtrick.browser.exercise_requests import ExerciseRequests
from oddtrick.server.answers import to_json
from oddtrick.services.errors import unavailable
from oddtrick.services.executor import WorkerDiedError

TRANSPORT = Path(__file__).parents[2] / "web/src/transport/site"


class RefusedError(Exception):
    def __init__(self, kind, message, cause):
        super().__init__(f"{kind}: {message}")


async def in_second_worker(job):
    await asyncio.sleep(0)
    return do_job(job)


class Tab:
    def __init__(self, database):
        self.app = app.App(database, WorkerExecutor(in_second_worker))

    async def ask(self, name, *arguments):
        outcome = json.loads(await self.app.call(name, json.dumps(arguments)))
        if "refusal" in outcome:
            raise RefusedError(**outcome["refusal"])
        return outcome["answer"]

    def follow(self, table, token):
        outcomes = asyncio.Queue()
        request = json.dumps([table, token, True])
        self.app.follow(1, request, lambda _, outcome: outcomes.put_nowait(json.loads(outcome)))
        return outcomes

    async def deal(self, game, **rules):
        seats = ["human"] + ["easy"] * (oddtrick.VARIANTS[game].seats - 1)
        table = (await self.ask("create_table", {"game": game, "seats": seats, "rules": rules}))["id"]
        return table, (await self.ask("take_seat", table, 0, {"name": "Ann"}))["token"]

    async def begin_drive(self):
        plan = {"game": "whist", "movement": "semi-partner", "entrants": list("ABCDEFGH"), "seed": 1}
        return (await self.ask("create_event", plan)).values()

    async def turn(self, table, token):
        while not ((state := await self.ask("get_state", table, token))["legal_moves"] or state["is_over"]):
            await asyncio.sleep(0.005)
        return state

    async def move(self, state, token, choice=0):
        move = state["legal_moves"][choice]
        body = {"id": f"{state['version']} {move}", "version": state["version"], "move": move}
        return await self.ask("move", state["id"], body, token)

    async def finish(self, table, token):
        while not (state := await self.turn(table, token))["is_over"]:
            await self.move(state, token)
        return state


@pytest.fixture(autouse=True)
def seeded_and_compared(monkeypatch):
    """Every answer in these tests is also checked to be what a server would send."""

    def compared(answer):
        text = answer_json(answer)
        assert json.loads(text)["answer"] == json.loads(to_json(answer))
        return text

    rng = random.Random(3)
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    monkeypatch.setattr(app, "answer_json", compared)
    monkeypatch.setattr(app, "ReviewQueue", partial(app.ReviewQueue, seconds=0.001))
    monkeypatch.setattr("oddtrick.services.play.bot_queue.DEFAULT_SECONDS", 0.005)
    monkeypatch.setattr("oddtrick.browser.executors.ANSWER_SECONDS", 0)


@pytest.fixture
def rows():
    return MemoryDatabase()


@pytest.fixture
def tabs():
    """`with_tabs` fills this, since a tab needs a running loop."""
    return []


def with_tabs(test):
    async def run(arguments):
        async with asyncio.timeout(60), AsyncExitStack() as exits:
            for _ in range(2):
                arguments["tabs"].append(tab := Tab(arguments["rows"]))
                await exits.enter_async_context(aclosing(tab.app))
            await test(**arguments)

    return wraps(test)(lambda **arguments: asyncio.run(run(arguments)))


def test_the_transport_and_the_requests_name_the_same_methods():
    source = "".join(file.read_text(encoding="utf-8") for file in TRANSPORT.glob("*.ts"))
    asked = set(re.findall(r'\b(?:forward|call|download|writtenFile)(?:<\w+>)?\("(\w+)"', source))
    events = EventRequests, EventSetupRequests, EventPaperRequests
    parts = requests.Requests, DailyRequests, ExerciseRequests, *events
    assert sorted(asked) == sorted(name for part in parts for name in vars(part) if not name.startswith("_"))


@pytest.mark.parametrize("game", oddtrick.VARIANTS)
@with_tabs
async def test_a_game_is_played_in_one_tab_and_reviewed_in_another(game, rows, tabs):
    first, second = tabs
    table, token = await first.deal(game, hands=1)
    state = await first.turn(table, token)
    assert (await first.ask("get_hint", table, token))["version"] == state["version"]
    ended = await first.finish(table, token)
    assert (await second.ask("get_state", table, token))["view"] == ended["view"]

    record = (await second.ask("record_download", table))["text"]
    assert oddtrick.loads(record).is_over
    assert (await second.ask("review_record", list(record.encode("utf-8-sig"))))["hands"] == 1
    review = (await second.ask("review_table", table))["id"]
    while not (await second.ask("get_review", review, 0))["is_done"]:
        await asyncio.sleep(0.05)
    (key,) = json.loads(rows.rows["reviews", review])["findings"]
    assert ("findings", key) in rows.rows
    assert await first.ask("get_summary", table, 0, token) == await first.ask("get_summary", table, 0, None)
    assert (await first.ask("practise_from", review, 0, {"moves": 0, "seat": 1}))["seat"] == 1
    assert (await first.ask("practise_again", table, {"id": "a", "to": "deal"}, token))["id"] != table


@with_tabs
async def test_two_tabs_cannot_fork_a_game(rows, tabs):
    table, token = await tabs[0].deal("german", hands=1)
    races = 0
    while not (state := await tabs[0].turn(table, token))["is_over"]:
        assert (await tabs[1].turn(table, token))["view"] == state["view"]
        moves = [tab.move(state, token, choice) for tab, choice in zip(tabs, (0, -1), strict=True)]
        refusals = [
            each
            for each in await asyncio.gather(*moves, return_exceptions=True)
            if not isinstance(each, dict)
        ]
        assert len(refusals) == (len(state["legal_moves"]) > 1)
        assert all(str(refusal).startswith("rejected") for refusal in refusals)
        races += len(refusals)
    assert races > 10
    assert await tabs[0].ask("record_download", table) == await tabs[1].ask("record_download", table)


@with_tabs
async def test_a_follower_is_told_of_another_tabs_move_and_of_a_deletion(rows, tabs):
    first, second = tabs
    table, token = await first.deal("german")
    state = await first.turn(table, token)
    outcomes = second.follow(table, token)
    assert (await outcomes.get())["answer"]["count"]
    moved = await first.move(state, token)
    second.app.notice_stored(table)
    assert (await outcomes.get())["answer"]["version"] == moved["version"]
    rows.rows.clear()
    second.app.notice_stored(table)
    while "answer" in (outcome := await outcomes.get()):
        pass
    assert outcome["refusal"]["kind"] == "not-found"


@with_tabs
async def test_a_move_is_not_added_to_a_history_that_has_been_replaced(rows, tabs):
    first, second = tabs
    seats = ["human", "human"]
    table = (await first.ask("create_table", {"game": "german", "seats": seats}))["id"]
    tokens = [(await first.ask("take_seat", table, n, {"name": f"P{n}"}))["token"] for n in range(2)]
    leader = (await first.ask("get_state", table))["turn"]
    state, saved = await first.turn(table, tokens[leader]), dict(rows.rows)
    await first.move(state, tokens[leader])
    stale = await first.turn(table, tokens[1 - leader])
    rows.rows = saved
    await second.move(state, tokens[leader], -1)
    fresh = await second.turn(table, tokens[1 - leader])
    only_stale = next(n for n, move in enumerate(stale["legal_moves"]) if move not in fresh["legal_moves"])
    with pytest.raises(RefusedError, match="rejected: You must follow"):
        await first.move(stale, tokens[1 - leader], only_stale)
    assert (await first.turn(table, tokens[1 - leader]))["view"] == fresh["view"]


@with_tabs
async def test_a_rematch_that_was_forgotten_is_made_afresh(rows, tabs):
    table, token = await tabs[0].deal("widow", hands=1)
    await tabs[0].finish(table, token)
    rematch = await tabs[0].ask("rematch", table, token)
    assert await tabs[1].ask("rematch", table, token) == rematch
    del rows.rows["tables", rematch["id"]]
    again = await tabs[1].ask("rematch", table, token)
    assert again != rematch
    assert (await tabs[0].ask("get_state", again["id"], token))["seat"] == 0


@with_tabs
async def test_a_pad_takes_each_change_once_and_only_from_its_keeper(rows, tabs):
    pad, token = (await tabs[0].ask("create_pad", {"game": "german", "names": ["Zoë", "Bo"]})).values()
    change = {"id": "a", "action": "add", "entry": {"tricks": [9, 4]}}
    with pytest.raises(RefusedError, match="wrong-token"):
        await tabs[0].ask("change_pad", pad, change, "another")
    states = await asyncio.gather(*(tab.ask("change_pad", pad, change, token) for tab in tabs))
    assert [state["version"] for state in states] == [1, 1]
    assert "Zoë" in (await tabs[0].ask("pad_csv_download", pad, None))["text"]
    assert (await tabs[1].ask("change_pad", pad, {"id": "b", "action": "undo"}, token))["version"] == 2
    assert (await tabs[0].ask("get_pad", pad))["version"] == 2


def result(name, tricks, table=0):
    return {"id": name, "kind": "result", "round": 0, "table": table, "scores": [tricks, 13 - tricks]}


@with_tabs
async def test_two_tabs_that_race_with_different_results_make_a_dispute_and_one_history(rows, tabs):
    event, token = await tabs[0].begin_drive()
    entries = [result("a", 8), result("b", 9)]
    for _ in range(2):  # each tab also sends what the other has left in the outbox
        await asyncio.gather(
            *(tab.ask("act_on_event", event, each, token) for tab, each in zip(tabs, entries, strict=True))
        )
        entries.reverse()
    first, second = [await tab.ask("get_event", event, token) for tab in tabs]
    assert first == second
    assert (first["version"], len(first["organiser"]["disputes"])) == (2, 1)


@with_tabs
async def test_a_waiting_request_does_no_work_and_wakes_for_a_change_in_any_tab(rows, tabs, monkeypatch):
    monkeypatch.setattr("oddtrick.browser.event_requests.READ_EVERY", 600)
    monkeypatch.setattr("oddtrick.browser.event_requests.LONGEST_WAIT", 600)
    event, token = await tabs[0].begin_drive()
    reads, history = [], rows.history
    monkeypatch.setattr(rows, "history", lambda *given: reads.append(given[2]) or history(*given))
    here, there = (asyncio.create_task(tab.ask("get_event", event, None, 0)) for tab in tabs)
    await tabs[0].finish(*await tabs[0].deal("german", hands=1))  # its bot is not held back
    assert (here.done(), there.done(), reads.count(event)) == (False, False, 2)

    await tabs[0].ask("act_on_event", event, result("a", 8), token)
    tabs[1].app.notice_stored(event)
    assert [state["version"] for state in await asyncio.gather(here, there)] == [1, 1]

    monkeypatch.setattr("oddtrick.browser.event_requests.READ_EVERY", 0.01)
    unnoticed = asyncio.create_task(tabs[1].ask("get_event", event, None, 1))
    await tabs[0].ask("act_on_event", event, result("b", 8, table=1), token)
    assert (await unnoticed)["version"] == 2
    monkeypatch.setattr("oddtrick.browser.event_requests.LONGEST_WAIT", 0.01)
    assert (await tabs[1].ask("get_event", event, None, 2))["version"] == 2


@with_tabs
async def test_an_event_from_a_copy_is_tried_by_replaying_it(rows, tabs):
    event, token = await tabs[0].begin_drive()
    await tabs[0].ask("act_on_event", event, result("a", 8), token)
    setup, change = (text for _, text in await rows.history("events", "eventChanges", event, 0))
    assert await tabs[0].ask("replays", "events", [setup, change])
    impossible = change.replace("[8,5]", "[8,8]")
    for bad in impossible, "", "{", "[]", '{"actions":[5]}', '{"actions":[{"kind":"undo"}]}':
        assert not await tabs[0].ask("replays", "events", [setup, bad]), bad
    assert not await tabs[0].ask("replays", "events", ['{"plan":{},"token_hash":""}'])


@pytest.mark.parametrize("text", ["{", "[]", '{"kind": "move", "seat": 0, "data": {"move": "AS AS"}}'])
@with_tabs
async def test_damage_is_reported_without_cards_or_a_server(text, rows, tabs):
    table, token = await tabs[0].deal("whist")
    version = (await tabs[0].turn(table, token))["version"]
    rows.rows["tableChanges", (table, version + 1)] = text
    for tab in tabs:
        with pytest.raises(RefusedError) as refusal:
            await tab.ask("get_state", table, token)
        assert str(refusal.value).startswith(
            "damaged: This table is damaged, and cannot be opened. If you saved"
        )


def test_no_refusal_speaks_of_a_server_or_quotes_a_fault():
    assert "server" not in refusal_json(unavailable())
    assert "AS" not in refusal_json(KeyError("AS"))


def test_full_storage_is_a_refusal_that_may_pass():
    async def full(operation, arguments):
        return '{"fault": "full"}'

    async def create():
        async with aclosing((tab := Tab(IndexedDatabase(full))).app):
            await tab.deal("whist")

    with pytest.raises(RefusedError, match="unavailable: This device has no room"):
        asyncio.run(create())


def test_the_second_worker_passes_on_errors_and_its_own_death():
    async def dead(job):
        return ""

    with pytest.raises(ValueError, match="invalid literal"):
        asyncio.run(WorkerExecutor(in_second_worker).run(int, "x"))
    with pytest.raises(WorkerDiedError):
        asyncio.run(WorkerExecutor(dead).run(int, "1"))


def test_a_bot_does_not_think_while_a_request_is_under_way():
    async def order():
        executor, done = IdleExecutor(), []
        thinking = asyncio.create_task(executor.run(done.append, "bot"))
        await asyncio.sleep(0)
        with executor.held_back():
            for _ in range(20):
                await asyncio.sleep(0)
            done.append("request")
        await thinking
        return done

    assert asyncio.run(order()) == ["request", "bot"]
