import json
import re

import pytest
from playouts import after_random_moves, played_out, shuffled

import oddtrick


def to_my_turn(server, table, token):
    return server.until(lambda: (state := server.state(table, token))["legal_moves"] and state)


def reviewed(server, review, hand=0):
    return server.until(
        lambda: (state := server.http.get(f"/api/reviews/{review}/hands/{hand}").json())["is_done"] and state
    )


def test_a_hint_is_a_move_that_can_be_sent_back(server):
    made = server.http.post("/api/lessons", json={"game": "bid"}).json()
    table, token = made["id"], made["token"]
    assert server.request("GET", f"/{table}/hint").status_code == 401
    server.play(to_my_turn(server, table, token), token, "4 low")
    for phase in "contract", "discard", "play":
        state = to_my_turn(server, table, token)
        hint = server.request("GET", f"/{table}/hint", token).json()
        assert (state["view"]["phase"], hint["version"]) == (phase, state["version"])
        assert server.play(state, token, hint["move"]).status_code == 200


def test_a_tables_review_has_nothing_of_the_hand_in_play_or_of_the_table(server):
    table, tokens = server.table("german", ["human", "human"])
    assert server.request("POST", f"/{table}/review").status_code == 422
    while (turn := server.state(table)["turn"]) is not None:
        server.play(server.state(table, tokens[turn]), tokens[turn])
    before = server.request("POST", f"/{table}/review").json()
    for token in tokens.values():
        server.play(server.state(table, token), token)
    assert server.state(table)["view"]["hand_number"] == 1
    assert server.request("POST", f"/{table}/review").json() == before
    review = reviewed(server, before["id"])
    assert (review["hands"], len(review["steps"]), review["seats"][0]["name"]) == (1, 53, "Ann")
    assert table not in json.dumps(review)
    assert server.http.get(f"/api/reviews/{before['id']}/hands/1").status_code == 404


def test_an_uploaded_record_is_reviewed_and_can_be_tried_from_any_moment(server):
    finished = played_out(shuffled("widow", 2))
    record = oddtrick.dumps(after_random_moves(finished.deal(), 5)).replace("\n", "\r\n").encode("utf-16")
    opened = server.http.post("/api/reviews", content=record).json()
    steps = reviewed(server, opened["id"])["steps"]
    assert opened["hands"] == 1
    assert [step["cost"] for step in steps[:-1]] == [entry.cost for entry in oddtrick.review(finished, 0)]
    seat, url = steps[20]["turn"], f"/api/reviews/{opened['id']}/hands/0/practice"
    made = server.http.post(url, json={"moves": 20, "seat": seat}).json()
    state = server.state(made["id"], made["token"])
    assert state["is_practice"] and state["view"] == finished.rewound(0, 20).view(seat).as_dict()
    for bad in {"moves": 99, "seat": 0}, {"moves": -1, "seat": 0}, {"moves": 1, "seat": 3}, {"moves": 1}:
        assert server.http.post(url, json=bad).status_code == 422


def test_another_line_is_played_out_and_an_impossible_one_is_refused(server):
    game = played_out(shuffled("whist", 2))
    review = server.http.post("/api/reviews", content=oddtrick.dumps(game)).json()["id"]
    url, card = f"/api/reviews/{review}/hands/0/line", game.rewound(0, 40).legal_moves[0]
    line = server.http.post(url, json={"moves": 40, "instead": card}).json()
    assert (len(line["steps"]), line["steps"][0]["move"], sum(line["steps"][-1]["tricks"])) == (13, card, 13)
    for moves, instead, cause in (52, card, "from 0 to 51"), (40, "pass", "play"), (40, "?", "not a move"):
        answer = server.http.post(url, json={"moves": moves, "instead": instead})
        assert answer.status_code == 422 and cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "/api/reviews", b'{"format": 1', 422, "cut off"),
        ("POST", "/api/reviews", oddtrick.dumps(shuffled("whist")), 422, "nothing to review"),
        ("POST", "/api/lessons", b'{"game": "bridge"}', 422, "bridge"),
        ("POST", "/api/lessons", b'{"game": "bid", "name": ""}', 422, "Give a name"),
        ("GET", "/api/reviews/nothing/hands/0", None, 404, "no review"),
        ("GET", "/api/reviews/nothing/hands/first", None, 404, "no such hand"),
    ],
)
def test_a_refusal_names_its_cause(server, method, path, body, status, cause):
    answer = server.http.request(method, path, content=body)
    assert answer.status_code == status and re.search(cause, answer.json()["detail"])
