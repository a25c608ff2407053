"""An event on real servers: who may do what, its limits, and what outlasts a kill."""

import asyncio
import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from server.conftest import PATIENCE, Server
from staged_events import StagedEvent

from oddtrick.server import Limits, Settings, create_app
from oddtrick.server.middleware.rate_limits import ClientLimits
from oddtrick.services.events import service

RESULT = {"id": "mine", "round": 0, "scores": [8, 5]}
TABLES = 60
HALL = [f"Player {n}" for n in range(4 * TABLES)]


def api_of(server):
    return httpx.Client(base_url=f"http://{server.address}/api", trust_env=False, timeout=PATIENCE)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


@pytest.fixture
def api(server):
    with api_of(server) as client:
        yield client


def phones_of(event):
    """Returns a function that sends one table's result to a server, with the same id each time."""
    keys = event.get("/table-keys")["keys"]

    def send(api, table):
        body = RESULT | {"scores": [table % 6, 13 - table % 6]}
        return api.post(f"/events/{event.id}/tables/{table}/results", json=body, headers=bearer(keys[table]))

    return send


def tricks(event):
    return [table["result"] and table["result"]["scores"][0] for table in event.get("/rounds/0")["tables"]]


def test_a_tables_key_enters_that_tables_result_and_nothing_else(server, api):
    event, other = StagedEvent(api), StagedEvent(api)
    key, paths = event.get("/table-keys")["keys"][1], server.http.get("/openapi.json").json()["paths"]
    body = RESULT | {"kind": "correct", "table": 0, "by_table": False}
    opened = set()
    for path, methods in paths.items():
        for method in methods if "{event_id}" in path else ():
            for event_id, table in (event.id, 0), (event.id, 1), (other.id, 1):
                address = path.format(event_id=event_id, table=table, round=0, entrant=0)
                without, with_key = (
                    server.http.request(method, address, json=body, headers=headers).status_code
                    for headers in ({}, bearer(key))
                )
                if without == 401 != with_key:
                    opened.add((method, address, with_key))
                assert method == "get" or without == 401
    own = f"/api/events/{event.id}/tables/1"
    assert opened == {("get", own, 200), ("post", f"{own}/results", 200)}
    assert (tricks(event), other.get()["version"]) == ([None, 8, None], 0)
    assert [(step["kind"], step["by_table"]) for step in event.get()["organiser"]["steps"]] == [
        ("result", True)
    ]
    assert not any(secret in server.log.read_text() for secret in (event.id, event.token, key))


def test_hidden_standings_are_sent_only_to_the_organiser(server, api):
    event = StagedEvent(api, rounds=1)
    key, paths = event.get("/table-keys")["keys"][0], server.http.get("/openapi.json").json()["paths"]
    event.play_rounds()

    def routes_with_places():
        for path in (path for path in paths if "{event_id}" in path and "get" in paths[path]):
            address = path.format(event_id=event.id, table=0, round=0, entrant=0)
            text = "".join(server.http.get(address, headers=each).text for each in ({}, bearer(key)))
            assert event.token not in text and key not in text
            if any(f'"place":{digit}' in text for digit in "123456789") or '"winners":[{' in text:
                yield path

    assert {"/api/events/{event_id}", "/api/events/{event_id}/entrants/{entrant}"} <= {*routes_with_places()}
    state = event.act("display", hides_standings=True)
    assert state["standings"]["rows"] and state["prizes"]
    assert list(routes_with_places()) == []
    assert api.get(f"/events/{event.id}").json()["organiser"] is None


