"""Records a database of schema 0006, with the kinds of change that it added, and a copy of its keys."""

from kept_games import give, rows, save_file
from playwright.sync_api import expect, sync_playwright
from released.answers import pad_answers, review_answers, table_answers
from released.make.database import SEATS, Club, fill_pads
from released.serving import opened
from visitor import CHROMIUM, FLAGS, Visitor

WAITING = {"id": "e" * 32, "action": "add", "entry": {"tricks": [9, 4]}}


def fill_tables(club):
    api = club.api
    for game, seats in SEATS.items():
        club.play(club.table(f"{game} in play", game, ["human"] * seats), "play", more=5)

    table = club.tables["lobby"] = api.post("/tables", game="widow", seats=["human"] * 3, host_starts=True)
    path = f"/tables/{table['id']}"
    first, gone = (api.post(f"{path}/seats/{seat}", name="Ann")["token"] for seat in range(2))
    api.post(f"{path}/leave", gone)
    api.post(f"{path}/change-seat", first, id="moved", version=api.get(path)["version"], seat=2)
    api.post(f"{path}/name", first, id="renamed", name="Zoë")
    second = api.post(f"{path}/seats/0", name="Zoë")["token"]
    api.post(f"{path}/seats/1/bot", table["host_token"], level="easy")
    api.post(f"{path}/start", table["host_token"], version=api.get(path)["version"])
    table["tokens"] = [second, None, first]
    club.play(table, more=1)

    table = club.play(club.table("finished", "german", ["human", "human"], hands=1), "game-over")
    path = f"/tables/{table['id']}"
    api.post(f"{path}/phrases", table["tokens"][1], id="said", phrase="good-game")
    club.review("finished", [0], table)
    club.tables["rematch"] = api.post(f"{path}/rematch", table["tokens"][0]) | {"tokens": table["tokens"]}


def fill_evening(club):
    hand = {"action": "add", "entry": {"tricks": [13, 0]}}
    later = [{"action": "undo"}, {"action": "redo"}, {"action": "rename", "names": ["Al", "Bo", "Cy", "Di"]}]
    club.pad("an evening", "whist", [hand, *later, {"action": "next-game"}])


def save_copy(club):
    """Returns the file and the link that the release's own client makes."""
    tables = {
        club.tables[name]["id"]: {"token": club.tables[name]["tokens"][0], "seat": 0, "began": began}
        for began, name in enumerate(["finished", "bid in play"], 1)
    }
    pad = club.pads["german, empty"]
    origin = {"table": club.tables["finished"]["id"], "seat": 0}
    with sync_playwright() as playwright:
        visitor = Visitor(playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), club.api.url)
        visitor.page.route("**/changes", lambda route: route.abort())
        give(
            visitor,
            tables=tables,
            pads={pad["id"]: {"token": pad["token"], "began": 3}},
            reviews={club.reviews["finished"]["id"]: origin},
            player={"name": "Ann"},
            settings={"fourColour": True},
            **{f"padChange.{pad['id']}.{WAITING['id']}": {"change": WAITING, "order": 1}},
        )
        visitor.go("/games")
        expect(rows(visitor)).to_contain_text(["score pad", "Unfinished", "With Bob"])
        expect(visitor.page.locator(".given-away")).to_be_visible()
        file = save_file(visitor)
        visitor.button("Save a copy").press("Enter")
        visitor.button("Show a link and QR code").press("Enter")
        return file, visitor.page.get_by_label("Link to your games").input_value()


def make(release, folder):
    file = folder / "games.db"
    with opened(f"sqlite:///{file}") as api:
        club = Club(api)
        for fill in (fill_tables, fill_pads, fill_evening):
            fill(club)
        copy, link = save_copy(club)
        answers = {"tables": club.tables, "pads": club.pads, "reviews": club.reviews}
        for things, ask in zip(answers.values(), (table_answers, pad_answers, review_answers), strict=True):
            for thing in things.values():
                thing["answers"] = ask(api, thing)
    release.write("later.db", file.read_bytes(), packed=True)
    release.write_json("later-answers.json", answers, packed=True)
    release.write("keys-copy.json", copy)
    release.write("keys-link.txt", link.encode())
