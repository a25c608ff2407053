"""Fills a database through a release's own server, and records what that server answers about it."""

import random
import sqlite3
from contextlib import closing

from released import serving
from released.answers import pad_answers, review_answers, table_answers, without_presence
from released.make import browser
from released.serving import opened, until

import oddtrick

NAMES = ["Ann", "Bob", "Zoë", "=Di"]
PHASES = {
    "whist": ["play"],
    "german": ["first-stage", "play"],
    "widow": ["swap", "play"],
    "bid": ["auction", "contract", "discard", "play"],
}
SEATS = {"whist": 4, "german": 2, "widow": 3, "bid": 4}
HOUSE_RULES = {
    "whist": {"trumps": "rotate-nt", "honours": "capped"},
    "german": {"count": "all", "follow_first_stage": False},
    "widow": {},
    "bid": {"min_bid": 4, "low_beats_high": True, "show_kitty": "trump", "jokers": 1, "boston": "double"},
}


class Club:
    """Plays at tables and keeps pads, and notes the ids and tokens of each under a name."""

    def __init__(self, api):
        self.api, self.rng = api, random.Random(1)
        self.tables, self.pads, self.reviews = {}, {}, {}

    def table(self, name, game, seats, seated=None, **rules):
        table = self.tables[name] = self.api.post("/tables", game=game, seats=seats, rules=rules)
        table["tokens"] = [None] * len(seats)
        for seat in [number for number, kind in enumerate(seats) if kind == "human"][:seated]:
            path, sitting = f"/tables/{table['id']}/seats/{seat}", {"name": NAMES[seat], "id": name}
            table["tokens"][seat] = self.api.post(path, **sitting)["token"]
            table["last_sitting"] = {"seat": seat, "body": sitting}
        return table

    def practice(self, name, seats, path, /, **body):
        made = self.api.post(path, **body)
        tokens = [made["token"] if seat == made["seat"] else None for seat in range(seats)]
        self.tables[name] = {"id": made["id"], "tokens": tokens}
        return self.tables[name]

    def state(self, table):
        """Waits for the bots, and returns the state of a person who is to move, or of the game's end."""

        def settled():
            for token in filter(None, table["tokens"]):
                state = self.api.get(f"/tables/{table['id']}", token)
                if state["legal_moves"] or state["is_over"]:
                    return state
            return None

        return until(settled)

    def send(self, table, seat, route, **body):
        table["last_command"] = {"seat": seat, "route": route, "body": body}
        return self.api.post(f"/tables/{table['id']}/{route}", table["tokens"][seat], **body)

    def move(self, table):
        """Plays at random, so that reviews have faults to find, but bids low."""
        state = self.state(table)
        moves, version = state["legal_moves"], state["version"]
        move = self.rng.choice(moves[:3] if state["view"]["phase"] == "auction" else moves)
        return self.send(table, state["seat"], "moves", id=f"move {version}", version=version, move=move)

    def play(self, table, phase=None, hand=0, more=0):
        """Plays until that phase of that hand, if one is given, and then makes `more` moves."""
        while phase and ((view := self.state(table)["view"])["phase"], view["hand_number"]) != (phase, hand):
            self.move(table)
        for _ in range(more):
            self.move(table)
        self.state(table)
        return table

    def with_a_stand_in(self, name):
        table = self.play(self.table(name, "german", ["human", "human"]), more=3)
        while self.state(table)["seat"] != 0:
            self.move(table)
        until(lambda: self.api.get(f"/tables/{table['id']}")["seats"][1]["may_stand_in"])
        self.api.post(f"/tables/{table['id']}/seats/1/stand-in", table["tokens"][0])
        return table

    def review(self, name, hands, table=None, record=None):
        path = f"/tables/{table['id']}/review" if table else "/reviews"
        link = self.api.request("POST", path, content=record).json()
        for hand in hands:
            until(lambda hand=hand: self.api.get(f"/reviews/{link['id']}/hands/{hand}")["is_done"])
        self.reviews[name] = link | {"reviewed": hands, "upload": record}
        if table:
            table["review"] = link
        return link

    def pad(self, name, game, changes, dealer=0, **rules):
        pad = self.api.post("/pads", game=game, names=NAMES[: SEATS[game]], dealer=dealer, rules=rules)
        for number, change in enumerate(changes):
            pad["last_change"] = {"id": f"change {number}", **change}
            self.api.post(f"/pads/{pad['id']}/changes", pad["token"], **pad["last_change"])
        self.pads[name] = pad


def fill_phases(club):
    for game, seats in SEATS.items():
        people, alone = ["human"] * seats, ["human", "medium", "easy", "random"][:seats]
        club.table(f"{game} lobby", game, people, seated=1)
        for phase in PHASES[game]:
            table = club.table(f"{game} {phase}", game, people)
            club.play(table, phase, more={"play": 7, "contract": 0}.get(phase, 1))
        table = club.table(f"{game} hand-over", game, alone, target=200, **HOUSE_RULES[game])
        club.review(f"{game} hand-over", [0], club.play(table, "hand-over"))
        club.play(club.table(f"{game} game-over", game, alone, hands=1), "game-over")


