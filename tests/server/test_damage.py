"""Stored data that cannot be read back is called damaged on every route, and none of it is quoted."""

import json
import re

import pytest
import sqlalchemy as sa
from playouts import whole_game
from stored_games import TABLE_DAMAGE, played_table
from websockets.exceptions import ConnectionClosed

from oddtrick import dumps
from oddtrick.services.events.plan import EventSetup, read_plan
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.pads.pad import Pad, PadSetup
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.storage.admin.connections import connected, url_of, writing
from oddtrick.storage.event_store import SqlEventStore
from oddtrick.storage.pad_store import SqlPadStore
from oddtrick.storage.table_store import SqlTableStore
from oddtrick.tables.tokens import digest

CARD = re.compile(r"[♠♥♦♣]|\b[2-9TJQKA][SHDC]\b")
FIELDS = {
    "id": "a",
    "version": 1,
    "move": "AS",
    "name": "Ann",
    "level": "easy",
    "allowed": True,
    "seat": 0,
    "moves": 0,
    "instead": "AS",
    "action": "undo",
    "phrase": "thanks",
    "to": "deal",
}


def damage(server, statement, value_id, store=None, *value):
    """Stores and damages a value at once, so that the server has never held it."""
    with connected(url_of(server.database)) as connection, writing(connection):
        if store:
            store.insert(connection, *value)
        assert connection.execute(sa.text(statement), {"id": value_id}).rowcount


def check_every_route(server, noun, parameter, value_id, token=None):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if f"{{{parameter}}}" in path for method in paths[path]]
    assert len(routes) > 1
    cause = f"This {noun} is damaged, and cannot be opened."
    for method, path in routes:
        answer = server.http.request(
            method,
            path.format(**{parameter: value_id}, seat=0, hand=0, round=0, table=0, entrant=0),
            headers={"Authorization": f"Bearer {token}"} if token else {},
            json=FIELDS if method == "post" else None,
        )
        advice = "Whoever runs the server may be able to restore it from a backup."
        refusal = {"detail": f"{cause} {advice}", "cause": cause, "code": "damaged"}
        assert (answer.status_code, answer.json()) == (500, refusal), path


def logged(server, value_id):
    log = server.log.read_text()
    assert not CARD.search(re.sub(r"(table|pad|review|event) \S+", "", log))
    return [line.partition(" ERROR ")[2] for line in log.splitlines() if value_id in line]


@pytest.mark.parametrize("kind", TABLE_DAMAGE)
def test_a_damaged_table_says_so_everywhere_and_is_logged_once(server, kind):
    (table, changes, tokens), (statement, version) = played_table(0, 8, ("human", "easy")), TABLE_DAMAGE[kind]
    damage(server, statement, table.id, SqlTableStore, table, changes)
    check_every_route(server, "table", "table_id", table.id, tokens[0])
    assert server.request("GET", f"/{table.id}").json()["code"] == "damaged"
    for token in None, tokens[0]:
        with server.watch(table.id, token) as states, pytest.raises(ConnectionClosed) as closed:
            next(states)
        assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (
            4500,
            "This table is damaged, and cannot be opened.",
        )
    place = table.version if version is None else version
    assert logged(server, table.id) == [f"The table {table.id} is damaged at version {place}."]


