"""The OpenAPI schema gives every answer a type, and the answers are just what it says."""

from functools import partial
from itertools import count

import jsonschema_rs
import pytest
from released.releases import RELEASES
from released.serving import copied, opened
from staged_events import PAIRS, PEOPLE

EVENT = "/api/events/{event_id}"


def closed(schema):
    """The same schema, but a key that it does not name is a fault."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    no_others = {"additionalProperties": False} if schema.get("type") == "object" else {}
    return no_others | {key: closed(value) for key, value in schema.items()}


class Checked:
    """Makes requests, holds each answer to the schema, and remembers the routes that it has not tried."""

    def __init__(self, http):
        self.http, self.schema = http, closed(http.get("/openapi.json").json())
        self.untried = {
            (method, path) for path, methods in self.schema["paths"].items() for method in methods
        }

    def validator(self, method, route, status):
        answers = self.schema["paths"][route][method]["responses"]
        described = answers.get(str(status)) or answers["4XX"]
        if (route, status) == (f"{EVENT}/file", 200):  # a download, which `/api/event-files` judges
            return jsonschema_rs.Draft202012Validator({"type": "object"})
        reference = described["content"]["application/json"]["schema"]["$ref"]
        return jsonschema_rs.Draft202012Validator(
            {"$ref": reference, "components": self.schema["components"]}
        )

    def __call__(self, method, route, token=None, body=None, **parts):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.http.request(method, route.format(**parts), headers=headers, json=body)
        self.validator(method, route, answer.status_code).validate(answer.json())
        if answer.is_success:
            self.untried.discard((method, route))
        return answer.json()


@pytest.fixture
def call(tmp_path):
    with opened(copied(RELEASES[-1], tmp_path), stand_in_after=0) as api:
        yield Checked(api.http)


def test_every_route_answers_as_described_in_every_phase_of_every_game(call):
    stored, table = RELEASES[-1].json("answers.json"), "/api/tables/{table_id}"
    for each in stored["tables"].values():
        for token in None, *each["tokens"]:
            state = call("get", table, token, table_id=each["id"])
        call("get", f"{table}/record", table_id=each["id"])
        call("get", f"{table}/seats/{{seat}}/summary", table_id=each["id"], seat=0)
        call("get", f"{table}/summary", each["tokens"][0], table_id=each["id"])
        call("post", f"{table}/review", table_id=each["id"])
        call(
            "post",
            f"{table}/phrases",
            each["tokens"][0],
            {"id": "1", "phrase": "thanks"},
            table_id=each["id"],
        )
        call("post", f"{table}/practice", each["tokens"][0], {"id": "1", "to": "deal"}, table_id=each["id"])
        call("post", f"{table}/rematch", each["tokens"][0], table_id=each["id"])
    for each in stored["pads"].values():
        call(
            "post",
            "/api/pads/{pad_id}/changes",
            each["token"],
            {"id": "new", "action": "undo"},
            pad_id=each["id"],
        )
        call("get", "/api/pads/{pad_id}", pad_id=each["id"])
    review = "/api/reviews/{review_id}/hands/{hand}"
    for each in stored["reviews"].values():
        call("get", review, review_id=each["id"], hand=each["reviewed"][0])
    call("post", f"{review}/practice", None, {"moves": 0, "seat": 0}, review_id=each["id"], hand=0)
    hand = each["reviewed"][0]
    first = {"moves": 0, "instead": each["answers"][str(hand)]["steps"][0]["move"]}
    call("post", f"{review}/line", None, first, review_id=each["id"], hand=hand)
    record = next(each["answers"]["record"] for each in stored["tables"].values() if "review" in each)
    call("post", "/api/reviews", None, record)
    call("post", "/api/pads", None, {"game": "german", "names": ["Ann", "Bo"]})
    for route in "/healthz", "/api/games", "/api/games/{name}/rules":
        call("get", route, name="bid")

    table_id, _, token = call("post", "/api/lessons", None, {"game": "widow"}).values()
    state = call("get", table, token, table_id=table_id)
    move = call("get", f"{table}/hint", token, table_id=table_id)["move"]
    call(
        "post",
        f"{table}/moves",
        token,
        {"id": "1", "version": state["version"], "move": move},
        table_id=table_id,
    )
    call("post", f"{table}/take-back", token, {"id": "2"}, table_id=table_id)

    body = {"game": "widow", "seats": ["human"] * 3, "host_starts": True}
    table_id, host = call("post", "/api/tables", None, body).values()
    seat = f"{table}/seats/{{seat}}"
    token, other, last = (
        call("post", seat, None, {"name": "Ann"}, table_id=table_id, seat=n)["token"] for n in range(3)
    )
    call("post", f"{table}/leave", last, table_id=table_id)
    call("post", f"{seat}/free", host, {"version": 0}, table_id=table_id, seat=2)
    call("post", f"{table}/change-seat", token, {"id": "1", "seat": 0, "version": 0}, table_id=table_id)
    call("post", f"{table}/name", token, {"id": "2", "name": "Bo"}, table_id=table_id)
    version = call("post", f"{seat}/bot", host, {"level": "easy"}, table_id=table_id, seat=2)["version"]
    call("post", f"{table}/start", host, {"version": version}, table_id=table_id)
    call("post", f"{seat}/stand-in", token, table_id=table_id, seat=1)
    call("post", f"{table}/back", other, table_id=table_id)
    call("post", f"{table}/hints", token, {"allowed": True}, table_id=table_id)

    attempt = {"id": "a secret of my own", "game": "german", "day": "2026-03-31"}
    table_id, _, token = call("post", "/api/daily", None, attempt).values()
    while not (state := call("get", table, token, table_id=table_id))["is_over"]:
        for move in state["legal_moves"][:1]:
            body = {"id": str(state["version"]), "version": state["version"], "move": move}
            call("post", f"{table}/moves", token, body, table_id=table_id)
    for method, route in ("get", "comparison"), ("post", "expert-review"), ("get", "comparison"):
        call(method, f"{table}/{route}", token, table_id=table_id)
    route = "/api/hand-codes/{source}/{source_id}/{hand}/{seat}"
    code = call("get", route, source="table", source_id=table_id, hand=0, seat=0)["code"]
    call("get", "/api/sent-hands/{code}", code=code)
    call("post", "/api/sent-hands/{code}/review", code=code)
    call("post", "/api/sent-hands/{code}/table", None, attempt, code=code)

    call("get", "/api/puzzles")
    wish = {"kind": "puzzle", "id": call("post", "/api/puzzles/next", None, {"game": "bid"})["id"]}
    call("post", "/api/exercises", None, wish | {"show": True})
    call("post", "/api/exercises", None, {"kind": "step", "id": "tricks.3", "moves": ["AS"]})

    try_events(call)

    spreadsheets = {("get", "/api/pads/{pad_id}/csv"), ("get", f"{EVENT}/csv"), ("post", "/api/seasons/csv")}
    assert call.untried == spreadsheets
    for method, route in spreadsheets:
        assert list(call.schema["paths"][route][method]["responses"]["200"]["content"]) == ["text/csv"]


def try_events(call):
    call("get", "/api/event-kinds")
    call("post", "/api/name-lists", None, {"text": "Our drive\nName;Paid\nAnn;5\n\nBob;5\nTotal;10"})
    call("post", "/api/name-checks", None, {"movement": "partners", "names": ["Ann", "ann", ""]})
    for plan in (
        {"game": "whist", "movement": "progressive", "entrants": PEOPLE[:5], "rounds": 2, "minutes": 5},
        {"game": "bid", "movement": "round-robin", "entrants": PAIRS[:3], "playoff": 2, "day": "2026-03-31"},
    ):
        call("post", "/api/event-previews", None, plan)
        try_an_evening(call, *call("post", "/api/events", None, plan).values())


def try_an_evening(call, event_id, token):
    """Asks for everything in each round and at the end, with a dispute and a penalty."""
    ask, ids = partial(call, event_id=event_id, table=0, round=0, entrant=0), map(str, count())
    key = ask("get", f"{EVENT}/table-keys", token)["keys"][0]
    penalty = {"kind": "adjust", "entrants": [0], "points": -2, "reason": "Revoke"}
    ask("post", f"{EVENT}/actions", token, {"id": next(ids), **penalty})
    for number in range(ask("get", EVENT)["all_rounds"]):
        for scores in [8, 5], [9, 4]:
            ask(
                "post",
                f"{EVENT}/tables/{{table}}/results",
                key,
                {"id": next(ids), "round": number, "scores": scores},
            )
        for part in "", "/rounds/{round}", "/entrants/{entrant}", "/sheets", "/schedules":
            for asker in None, token:
                ask("get", EVENT + part, asker)
        ask("get", f"{EVENT}/tables/{{table}}", key)
    assert ask("get", EVENT)["is_over"]
    copy = call("post", "/api/event-files", None, ask("get", f"{EVENT}/file", token))
    call("post", "/api/seasons", None, {"evenings": [{"id": event_id}, copy]})


def test_an_answer_with_a_key_too_many_or_too_few_or_of_another_type_is_caught(call):
    health = call("get", "/healthz")
    tried = [health, health | {"load": 1}, {"service": "oddtrick"}, health | {"version": 1}]
    assert list(map(call.validator("get", "/healthz", 200).is_valid, tried)) == [True, False, False, False]
