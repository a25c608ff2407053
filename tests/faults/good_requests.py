"""For each route, a request with real ids and tokens: bad input must get past 404 and 401 to do harm."""

import json
import secrets
from typing import Any, NamedTuple
from urllib.parse import quote

from playouts import whole_game

from oddtrick.coach.puzzles import puzzles, read_standing
from oddtrick.rules.record import to_record
from oddtrick.services.daily.sent_hands import SentHand

RECORD = to_record(whole_game("bid", hands=1))
SENT = SentHand(whole_game("widow", hands=1), 0, "Bo").code
ENTRIES = {
    "whist": ({"honours": "classic"}, {"tricks": [7, 6], "honours": [2, 2]}),
    "german": ({}, {"tricks": [7, 6]}),
    "widow": ({}, {"tricks": [5, 4, 4], "widow": 0}),
    "bid": ({}, {"tricks": [10, 3], "declarer": 0, "bid": "4 high"}),
}
PLAN = {
    "game": "bid",
    "movement": "round-robin",
    "entrants": ["A & B", "C & D", "E & F", "G & H"],
    "rounds": 3,
    "playoff": 2,
    "seed": 1,
    "rules": {"target": 7},
    "title": "Friday",
    "day": "2026-03-31",
    "minutes": 25,
}
DRIVE = {
    "game": "bid",
    "movement": "partners",
    "entrants": [*PLAN["entrants"], "I & J"],
    "seed": 1,
    "minutes": 5,
}
RESULT = {"round": 0, "scores": [7, 3], "bostons": [1, 0]}
PENALTY = {"points": -2, "reason": "Renege"}
ACTIONS = {
    "result": {**RESULT, "table": 0},
    "correct": {**RESULT, "table": 0, "reseat": False},
    "keep": {"round": 0, "table": 0},
    "join": {"name": "K & L", "next_round": True},
    "leave": {"entrant": 0, "next_round": True},
    "substitute": {"entrant": 0, "name": "K & L"},
    "rename": {"entrant": 0, "name": "K & L"},
    "swap": {"entrant": 0, "other": 1},
    "fix": {"entrant": 0, "table": 1},
    "free": {"entrant": 0},
    "adjust": {"entrants": [0, 1], **PENALTY},
    "cancel": {"entrant": 0, "round": 0, **PENALTY},
    "rounds": {"count": 2},
    "playoff": {"count": 0},
    "display": {"title": "Saturday", "minutes": 9, "hides_standings": True},
    "clock": {"clock": "start"},
    "undo": {"step": 0},
}
"""The fields of each kind of action on an event."""
_NEEDED_FIRST = {
    "correct": [{"kind": "result", **ACTIONS["result"]}],
    "keep": [{"kind": "result", **ACTIONS["result"], "scores": [7, n]} for n in (1, 2)],
    "free": [{"kind": "fix", **ACTIONS["fix"]}],
    "cancel": [{"kind": "adjust", **ACTIONS["adjust"]}],
    "undo": [{"kind": "join", **ACTIONS["join"]}],
}


class Request(NamedTuple):
    method: str
    template: str
    path: dict
    token: str | None = None
    body: Any = None

    def send(self, server):
        parts = {name: quote(str(part), safe="", errors="surrogatepass") for name, part in self.path.items()}
        is_raw = self.body is None or isinstance(self.body, bytes)
        content = self.body if is_raw else json.dumps(self.body)
        return server.send(self.method, self.template.format(**parts), self.token, content)


