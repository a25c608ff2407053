"""Your games and Carry on: who played and when, rematches, forgetting, and a home that does not answer."""

import json
import re
import time
from contextlib import nullcontext
from pathlib import Path

import pytest
from kept_games import (
    FILL_STORAGE,
    database,
    finish,
    forget,
    give,
    home_server,
    new_pad,
    new_table,
    review,
    rows,
    stored,
    without_python,
)
from playwright.sync_api import expect
from slips import check_room, check_sheet, check_slips, tap_twice
from visitor import PHONE

LONG_NAME = "<b>Wolfeschlegelsteinhausen عائشة"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    yield from home_server(tmp_path_factory)


def offers(visitor):
    return visitor.page.get_by_role("region", name="Carry on").get_by_role("link")


def places(visitor):
    return visitor.page.eval_on_selector_all(
        "a, button", "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    )


@pytest.fixture
def player(visit, home):
    """Ann, who has a game with a friend from long ago, and a pad of today."""
    visitor = visit(home, PHONE, has_touch=True)
    table, tickets = new_table(home, "Ann", LONG_NAME)
    pad, ticket = new_pad(home)
    long_ago, now = 1_583_236_800_000, int(time.time() * 1000)
    give(
        visitor,
        tables={table: {**tickets[0], "began": long_ago, "visited": long_ago}},
        pads={pad: {**ticket, "began": now, "visited": now}},
    )
    return visitor


@pytest.mark.same_screens
def test_both_lists_say_who_and_when_with_or_without_answers_and_looking_is_no_visit(player, home):
    page = player.page

    def dates():
        held = stored(player, "tables") | stored(player, "pads")
        return {key: (ticket["began"], ticket["visited"]) for key, ticket in held.items()}

    def check(listed):
        expect(listed).to_contain_text(["Cy and Di", LONG_NAME])
        expect(listed).to_contain_text([re.compile("Today|Yesterday"), "Mar 2020"])

    before = dates()
    player.go("/games")
    check(rows(player))
    page.get_by_role("link", name="Home").click()
    check(offers(player))
    with without_python(player, home):
        check_slips(player, ".resume h2")
        if not home.is_site:
            page.route("**/api/{tables,pads}/**", lambda route: route.abort())
            page.reload()
            expect(page.locator(".resume")).to_contain_text("No connection")
            check_room(player, ".resume-head span")
        check(offers(player))
        page.get_by_role("link", name="Your games").click()
        check(rows(player))
        notice = page.get_by_role("alert").filter(has_text="what your browser last knew")
        expect(notice).to_have_count(0 if home.is_site else 1)
        assert not (home.is_site and re.search("server|connection", page.inner_text(".history"), re.I))
    page.unroute_all()
    expect(notice).to_have_count(0)
    assert dates() == before


def test_late_answers_move_nothing_on_the_first_page(visit, server):
    live, tickets = new_table(server, "Ann", LONG_NAME)
    over, others = new_table(server, "Ann", "Bob")
    finish(server, over, others)
    player, held = visit(server, PHONE), []
    give(player, tables={live: tickets[0], over: others[0], "x" * 22: tickets[0]})
    player.page.route("**/api/tables/**", lambda route: held.append(route))
    player.page.goto(server.url)
    expect(offers(player)).to_have_count(3)
    before = places(player)
    player.page.unroute_all()
    expect(offers(player)).to_contain_text([LONG_NAME, re.compile("Won|Lost"), "No longer on the server"])
    assert places(player) == before
    expect(offers(player).locator(".standing")).to_contain_text(["Hand 1", re.compile(r"(Won|Lost) · \d")])
    assert player.cut_short(".standing") == []
    player.page.reload()
    expect(offers(player)).to_have_count(1)


@pytest.mark.same_screens
def test_forget_says_what_is_lost_and_a_second_tap_forgets_nothing_else(player, home):
    page = player.page
    player.go("/games")
    expect(rows(player)).to_contain_text(["Cy and Di", LONG_NAME])
    opener = rows(player).last.get_by_role("button", name="Forget")
    with without_python(player, home):
        offline = None if home.is_site else page.reload
        check_slips(player, ".entry", ".safekeeping > p:first-child", offline=offline)
        check_sheet(player, opener, ".consequence p")
        check_forgetting(player, opener)


def check_forgetting(player, opener):
    page = player.page
    game, pad = (
        ("It will be deleted", "deleted, with all its hands")
        if player.is_site
        else ("You will give up your seat", "give up the key to this score pad")
    )
    scrolled = page.evaluate("scrollTo(0, document.documentElement.scrollHeight), scrollY")
    opener.click()
    expect(page.get_by_role("dialog")).to_contain_text(f"This game is not over. {game}")
    player.next_frame()
    assert page.evaluate("scrollY") == scrolled, "The page moved behind the dialog."
    player.button("Cancel").click()

    before, tickets = places(player), stored(player, "pads")
    rows(player).first.get_by_role("button", name="Forget").click()
    expect(page.get_by_role("dialog")).to_contain_text(pad)
    tap_twice(player, page.get_by_role("dialog").get_by_role("button", name="Forget"))
    assert (stored(player, "pads"), len(stored(player, "tables"))) == ({}, 1)
    assert places(player) == before
    player.button("Undo").click()
    expect(player.button("Undo")).to_have_count(0)
    assert stored(player, "pads") == tickets


def test_on_the_site_forget_frees_all_and_the_list_is_true_when_either_storage_is_lost(visit, site):
    player = visit(site, PHONE)
    page = player.page
    table, tickets = new_table(site, "Ann", "Bob")
    finish(site, table, tickets)
    pad, ticket = new_pad(site)
    site.api.post(
        f"/pads/{pad}/changes",
        json={"id": "first", "action": "add", "entry": {"tricks": [9, 4]}},
        headers={"Authorization": f"Bearer {ticket['token']}"},
    ).raise_for_status()
    own = review(player, site, f"/tables/{table}/review")
    give(
        player,
        tables={table: {**tickets[0], "began": 2}},
        pads={pad: {**ticket, "began": 1}},
        reviews={own: {"table": table, "seat": 0}},
    )
    player.go("/games")
    expect(page.locator(".given-away")).to_be_visible()
    files = []
    for row in rows(player).all():
        with page.expect_download() as download:
            row.get_by_role("link", name="Download").click()
        files.append(Path(download.value.path()).read_bytes())
    assert (json.loads(files[0])["game"], b"Cy" in files[1]) == ("german", True)

    whole = database(player)
    forget(player, rows(player).first)
    expect(player.button("Undo")).to_be_visible()
    assert [name for name, kept in database(player).items() if kept] == ["padChanges", "pads"]
    assert site.api.get(f"/tables/{table}").status_code == 404
    page.evaluate(FILL_STORAGE)
    player.button("Undo").click()
    expect(rows(player).first).to_contain_text("no room left")
    page.evaluate("freeStorage()")
    player.button("Undo").click()
    expect(page.locator(".given-away")).to_be_visible()
    assert database(player) == whole
    assert site.api.get(f"/tables/{table}").json()["is_over"]

    site.api.post("/reviews", content=files[0]).raise_for_status()
    new_table(site, "Cy", "Di")
    keys = {kind: stored(player, kind) for kind in ("tables", "pads", "reviews")}
    page.evaluate("localStorage.clear()")
    with without_python(player, site):
        expect(rows(player)).to_contain_text([re.compile("Won|Lost"), "Cy and Di"])
        assert {kind: stored(player, kind) for kind in keys} == keys

        expect(page.locator(".leftovers")).to_contain_text("1 review of hands from elsewhere and 1 game")
        check_room(player, ".leftovers p")
        player.button("Clear").click()
        page.get_by_role("dialog").get_by_role("button", name="Clear").click()
        expect(page.locator(".leftovers")).to_have_text("Cleared.")
        assert database(player) == whole

        page.evaluate("new Promise(done => (indexedDB.deleteDatabase('oddtrick').onsuccess = () => done()))")
        page.reload()
        expect(rows(player)).to_contain_text(["No longer in this browser"] * 2)
        page.get_by_role("link", name="Home").click()
        expect(player.button("Play Whist")).to_be_visible()
        expect(offers(player)).to_have_count(0)


def test_a_game_that_was_over_is_taken_to_be_live_when_the_server_cannot_be_asked(visit, server):
    table, tickets = new_table(server, "Ann", "Bob")
    player = visit(server)
    give(player, tables={table: {**tickets[0], "finished": True}})
    player.page.route("**/api/tables/**", lambda route: route.abort())
    player.page.goto(f"{server.url}/games")
    player.button("Forget").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("may still be going on")


def test_a_rematch_is_offered_is_not_counted_unless_played_and_stays_forgotten(visit, home):
    player = visit(home)
    page = player.page
    table, tickets = new_table(home, "Ann", "Bob")
    finish(home, table, tickets)
    give(player, tables={table: tickets[0]})
    player.go(f"/t/{table}")
    expect(page.locator(".result")).to_be_visible()
    player.go("/p/none")
    expect(page.locator(".result")).to_have_count(0)
    headers = {"Authorization": f"Bearer {tickets[1]['token']}"}
    rematch = home.api.post(f"/tables/{table}/rematch", headers=headers).json()["id"]
    player.go("/")
    expect(offers(player)).to_contain_text(["Rematch · With Bob"])
    assert list(stored(player, "tables")) == [table]
    offers(player).click()
    expect(page.locator(".hand button")).to_have_count(13)
    assert page.url.endswith(rematch)

    player.go("/games")
    expect(rows(player)).to_contain_text(["Unfinished", re.compile("Won|Lost")])
    forget(player, rows(player).first)
    expect(player.button("Undo")).to_be_visible()
    player.go(f"/t/{table}")
    expect(page.locator(".result")).to_be_visible()
    with nullcontext() if home.is_site else page.expect_response("**/summary"):
        player.go("/games")
    expect(rows(player)).to_have_count(1)
    page.get_by_role("link", name="Home").click()
    expect(player.button("Play Whist")).to_be_visible()
    expect(offers(player)).to_have_count(0)


def test_a_released_ticket_to_a_rematch_that_a_bot_played_is_not_counted(visit, server):
    table, tickets = new_table(server, "Ann", "Bob")
    finish(server, table, tickets)
    headers = {"Authorization": f"Bearer {tickets[1]['token']}"}
    rematch = server.api.post(f"/tables/{table}/rematch", headers=headers).json()["id"]
    finish(server, rematch, {1: tickets[1]})
    player = visit(server)
    give(player, tables={table: tickets[0], rematch: tickets[0]})
    player.page.goto(f"{server.url}/games")
    expect(rows(player)).to_contain_text(["Played without you", re.compile("Won|Lost")])
    expect(player.page.locator(".records dd")).to_have_text([re.compile("^[01] of 1$")])


def test_damaged_deleted_and_freed_are_told_apart_and_keep_their_keys(visit, server):
    damaged, tickets = new_table(server, "Ann", "Bob")
    other, _ = new_table(server, "Cy", "Di")
    player = visit(server)
    give(player, tables={damaged: tickets[0], "x" * 22: tickets[0], other: tickets[0]})
    refusal = {"detail": "This table is damaged.", "code": "damaged"}
    player.page.route(f"**/api/tables/{damaged}/**", lambda route: route.fulfill(status=500, json=refusal))
    player.page.goto(f"{server.url}/games")
    expect(rows(player)).to_contain_text(["no longer yours", "No longer on the server", "Damaged"])
    expect(player.page.get_by_role("link", name="Resume")).to_have_count(0)
    assert len(stored(player, "tables")) == 3


def test_a_hundred_tickets_are_asked_about_a_few_at_a_time(visit, server):
    player = visit(server)
    page, held = player.page, []
    give(player, tables={f"{number:022}": {"token": "t" * 43, "seat": 0} for number in range(100)})
    page.route("**/api/tables/**", lambda route: held.append(route))
    with page.expect_request("**/api/tables/**"):
        page.goto(f"{server.url}/games")
    expect(rows(player)).to_have_count(100)
    page.wait_for_timeout(300)
    assert 1 <= len(held) <= 4
    page.unroute_all()
    expect(page.get_by_text("No longer on the server")).to_have_count(100)


@pytest.mark.parametrize(
    ("home", "answer", "says"),
    [
        ("server", "true", "has agreed to keep"),
        ("server", "false", "may clear them"),
        ("site", "false", "unless Oddtrick is on your home screen"),
    ],
    indirect=["home"],
)
def test_the_browser_is_asked_to_keep_the_first_key_and_its_answer_or_refusal_is_told(
    visit, home, answer, says
):
    player = visit(home)
    page = player.page
    storage = f"{{ persist: async () => (asked++, {answer}) }}"
    page.add_init_script(
        f"window.asked = 0; Object.defineProperty(navigator, 'storage', {{ value: {storage} }})"
    )
    player.go("/games")
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
    assert page.evaluate("asked") == 0

    def begin_a_game():
        page.get_by_role("link", name="Home").click()
        player.button("Play Whist").click()
        player.await_turn()
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Your games").click()

    begin_a_game()
    expect(page.locator(".safekeeping")).to_contain_text(says)
    assert page.evaluate("asked") == 1

    page.evaluate("() => void (Storage.prototype.setItem = () => { throw new Error('full') })")
    begin_a_game()
    expect(page.locator(".safekeeping")).to_contain_text("full or switched off")
    expect(rows(player)).to_contain_text(["With bots"] * 2)
    if home.is_site:
        with without_python(player, home):
            expect(rows(player)).to_contain_text(["With bots"] * 2)