def fill_other_tables(club):
    api = club.api
    table = club.table("one is ready", "widow", ["human", "human", "easy"], hands=2)
    club.play(table, "hand-over", more=1)

    table = club.table("hints on, and a bot seated by the host", "widow", ["human"] * 3, seated=2)
    api.post(f"/tables/{table['id']}/seats/2/bot", table["host_token"], level="easy")
    api.post(f"/tables/{table['id']}/hints", table["tokens"][1], allowed=True)
    club.play(table, "play", more=2)

    club.with_a_stand_in("stand-in")
    table = club.with_a_stand_in("back after a stand-in")
    with api.watch(table["id"], table["tokens"][1]):
        club.play(table, more=1)

    table = club.table("before a rematch", "whist", ["human", "easy", "human", "easy"], hands=1)
    club.review("before a rematch", [0], club.play(table, "game-over"))
    rematch = api.post(f"/tables/{table['id']}/rematch", table["tokens"][2])
    club.tables["rematch"] = club.play(rematch | {"tokens": table["tokens"]}, more=2)

    table = club.table("take-back", "whist", ["easy", "human", "easy", "easy"])
    club.send(club.play(table, more=4), 1, "take-back", id="back", to="choice")

    club.play(club.practice("lesson", 4, "/lessons", game="bid", name="Ann"), more=1)

    # The second link shares its first hand's findings with the first. Nobody has opened its second hand.
    table = club.table("fourth hand", "bid", ["human", "medium", "medium", "medium"], target=200)
    club.review("first of several hands", [0], club.play(table, "hand-over"))
    link = club.review("third of several hands", [0, 2], club.play(table, "hand-over", hand=2))
    club.play(table, more=2)

    path = f"/reviews/{link['id']}/hands/2/practice"
    club.play(club.practice("practice from a review", 4, path, moves=20, seat=1, name="Bob"), more=1)


def fill_upload(club):
    game = oddtrick.new_game("whist", dealer=2, hands=2, trumps="rotate")
    while not game.is_over:
        game = game.after(club.rng.choice(game.legal_moves)) if game.legal_moves else game.deal(club.rng)
    club.review("uploaded record", [1], record=oddtrick.dumps(game))


def fill_pads(club):
    def add(*tricks, **entry):
        return {"action": "add", "entry": {"tricks": tricks, **entry}}

    def correct(hand, *tricks, **entry):
        return add(*tricks, **entry) | {"action": "correct", "hand": hand}

    remove_first, undo = {"action": "remove", "hand": 0}, {"action": "undo"}
    changes = [add(7, 6, honours=[3, 1]), add(5, 8, honours=[2, 2]), correct(1, 4, 9, honours=[0, 4])]
    club.pad("whist with honours", "whist", changes, dealer=1, honours="classic", target=21)
    club.pad("whist, uncounted", "whist", [add(7, 6), add(6, 7), add(8, 5), correct(0, 12, 1), add(4, 9)])
    club.pad("german, a removal", "german", [add(14, 12), add(10, 16), remove_first], count="all")
    club.pad("german, empty", "german", [], dealer=1)
    changes = [add(6, 2, 5, widow=0), add(4, 4, 5), remove_first, undo, add(1, 8, 4, widow=1), undo]
    club.pad("widow, undone", "widow", changes, dealer=2)
    changes = [
        add(10, 3, declarer=0, bid="4 no-trump"),
        add(6, 7, declarer=3, bid="5 low"),
        correct(1, 0, 13, declarer=3, bid="4 high"),
    ]
    club.pad("bid, corrected", "bid", changes, target=50, **HOUSE_RULES["bid"])


def leave_on_a_bots_turn(file):
    """Stops a server while its expert thinks. Returns None if the expert was first."""
    with opened(f"sqlite:///{file}") as api:
        club = Club(api)
        table = club.table("bot's turn", "whist", ["human", "expert", "human", "human"])
        while (state := club.move(table))["turn"] != 1:
            pass
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT max(version) FROM changes WHERE table_id = ?"
        (stored,) = connection.execute(query, [table["id"]]).fetchone()
    return table | {"state": without_presence(state)} if stored == state["version"] else None


def make(release, folder):
    file = folder / "games.db"
    database = f"sqlite:///{file}"
    with opened(database, stand_in_after=1) as api:
        club = Club(api)
        for fill in (fill_phases, fill_other_tables, fill_upload, fill_pads):
            fill(club)
        release.write_json("browser.json", browser.visit(api))
        for things, ask in (
            (club.tables, table_answers),
            (club.pads, pad_answers),
            (club.reviews, review_answers),
        ):
            for thing in things.values():
                thing["answers"] = ask(api, thing)
    waiting = until(lambda: leave_on_a_bots_turn(file))
    serving.oddtrick("database", "backup", folder / "backup.db", "--database", database)
    for name in ("games.db", "backup.db"):
        release.write(name, (folder / name).read_bytes(), packed=True)
    answers = {"tables": club.tables, "bots_turn": waiting, "pads": club.pads, "reviews": club.reviews}
    release.write_json("answers.json", answers, packed=True)