@pytest.mark.parametrize(
    "statement",
    [
        """UPDATE pad_changes SET data = '{"action": "add", "entry": {"tricks": [9, 9]}}' """,
        """UPDATE pad_changes SET data = '{"action": "juggle"}' """,
        """UPDATE pad_changes SET data = '{"action": "add"}' """,
        "UPDATE pad_changes SET data = '{}'",
        "UPDATE pad_changes SET data = '{\"act'",
        "UPDATE pad_changes SET data = CAST(x'ff' AS TEXT)",
        "DELETE FROM pad_changes",
        "UPDATE pads SET game = 'snap'",
        "UPDATE pads SET names = '[\"An'",
        """UPDATE pads SET names = '["Ann"]' """,
    ],
)
def test_a_damaged_pad_says_so_everywhere_and_is_logged_once(server, statement):
    pad_id = digest(statement)[:32]
    pad = Pad(PadSetup(pad_id, "german", {"hands": 9}, 0, ["Ann", "Bo"], digest("key")))
    changes = [PadChange(Action.ADD, entry={"tricks": [7, 6]}, command=str(n)) for n in range(3)]
    row = "pad_id = :id AND version = 2" if "pad_changes" in statement else "id = :id"
    damage(server, f"{statement} WHERE {row}", pad_id, SqlPadStore, pad, changes)
    check_every_route(server, "score pad", "pad_id", pad_id, "key")
    assert len(logged(server, pad_id)) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE event_changes SET data = replace(data, '[8, 5]', '[9, 9]')",
        "UPDATE event_changes SET data = replace(data, 'result', 'juggle')",
        "UPDATE event_changes SET data = replace(data, '1.5', '\"noon\"')",
        """UPDATE event_changes SET data = '[{"kind": "display", "hides_standings": "no"}]' """,
        "UPDATE event_changes SET data = '[{}]'",
        "UPDATE event_changes SET data = '[7]'",
        "UPDATE event_changes SET data = '[]'",
        "UPDATE event_changes SET data = '{}'",
        "UPDATE event_changes SET data = '[{\"ki'",
        "UPDATE event_changes SET data = CAST(x'ff' AS TEXT)",
        "DELETE FROM event_changes",
        "UPDATE events SET plan = '{\"ti'",
        "UPDATE events SET plan = json_set(plan, '$.game', 'snap')",
        "UPDATE events SET plan = json_set(plan, '$.title', 7)",
        "UPDATE events SET plan = json_set(plan, '$.minutes', 'five')",
        "UPDATE events SET plan = json_remove(plan, '$.seed')",
        "UPDATE events SET token_hash = x'ff'",
    ],
)
def test_a_damaged_event_says_so_everywhere_and_is_logged_once(server, statement):
    event_id = digest(statement)[:32]
    plan = read_plan({"game": "whist", "movement": "partners", "entrants": list("ABCDEFGH"), "minutes": 5})
    event = StoredEvent.begin(EventSetup(event_id, plan, digest("key")))
    changes = [[{"kind": "result", "round": 0, "table": n, "scores": [8, 5]}] for n in range(3)]
    changes[1].append({"kind": "clock", "clock": "start", "at": 1.5})
    row = "event_id = :id AND version = 2" if "event_changes" in statement else "id = :id"
    damage(server, f"{statement} WHERE {row}", event_id, SqlEventStore, event, changes)
    check_every_route(server, "event", "event_id", event_id, "key")
    season = server.http.post("/api/seasons", json={"evenings": [{"id": event_id}]}).json()
    assert season["left_out"][0]["reason"].startswith("This event is damaged")
    assert len(logged(server, event_id)) == 1


@pytest.mark.parametrize(
    ("seed", "setting"),
    list(
        enumerate(
            [
                """record = replace(record, '"moves": [', '"moves": ["AS", "AS", ')""",
                "record = substr(record, 1, 200)",
                """record = replace(record, '"deal":', '"":')""",
                """record = '{"format": 1, "game": "german", "dealer": 0}'""",
                "record = CAST(x'ff' AS TEXT)",
                "seats = '[{'",
                "seats = '[{}, {}]'",
                "seats = '[]'",
            ],
            100,
        )
    ),
)
def test_a_damaged_review_says_so_everywhere_and_is_logged_once(server, seed, setting):
    record = dumps(whole_game("german", seed, hands=1))
    review = server.http.post("/api/reviews", content=record).json()["id"]
    damage(server, f"UPDATE reviews SET {setting} WHERE id = :id", review)
    check_every_route(server, "review", "review_id", review)
    assert len(logged(server, review)) == 1


def test_a_page_that_is_open_is_told_when_a_damaged_change_turns_up(server):
    table, tokens = server.table()
    with server.watch(table, tokens[0]) as states:
        version, data = next(states)["version"] + 1, json.dumps({"moves": ["AS", "AS"]})
        columns = "table_id, version, kind, seat, data, made_at"
        row = f":id, {version}, 'move', 0, '{data}', '2026-01-01 00:00:00.000000'"
        damage(server, f"INSERT INTO changes ({columns}) VALUES ({row})", table)
        assert server.request("GET", f"/{table}").json()["code"] == "damaged"
        with pytest.raises(ConnectionClosed, match="4500"):
            list(states)
    assert logged(server, table) == [f"The table {table} is damaged at version {version}."]
