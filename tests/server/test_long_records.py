"""Long records are accepted for review, and the review queue tells clients apart."""

import asyncio

import httpx
import pytest
from playouts import whole_game

from oddtrick import dumps
from oddtrick.server import Limits, Settings, create_app
from oddtrick.server.middleware import body_limit
from oddtrick.services.reviews.queue import ReviewQueue

RECORD = dumps(whole_game("german", hands=4))


def run(tmp_path, limits, scenario):
    """The application is in this process, so the two clients' addresses are only labels."""
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db", limits=Limits.read(limits)))
    clients = [
        httpx.AsyncClient(
            transport=httpx.ASGITransport(app, client=(address, 1)), base_url="http://localhost"
        )
        for address in ("192.0.2.1", "192.0.2.2")
    ]

    async def main():
        async with asyncio.timeout(60), app.state.services._exits:
            await scenario(*clients)

    asyncio.run(main())


def test_a_game_of_200_hands_is_reviewed_tried_from_its_last_hand_and_reviewed_from_that_table(server):
    record = dumps(whole_game("whist", hands=200))
    assert len(record) > 100_000
    opened = server.http.post("/api/reviews", content=record).raise_for_status().json()
    practice = server.http.post(
        f"/api/reviews/{opened['id']}/hands/199/practice", json={"moves": 4, "seat": 0}
    )
    table = practice.raise_for_status().json()
    assert server.state(table["id"], table["token"])["view"]["hand_number"] == 199
    assert (opened["hands"], server.request("POST", f"/{table['id']}/review").json()["hands"]) == (200, 199)


@pytest.mark.parametrize(
    ("limits", "record_kb", "body_kb"),
    [
        ([], 1024, 64),
        (["body-kb=8"], 8, 8),
        (["body-kb=64"], 64, 64),
        (["body-kb=2000"], 2000, 2000),
        (["body-kb=8", "record-kb=100"], 100, 8),
    ],
)
def test_only_a_record_has_the_larger_limit(tmp_path, limits, record_kb, body_kb):
    async def in_chunks(body):
        yield body.encode()

    async def scenario(http, _):
        table = '{"game": "german", "seats": ["human", "human"]}'
        for path, text, kilobytes in ("/api/reviews", RECORD, record_kb), ("/api/tables", table, body_kb):
            body = text.ljust(1024 * kilobytes)
            assert (await http.post(path, content=body)).status_code == 201
            for content in f"{body} ", in_chunks(f"{body} "):
                refused = await http.post(path, content=content)
                assert (refused.status_code, f"{kilobytes:,} KB" in refused.json()["detail"]) == (413, True)

    run(tmp_path, limits, scenario)


def test_a_client_has_only_a_few_long_records_on_their_way_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(body_limit, "LARGE_BODIES", 1)
    long = RECORD.ljust(100_000).encode()

    async def scenario(first, second):
        has_begun, may_end = asyncio.Event(), asyncio.Event()

        async def slowly():
            yield long
            has_begun.set()
            await may_end.wait()

        slow = asyncio.create_task(first.post("/api/reviews", content=slowly()))
        await has_begun.wait()
        tries = (first, long), (first, RECORD), (second, long)
        answers = [await http.post("/api/reviews", content=body) for http, body in tries]
        may_end.set()
        answers += [await slow, await first.post("/api/reviews", content=long)]
        assert [answer.status_code for answer in answers] == [429, 201, 201, 201, 201]

    run(tmp_path, [], scenario)


def test_a_review_queue_that_one_address_has_filled_still_takes_anothers(tmp_path, monkeypatch):
    monkeypatch.setattr(ReviewQueue, "_review", lambda *_: asyncio.Event().wait())

    async def scenario(first, second):
        review = (await first.post("/api/reviews", content=RECORD)).json()["id"]
        answers = [await first.get(f"/api/reviews/{review}/hands/{hand}") for hand in range(4)]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
        assert (await second.get(f"/api/reviews/{review}/hands/3")).json()["ahead"] == 1

    run(tmp_path, ["reviews=3"], scenario)


def test_a_token_gets_the_summary_of_its_own_seat(server):
    table, tokens = server.table()
    own = server.request("GET", f"/{table}/summary", tokens[1]).json()
    assert own == server.request("GET", f"/{table}/seats/1/summary").json()
    assert [server.request("GET", f"/{table}/summary", token).status_code for token in (None, "old")] == [
        401
    ] * 2
