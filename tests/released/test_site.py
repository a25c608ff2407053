"""What a release's static site stored in a browser, and saved in a copy, opens today and plays on."""

import asyncio
import json
from contextlib import closing

import pytest
from kept_games import choose_file, database, rows, stored
from playwright.sync_api import expect
from released.releases import HERE, Release, assert_kept
from released.site_answers import site_answers, with_records_read

from oddtrick.browser.app import App
from oddtrick.browser.database import MemoryDatabase
from oddtrick.browser.executors import InlineExecutor

RELEASES = [Release(path.parent.name) for path in sorted(HERE.glob("*/site.json.xz"))]
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)

STORE = """async ({ version, database, storage }) => {
    Object.assign(localStorage, storage);
    const opening = indexedDB.open("oddtrick", version);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(database)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, text] of rows) store.add(text, key);
        }
    };
    await new Promise(done => (opening.onsuccess = done));
    window.connection = opening.result;
}"""


# This comes first, since it cannot run its own event loop once the browser has one.
def test_the_rows_are_answered_as_they_were_and_everything_plays_on(release):
    recorded, memory = release.json("site.json"), MemoryDatabase()
    for store, stored_rows in recorded["database"].items():
        memory.rows |= {
            (store, key if isinstance(key, str) else tuple(key)): text for key, text in stored_rows
        }

    async def start():
        return App(memory, InlineExecutor())

    with closing(asyncio.Runner()) as runner:
        app = runner.run(start())

        def call(name, *arguments):
            return json.loads(runner.run(app.call(name, json.dumps(arguments))))["answer"]

        today = site_answers(call, recorded["held"])
        assert_kept(with_records_read(recorded["answers"]), with_records_read(today))
        states = [table["state"] for table in recorded["answers"]["tables"].values()]
        in_play = [state for state in states if not state["is_over"]]
        assert {state["game"] for state in in_play} == {"whist", "german", "widow", "bid"}
        for state in in_play:
            move = {"id": "a new move", "version": state["version"], "move": state["legal_moves"][0]}
            token = recorded["held"]["tables"][state["id"]]["token"]
            assert call("move", state["id"], move, token)["version"] == state["version"] + 1
        ((pad, ticket),) = recorded["held"]["pads"].items()
        hand = {"id": "a new hand", "action": "add", "entry": {"tricks": [5, 4, 4], "widow": 0}}
        assert len(call("change_pad", pad, hand, ticket["token"])["hands"]) == 2
        runner.run(app.aclose())


@pytest.mark.parametrize("source", ["storage", "copy"])
def test_todays_site_lists_and_resumes_it_all(visit, site, release, source):
    recorded, player = release.json("site.json"), visit(site)
    held, page = recorded["held"], player.page
    if source == "storage":
        older = player.context.new_page()
        older.goto(f"{site.url}notices.txt")
        older.evaluate(STORE, {key: recorded[key] for key in ("version", "database", "storage")})
    player.go("/games")
    if source == "storage":
        # The release's tab is asleep, so it does not let go of the database when it is asked to.
        notice = page.get_by_role("complementary", name="This device")
        expect(notice).to_contain_text("open in another tab or window")
        older.evaluate("connection.close()")
        expect(notice).to_have_count(0)
        assert database(player) == {"events": [], "eventChanges": [], **recorded["database"], "tickets": None}
    else:
        choose_file(player, release.read("site-copy.json"))
        player.button("Add to this browser").click()
    expect(rows(player)).to_have_count(len(held["tables"]) + len(held["pads"]))
    expect(page.locator(".given-away")).to_be_visible()
    assert stored(player, "reviews") == held["reviews"]
    assert_kept(with_records_read(recorded["answers"]), with_records_read(site_answers(player.call, held)))

    rows(player).filter(has_text="Bid Whist").get_by_role("link", name="Resume").click()
    player.await_turn()
    assert sorted(player.hand) == sorted(
        recorded["answers"]["tables"][player.table_id]["state"]["view"]["hand"]
    )
