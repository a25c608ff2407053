"""Every byte sent to each seat and to a spectator, against what the record says they had seen."""

import json
import random
import re

import pytest
from card_spotting import cards_in
from playouts import GAMES
from websockets import ConnectionClosed

import oddtrick
from oddtrick.rules.moves import CARDS

OTHER_COMMANDS = (
    "change-seat",
    "name",
    "leave",
    "seats/0/free",
    "start",
    "back",
    "phrases",
    "practice",
    "seats/0",
)


def shown_to_all(deal, moves):
    face_up = deal.get("stock", "").split()[::2][: len(moves) // 2 + 1]
    return {*face_up, *deal.get("turn_up", "").split(), *(move for move in moves if move in CARDS)}


def knowledge(record):
    """By hand, moves made and viewer: the cards that they have held, or that were shown. No view is used."""
    game, known = oddtrick.new_game(record["game"], record["hands"][0]["dealer"], **record["rules"]), {}
    for number, hand in enumerate(record["hands"]):
        game, held = game.deal(**hand["deal"]), {}
        for made, move in enumerate(hand["moves"]):
            for viewer, cards in [*enumerate(game.in_play.stage.play.hands), (None, ())]:
                held.setdefault(viewer, set()).update(cards)
                known[number, made, viewer] = held[viewer] | shown_to_all(hand["deal"], hand["moves"][:made])
            game = game.after(move)
    return known


class Sitting:
    """Plays at random for everyone, and keeps all that comes back with the position that it came in."""

    def __init__(self, server, stack, table, tokens):
        self.server, self.table, self.tokens, self.rng = server, table, tokens, random.Random(2)
        self.sent, self.states = [], {}
        self.sockets = {viewer: stack.enter_context(server.socket(table)) for viewer in (*tokens, None)}
        for viewer, live in self.sockets.items():
            live.send(json.dumps({"token": tokens.get(viewer), "count": True}))
        self.listen(server.state(table)["version"])

    def listen(self, version):
        for viewer, live in self.sockets.items():
            while self.states.get(viewer, {}).get("version") != version:
                text = live.recv(30)
                self.states[viewer] = json.loads(text)
                self.keep(viewer, text)

    def keep(self, viewer, text):
        view = self.states[viewer]["view"]
        if view["turn"] is not None:  # a finished hand is open to all
            self.sent.append(((view["hand_number"], len(view["moves"]), viewer), text))

    def keep_answer(self, viewer, response):
        self.keep(viewer, f"{response.headers} {response.text}")

    def move(self, seat):
        state = self.states[seat]
        if state["version"] % 8 == 0:
            self.pry(seat)
        answer = self.server.play(state, self.tokens[seat], self.rng.choice(state["legal_moves"]))
        self.listen(answer.json()["version"])
        self.keep_answer(seat, answer)

    def pry(self, turn):
        for viewer, state in self.states.items():
            token = self.tokens.get(viewer)
            self.keep_answer(viewer, self.server.request("GET", f"/{self.table}", token))
            illegal = "ready" if state["view"]["phase"] == "contract" else "low"
            self.keep_answer(viewer, self.server.play(state, token, illegal if viewer == turn else "AS"))
        if self.states[None]["version"] == 16:
            self.try_the_other_commands()
        assert len(self.record()["hands"]) == len(self.states[None]["view"]["sheet"])

    def try_the_other_commands(self):
        """In a hand, each of these is refused or changes nothing."""
        version = self.states[None]["version"]
        body = {"id": "1", "version": version, "seat": 0, "name": "Ann", "phrase": "thanks", "to": "deal"}
        for viewer in self.states:
            for route in OTHER_COMMANDS:
                answer = self.server.request(
                    "POST", f"/{self.table}/{route}", self.tokens.get(viewer), **body
                )
                assert answer.status_code in (200, 401, 409)
                self.keep_answer(viewer, answer)
        self.listen(self.server.state(self.table)["version"])

    def play_hand(self):
        while (turn := self.states[None]["turn"]) is not None:
            self.move(turn)

    def record(self):
        response = self.server.request("GET", f"/{self.table}/record")
        assert re.fullmatch(r'attachment; filename="[\w-]+\.json"', response.headers["content-disposition"])
        return response.json()

    def check(self):
        record = self.record()
        known = knowledge(record)
        assert {position for position, _ in self.sent} == set(known)
        assert any(len(cards_in(text)) >= 12 for _, text in self.sent)
        for position, text in self.sent:
            assert cards_in(text) <= known[position], position
            assert not any(token in text for token in self.tokens.values())
        assert list(oddtrick.loads(json.dumps(record)).scores) == self.states[None]["scores"]


@pytest.mark.parametrize("game", GAMES)
def test_nobody_is_sent_a_card_that_they_have_not_seen(server, stack, game):
    table, tokens = server.table(game, ["human"] * oddtrick.VARIANTS[game].seats, hands=2)
    sitting = Sitting(server, stack, table, tokens)
    sitting.play_hand()
    for seat in tokens:
        sitting.move(seat)
    sitting.play_hand()
    sitting.check()

    rematch = Sitting(
        server, stack, server.request("POST", f"/{table}/rematch", tokens[0]).json()["id"], tokens
    )
    rematch.play_hand()
    rematch.check()

    log = server.log.read_text()
    assert not cards_in(log)
    assert not any(secret in log for secret in (table, *tokens.values()))


def test_a_socket_gets_only_its_own_persons_cards_however_the_seats_are_shuffled(server, stack):
    def post(route, token=None, **body):
        return server.request("POST", f"/{table}/{route}", token, **body)

    def seen():
        return server.state(table)["version"]

    made = server.request("POST", "", game="widow", seats=["human"] * 3, rules={"hands": 1}, host_starts=True)
    table, host = made.json().values()
    tokens = {
        name: post(f"seats/{n}", name=name, id="1").json()["token"]
        for n, name in enumerate(("Ann", "Sam", "Di"))
    }
    sockets = {name: stack.enter_context(server.socket(table)) for name in tokens}
    for name, live in sockets.items():
        live.send(json.dumps({"token": tokens[name]}))
        live.recv(30)
    post("seats/1/free", host, version=seen()).raise_for_status()
    post("leave", tokens["Di"]).raise_for_status()
    post("change-seat", tokens["Ann"], id="1", seat=2, version=seen()).raise_for_status()
    seated = {n: post(f"seats/{n}", name="Sam", id="2").json()["token"] for n in (0, 1)} | {2: tokens["Ann"]}
    started = post("start", host, version=seen())

    to_outsiders = [started.text]
    for number, name in (1, "Sam"), (2, "Di"):
        with pytest.raises(ConnectionClosed, match="4401"):
            while True:
                to_outsiders.append(sockets[name].recv(30))
        to_outsiders.append(post(f"seats/{number}", name=name, id="1").text)
        to_outsiders.append(server.request("GET", f"/{table}", tokens[name]).text)
        to_outsiders += [post(route, tokens[name], version=seen()).text for route in OTHER_COMMANDS]
    assert not cards_in(" ".join(to_outsiders))
    assert not any(token in text for token in seated.values() for text in to_outsiders)

    while (state := json.loads(text := sockets["Ann"].recv(30)))["turn"] is None:
        assert not cards_in(text)
    assert state["seat"] == 2 and len(cards_in(text)) == 13
    assert cards_in(text) == cards_in(" ".join(server.state(table, seated[2])["view"]["hand"]))
