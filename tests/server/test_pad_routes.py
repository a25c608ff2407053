import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest


class Pad:
    def __init__(self, server, game="whist", names=("Ann", "Bob", "Cy", "Di"), **rules):
        self.http = server.http
        made = self.http.post("/api/pads", json={"game": game, "names": names, "rules": rules}).json()
        self.url, self.token = f"/api/pads/{made['id']}", made["token"]

    def change(self, command, action="add", token=None, **more):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.http.post(
            f"{self.url}/changes", json={"id": command, "action": action, **more}, headers=headers
        )

    def state(self):
        return self.http.get(self.url).json()


def test_changes_undo_in_turn_and_survive_a_restart(own_server):
    pad = Pad(own_server, trumps="rotate")
    pad.change("1", entry={"tricks": [8, 5]})
    two_hands = pad.change("2", entry={"tricks": [5, 8]}).json()
    assert (two_hands["next"]["dealer"], two_hands["next"]["trump"]) == (2, "spades")
    corrected = pad.change("3", "correct", hand=0, entry={"tricks": [12, 1]}).json()
    assert corrected["winners"] == [0] and "points" not in corrected["hands"][1]
    assert pad.change("4", "remove", hand=0).json()["scores"] == [0, 2]
    own_server.process.kill()
    own_server.wait()
    own_server.start()
    assert pad.change("5", "undo").json()["hands"] == corrected["hands"]
    assert pad.change("6", "undo").json()["hands"] == two_hands["hands"]


def test_a_hand_that_comes_after_the_end_is_kept_until_a_correction_counts_it(server):
    pad = Pad(server)
    pad.change("mistyped", entry={"tricks": [12, 1]})
    assert pad.change("waiting", entry={"tricks": [5, 8]}).json()["scores"] == [6, 0]
    assert pad.change("put right", "correct", hand=0, entry={"tricks": [7, 6]}).json()["scores"] == [1, 2]


def test_an_entry_sent_many_times_at_once_counts_once(server):
    pad = Pad(server)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: pad.change(f"hand {n % 2}", entry={"tricks": [7, 6]}), range(6)))
    assert {answer.status_code for answer in answers} == {200} and pad.state()["scores"] == [2, 0]


def test_a_watcher_sees_no_token_and_changes_nothing(server):
    pad = Pad(server)
    assert "token" not in server.http.get(pad.url).text
    assert pad.change("1", entry={"tricks": [7, 6]}, token=pad.state()["id"]).status_code == 401
    assert server.http.post(f"{pad.url}/changes", json={}).status_code == 401


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"entry": {"tricks": [7, 7]}}, 422, "add up to 14"),
        ({"entry": {"tricks": [7, "6"]}}, 422, 'Each entry of "tricks" must be a whole number'),
        ({"entry": {}}, 422, '"tricks" is missing'),
        ({"entry": 3}, 422, '"entry" must be an object'),
        ({}, 422, "add takes an entry"),
        ({"action": "remove", "hand": 0}, 422, "no such hand"),
        ({"action": "erase"}, 422, "must be 'add'"),
        ({"action": "undo"}, 409, "nothing to undo"),
        ({"action": "redo"}, 409, "nothing to redo"),
        ({"action": "next-game"}, 409, "not over yet"),
        ({"action": "rename"}, 422, "rename the names"),
        ({"action": "rename", "names": ["A", "B"]}, 422, "4 players, not 2"),
        ({"action": "rename", "names": ["A", "B", "C", " "]}, 422, "Give a name"),
        ({"entry": {"tricks": [7, 6]}, "game_number": 1}, 409, "another game"),
        ({"entry": {"tricks": [7, 6]}, "version": 3}, 409, "has changed"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(server, change, status, cause):
    pad = Pad(server)
    answer = pad.change("1", **change)
    assert answer.status_code == status and cause in answer.json()["detail"]
    assert pad.state()["version"] == 0


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\u200b=1+1"])
def test_in_the_csv_a_name_stays_text(server, name):
    pad = Pad(server, "widow", [name, 'B "x"; =2', "李"])
    pad.change("1", entry={"tricks": [2, 6, 5], "widow": 0})
    _, first, second, third = csv.reader(
        io.StringIO(server.http.get(f"{pad.url}/csv").content.decode("utf-8-sig"))
    )
    assert first == ["1", f"'{name}", f"'{name}", "2", "2 tricks with the widow: 2 − 4 = −2", "-2", "-2"]
    assert (second[2], third[2]) == ('B "x"; =2', "李")


def test_the_csv_has_every_game_under_the_corrected_names_and_owns_up_to_what_it_lacks(server):
    pad = Pad(server, "german", ["Ann", "Bo"], hands=1)
    pad.change("1", entry={"tricks": [8, 5]})
    pad.change("2", "next-game")
    pad.change("3", entry={"tricks": [4, 9]}, game_number=1)
    pad.change("4", "rename", names=["Ann", "=Bob"])
    text = server.http.get(f"{pad.url}/csv?waiting=2").content.decode("utf-8-sig")
    *rows, last = csv.DictReader(io.StringIO(text))
    assert [(row["Game"], row["Dealer"], row["Total"]) for row in rows] == [
        ("1", "Ann", "2"),
        ("1", "Ann", "0"),
        ("2", "'=Bob", "0"),
        ("2", "'=Bob", "3"),
    ]
    assert last["Hand"].startswith("Incomplete: 2 changes")
    assert [server.http.get(f"{pad.url}/csv?waiting={bad}").status_code for bad in (-1, "x")] == [422, 422]


def test_a_summary_counts_a_seats_contracts_and_its_reviewed_hands(server):
    table, tokens = server.table("bid", ["human"] * 4, hands=1)
    while (turn := server.state(table)["turn"]) is not None:
        server.play(server.state(table, tokens[turn]), tokens[turn])
    state = server.state(table)
    declarer = state["view"]["details"]["declarer"]

    def summary(seat):
        return server.request("GET", f"/{table}/seats/{seat}/summary").json()

    mine = summary(declarer)
    assert (mine["contracts"], mine["contracts_made"]) == (1, state["scores"][declarer % 2] > 0)
    assert (mine["against"], mine["given_away"], summary(declarer ^ 2)["contracts"]) == ("human", [], 0)
    url = f"/api/reviews/{server.request('POST', f'/{table}/review').json()['id']}/hands/0"
    steps = server.until(lambda: (review := server.http.get(url).json())["is_done"] and review["steps"])
    lost = sum(step["cost"] or 0 for step in steps if step["turn"] == declarer)
    assert server.until(lambda: summary(declarer)["given_away"]) == [lost]