@pytest.mark.parametrize(
    ("path", "status", "detail"),
    [
        ("/rounds/last", 404, "There is no such round. Rounds are numbered from 0."),
        ("/entrants/Ann", 404, "There is no such entrant. Entrants are numbered from 0."),
        ("/tables/one", 404, "There is no such table. Tables are numbered from 0."),
        ("/rounds/24", 404, "This event has no such round."),
        ("/entrants/-1", 404, "This event has no such entrant."),
        (f"/entrants/{2**64}", 404, "This event has no such entrant."),
        ("/tables/-1", 401, "That is not this table's code. Scan the one on the table's sign again."),
        ("?after=soon", 422, '"after" must be a whole number.'),
        (f"?after={'9' * 5000}", 422, '"after" must be a smaller number.'),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_number_in_an_address_is_named(api, path, status, detail):
    assert refusal(api.get(f"/events/{StagedEvent(api).id}{path}")) == (status, detail)


def test_the_most_names_fit_at_their_longest_however_they_are_written(api):
    names = [f"{n:04}" + "🂡" * 76 for n in range(2000)]
    plan = {"game": "whist", "movement": "progressive", "entrants": names}
    for path, body in {
        "/events": plan,
        "/event-previews": plan,
        "/name-lists": {"text": "\n".join(names)},
        "/name-checks": {"movement": "progressive", "names": names},
    }.items():
        assert api.post(path, content=json.dumps(body)).is_success, path
    endless = {"movement": "partners", "names": [0] * 100_000}
    assert refusal(api.post("/name-checks", json=endless)) == (422, '"names" must be a shorter list.')
    too_large = "That request is too large. The limit is {} KB."
    assert api.post("/event-files", content="{}".ljust(4096 * 1024)).status_code == 422
    assert refusal(api.post("/event-files", content=" " * (4096 * 1024 + 1))) == (
        413,
        too_large.format("4,096"),
    )
    assert refusal(api.post("/events/any/actions", content=" " * 70_000)) == (413, too_large.format(64))


def test_a_house_rule_that_is_nested_deeply_is_refused_in_words(api):
    rules = '{"trumps": ' + "[" * 400 + "]" * 400 + "}"
    body = f'{{"game": "whist", "movement": "partners", "entrants": ["A", "B"], "rules": {rules}}}'
    assert api.post("/events", content=body).status_code == 422


def test_a_thousand_phones_at_one_address_are_within_the_limits(stack):
    """They open their pages within half a minute, each of 16 files, and then ask every three seconds.

    That is more often than they do: a card asks every five, and only a table's phone more often.
    """
    now = 0.0
    clients = ClientLimits(Limits(), lambda: now)
    arrivals = [0.03 * phone for phone in range(1000)]
    moments = arrivals * 16 + [at + 3 * turn for at in arrivals for turn in range(10, 40)]
    for now in sorted(moments):  # noqa: B007 (the clock reads it)
        clients.requests.spend("the hall")
    for _ in range(2000):
        stack.enter_context(clients.waits.take("the hall"))


def test_waits_and_new_events_are_counted_for_each_client(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "LONGEST_WAIT", PATIENCE)
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db", limits=Limits(waits=2, tables=1)))
    plan = {"game": "whist", "movement": "partners", "entrants": ["A & B", "C & D"]}

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            made = (await http.post("/api/events", json=plan)).json()
            hourly = "Your address has made its limit of 1 tables, pads, events and reviews an hour."
            assert refusal(await http.post("/api/events", json=plan)) == (429, hourly)
            path = f"/api/events/{made['id']}"
            answers = asyncio.as_completed([http.get(f"{path}?after=0") for _ in range(3)])
            assert refusal(await next(answers)) == (
                429,
                "Your address has its limit of 2 pages that follow an event.",
            )
            await http.post(
                f"{path}/actions", json=RESULT | {"kind": "result", "table": 0}, headers=bearer(made["token"])
            )
            assert [(await answer).json()["version"] for answer in answers] == [1, 1]
            assert (await http.get(f"{path}?after=0")).is_success

    asyncio.run(ask())


def test_a_kill_in_mid_burst_loses_nothing_acknowledged_and_a_stop_answers_all_who_wait(own_server, stack):
    server, api = own_server, stack.enter_context(api_of(own_server))
    event = StagedEvent(api, entrants=HALL)
    send, acknowledged, doomed = phones_of(event), [], server.process

    def report(table):
        try:
            send(api, table).raise_for_status()
        except httpx.TransportError:
            return
        acknowledged.append(table)
        if len(acknowledged) >= 15:
            doomed.kill()

    with ThreadPoolExecutor(10) as phones:
        reports = phones.map(lambda table: len(acknowledged) < 15 and report(table), range(TABLES))
        assert server.wait() == -signal.SIGKILL
        before_the_kill = list(acknowledged)
        server.log.write_text("")
        server.start()
        list(reports)
        stored = tricks(event)
        assert None in stored
        assert [stored[table] for table in before_the_kill] == [table % 6 for table in before_the_kill]
        assert all(answer.is_success for answer in phones.map(send, [api] * TABLES, range(TABLES)))
    state = event.get()
    assert tricks(event) == [table % 6 for table in range(TABLES)]
    assert (state["round"], state["organiser"]["steps"][0]["step"]) == (1, TABLES - 1)

    waiting = stack.enter_context(closing(socket.create_connection(server.listener.getsockname(), PATIENCE)))
    waiting.sendall(
        f"GET /api/events/{event.id}?after={state['version']} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    )
    event.get()
    os.killpg(server.process.pid, signal.SIGTERM)
    assert waiting.makefile("rb").read().startswith(b"HTTP/1.1 200")
    assert (server.wait(), server.log.read_text()) == (0, "")


def test_two_servers_take_a_round_at_once_and_a_page_on_one_hears_of_the_other(postgres, tmp_path, stack):
    database = postgres.new_database()
    apis = [
        stack.enter_context(api_of(stack.enter_context(Server(tmp_path, database=database).running())))
        for _ in range(2)
    ]
    event = StagedEvent(apis[0], entrants=HALL)
    send = phones_of(event)

    def follow():
        state = {"round": 0, "version": 0}
        for _ in range(2 * TABLES):
            state = apis[1].get(f"/events/{event.id}?after={state['version']}").json()
            if state["round"]:
                break
        return state

    with ThreadPoolExecutor(21) as phones:
        hall = phones.submit(follow)
        assert all(answer.is_success for answer in phones.map(send, apis * TABLES, range(TABLES - 1)))
        send(apis[0], TABLES - 1).raise_for_status()
        assert hall.result()["standings"] == event.get()["standings"]
    assert tricks(event) == [table % 6 for table in range(TABLES)]
