import asyncio
import json
from itertools import pairwise

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from oddtrick.server import Settings, create_app
from oddtrick.server.routes import sockets


def first(states, condition):
    return next(filter(condition, states))


def closed_with(live):
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(10):
            live.recv(30)
    assert closed.value.rcvd.reason
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("greeting", "code"),
    [
        ('{"token": "wrong"}', 4401),
        ('{"token": "\\ud800"}', 4401),
        *((bad, 4400) for bad in ('{"token": 1}', "{}", "ping", b"\xff", "[" * 20_000, None)),
        (" " * (64 * 1024 + 1), 1009),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_refused_socket_is_told_why(server, greeting, code):
    with server.socket(server.table()[0]) as live:
        if greeting:
            live.send(greeting)
        assert closed_with(live) == code


def test_an_unknown_table_closes_the_socket(server):
    with server.socket("none") as live:
        live.send('{"token": null}')
        assert closed_with(live) == 4404


def test_ping_is_answered_and_anything_else_ignored(server):
    table, _ = server.request("POST", "", game="german", seats=["human", "human"]).json().values()
    with server.socket(table) as live:
        for message in ('{"token": null}', "hello", b"\0", "ping"):
            live.send(message)
        assert (json.loads(live.recv(30))["version"], live.recv(30)) == (0, "pong")


def test_every_version_arrives_in_order_and_a_finished_trick_can_be_seen_again(server):
    table, tokens = server.table("whist", ["human", "easy", "medium", "random"], hands=1)
    seen = {}
    with server.watch(table, tokens[0]) as states:
        for state in states:
            seen[state["version"]] = state["view"]
            if state["is_over"]:
                break
            if state["legal_moves"]:
                assert server.play(state, tokens[0]).json()["version"] == state["version"] + 1
    assert {later - earlier for earlier, later in pairwise(seen)} == {1}
    gathered = [view for view in seen.values() if view["moves"] and not view["trick"]]
    assert len(gathered) == 13
    assert all(view["past_tricks"][-1]["cards"] == view["moves"][-4:] for view in gathered)


def test_the_token_gets_its_seat_at_once_from_any_number_of_tabs(server, stack):
    table, tokens = server.table()
    turn = server.state(table)["turn"]
    tabs = [stack.enter_context(server.watch(table, tokens[turn])) for _ in range(3)]
    states = [next(tab) for tab in tabs]
    assert [state["seat"] for state in states] == [turn] * 3
    after = server.play(states[-1], tokens[turn]).json()
    assert all(
        first(tab, lambda s: s["version"] == after["version"])["view"] == after["view"] for tab in tabs
    )


def test_the_others_see_someone_leave_and_a_bot_sits_in_until_they_return(server):
    table, tokens = server.table()
    away = server.state(table)["turn"]
    stays = tokens[1 - away]
    with server.watch(table, stays) as states:
        with server.watch(table, tokens[away]) as own:
            version = next(own)["version"]
            assert server.request("POST", f"/{table}/seats/{away}/stand-in", stays).status_code == 409
        state = first(states, lambda state: state["seats"][away]["may_stand_in"])
        assert (state["version"], state["seats"][away]["present"]) == (version, False)
        assert server.request("POST", f"/{table}/seats/{away}/stand-in").status_code == 401
        server.until(lambda: server.request("POST", f"/{table}/seats/{away}/stand-in", stays).is_success)
        assert first(states, lambda state: state["legal_moves"])["seats"][away]["stand_in"]
        with server.watch(table, tokens[away]):
            assert not first(states, lambda state: state["seats"][away]["present"])["seats"][away]["stand_in"]


def test_a_socket_that_takes_nothing_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "SEND_WAIT", 0)
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db"))
    sent = []

    async def send(message):
        if message["type"] == "websocket.send":
            await asyncio.Event().wait()
        sent.append(message)

    async def connect():
        table = (await app.state.services.play.create("german", ["human", "human"], {}))["id"]
        inbox = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})
        inbox.put_nowait({"type": "websocket.receive", "text": '{"token": null}'})
        scope = {"type": "websocket", "path": f"/api/tables/{table}/live", "query_string": b""}
        await asyncio.wait_for(app(scope | {"headers": [(b"host", b"localhost")]}, inbox.get, send), 30)

    asyncio.run(connect())
    assert sent[-1]["code"] == 1013


def test_a_move_is_acknowledged_before_it_is_sent_to_the_others(tmp_path):
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db"))
    service, events = app.state.services.play, []

    async def watched(scope, receive, send):
        async def note(message):
            events.append(message["type"])
            await send(message)

        await app(scope, receive, note)

    async def overhear(subscription):
        await subscription.next()
        events.append("state")

    async def play():
        table = (await service.create("german", ["human", "human"], {}))["id"]
        tokens = [(await service.lobby.sit(table, seat, "Ann"))["token"] for seat in (0, 1)]
        token = tokens[(await service.state(table, None))["turn"]]
        body = {"id": "a", "version": 2, "move": (await service.state(table, token))["legal_moves"][0]}
        async with (
            service.watch(table, token) as subscription,
            httpx.AsyncClient(transport=httpx.ASGITransport(watched)) as http,
        ):
            await subscription.next()
            url, headers = f"http://localhost/api/tables/{table}/moves", {"Authorization": f"Bearer {token}"}
            await asyncio.gather(overhear(subscription), http.post(url, json=body, headers=headers))

    asyncio.run(asyncio.wait_for(play(), 30))
    assert events == ["http.response.start", "http.response.body", "state"]


def test_among_people_the_count_comes_only_to_a_socket_that_asks(server):
    table, tokens = server.table("whist", ["human"] * 4)
    token = tokens[server.state(table)["turn"]]
    with server.watch(table, token) as plain, server.socket(table) as asking:
        asking.send(json.dumps({"token": token, "count": True}))
        assert json.loads(asking.recv(30))["count"]["trumps_out"] > 0
        moved = server.play(next(plain), token).json()
        later = first(map(json.loads, asking), lambda state: state["version"] == moved["version"])
        assert (moved["may_count"], moved["count"], next(plain)["count"]) == (True, None, None)
        assert later["count"]["best_left"]