class GoodRequests:
    def __init__(self, server):
        self.server = server
        self.finished = table, tokens = server.table(hands=1)
        while not server.get(f"/tables/{table}")["is_over"]:
            token, move = server.next_move(table, tokens)
            server.post(f"/tables/{table}/moves", token, **move).raise_for_status()
        self.review = server.post("/reviews", **RECORD).json()["id"]

    def for_route(self, method, template, game="bid"):
        """On a new table, pad or event, if the route can change one. `game` may be a kind of action."""
        path, token, body = self._parts(template.removeprefix("/api"), game)
        path = {name: part for name, part in path.items() if f"{{{name}}}" in template}
        return Request(method, template, path, token, body if method == "POST" else None)

    def _parts(self, route, game):
        if route.startswith(("/event", "/name-", "/seasons")):
            return self._at_an_event(route.split("/")[1:], game if game in ACTIONS else "result")
        rules, entry = ENTRIES[game]
        names = ["Ann", "Bob", "Cy", "Di"][: {"german": 2, "widow": 3}.get(game, 4)]
        pad = {"game": game, "names": names, "dealer": 0, "rules": {"target": 50, **rules}}
        match route.split("/")[1:]:
            case ["tables"]:
                return {}, None, {"game": "german", "seats": ["human", "easy"], "rules": {"hands": 1}}
            case ["tables", _, *rest]:
                return self._at_a_table(rest)
            case ["lessons"]:
                return {}, None, {"game": game, "name": "Ann"}
            case ["sent-hands", _, "review"]:
                return {"code": SENT}, None, None
            case ["daily"] | ["sent-hands", *_]:
                attempt = {"game": game, "day": "2026-03-31", "id": secrets.token_hex(16), "name": "Ann"}
                return {"code": SENT}, None, attempt
            case ["hand-codes", *_]:
                return {"source": "review", "source_id": self.review, "hand": 0, "seat": 0}, None, None
            case ["exercises" | "puzzles", *_]:
                puzzle = puzzles(game)[0]
                wish = {"game": game, "theme": puzzle.theme, "skipped": puzzle.id}
                attempt = {"kind": "puzzle", "id": puzzle.id, "moves": [puzzle.natural], "show": True}
                return {}, None, {**(attempt if route == "/exercises" else wish), "standing": read_standing()}
            case ["reviews"]:
                return {}, None, RECORD
            case ["reviews", *_, "line"]:
                return {"review_id": self.review, "hand": 0}, None, {"moves": 0, "instead": "pass"}
            case ["reviews", *_]:
                return {"review_id": self.review, "hand": 0}, None, {"moves": 12, "seat": 0, "name": "Ann"}
            case ["pads"]:
                return {}, None, pad
            case ["pads", *_]:
                made, change = self.server.post("/pads", **pad).json(), {"id": "first", "entry": entry}
                self.server.post(f"/pads/{made['id']}/changes", made["token"], **change, action="add")
                change |= {"id": "second", "action": "correct", "hand": 0, "version": 1}
                return {"pad_id": made["id"]}, made["token"], change
        return {"name": game}, None, None

    def _at_an_event(self, route, kind):
        match route:
            case ["events" | "event-previews" | "event-kinds"]:
                return {}, None, PLAN
            case ["name-lists"]:
                text = "Name,Paid\nAnn,5\nBob,5"
                layout = self.server.post("/name-lists", text=text).json()["layout"]
                return {}, None, {"text": text, "for_pairs": False, "layout": layout, "first_line": 2}
            case ["name-checks"]:
                return {}, None, {"movement": "partners", "names": ["Ann", "Bob", "ann"]}
            case ["event-files"]:
                actions = [{"kind": "clock", "clock": "start", "at": 1.5}, *_NEEDED_FIRST["keep"]]
                return {}, None, {"format": "oddtrick-event", "version": 1, "plan": PLAN, "actions": actions}
        made = self.server.post("/events", **(DRIVE if route[-1] == "actions" else PLAN)).json()
        address, token = f"/events/{made['id']}", made["token"]
        for number, action in enumerate(_NEEDED_FIRST.get("correct" if "seasons" in route else kind, ())):
            self.server.post(f"{address}/actions", token, id=str(number), **action).raise_for_status()
        path = {"event_id": made["id"], "round": 0, "entrant": 0, "table": 0}
        match route:
            case ["seasons", *_]:
                return {}, None, {"evenings": [made], "best": 1, "same": [["A & B", "Ann & Bob"]]}
            case [_, _, "tables", *_]:
                sides = self.server.get(address)["current"]["tables"][0]["sides"]
                body = {"id": "mine", **RESULT, "entrants": [side[0]["entrant"] for side in sides]}
                return path, self.server.get(f"{address}/table-keys", token)["keys"][0], body
        return path, token, {"id": "mine", "kind": kind, **ACTIONS[kind]}

    def _at_a_table(self, route):
        match route:
            case ["seats", _] | ["seats", _, "bot"]:
                made = self.server.post("/tables", game="german", seats=["human", "human"]).json()
                body = {"level": "easy"} if "bot" in route else {"name": "Ann", "id": "secret"}
                return {"table_id": made["id"], "seat": 1}, made["host_token"], body
            case ["change-seat" | "name" | "leave" | "start"] | ["seats", _, "free"]:
                return self._in_a_lobby(route[-1])
            case ["phrases" | "practice"]:
                table, tokens = self.finished
                body = {"phrase": "thanks"} if route == ["phrases"] else {"to": "deal"}
                return {"table_id": table}, tokens[0], {"id": "once", **body}
            case ["rematch" | "record" | "review"] | [*_, "summary"]:
                table, tokens = self.finished
                return {"table_id": table, "seat": 0}, tokens[0], None
            case ["comparison" | "expert-review"]:
                made = self.server.post(
                    "/daily", game="german", day="2026-03-31", id="a fixed secret id"
                ).json()
                seat = f"/tables/{made['id']}", made["token"]
                while not (state := self.server.get(*seat))["is_over"]:
                    for move in state["legal_moves"][:1]:
                        version = state["version"]
                        self.server.post(
                            f"{seat[0]}/moves", seat[1], id=str(version), version=version, move=move
                        )
                return {"table_id": made["id"]}, made["token"], None
            case ["take-back"]:
                made = self.server.post(f"/reviews/{self.review}/hands/0/practice", moves=30, seat=0).json()
                return {"table_id": made["id"]}, made["token"], {"id": secrets.token_hex(4), "to": "deal"}
        table, tokens = self.server.table()
        if route == ["hint"]:
            self.server.post(f"/tables/{table}/hints", tokens[0], allowed=True)
        token, move = self.server.next_move(table, tokens)
        body = {"moves": move, "hints": {"allowed": True}}.get("".join(route))
        return {"table_id": table, "seat": 1}, token, body

    def _in_a_lobby(self, action):
        made = self.server.post("/tables", game="german", seats=["human", "easy"], host_starts=True).json()
        seated = self.server.post(f"/tables/{made['id']}/seats/0", name="Ann", host_token=made["host_token"])
        body = {
            "change-seat": {"id": "move", "seat": 1, "version": 2},
            "name": {"id": "rename", "name": "Anne"},
            "leave": None,
        }.get(action, {"version": 2})
        return {"table_id": made["id"], "seat": 1}, seated.json()["token"], body
