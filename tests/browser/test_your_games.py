"""Your games and Carry on: who played and when, rematches, forgetting, and a server that does not answer."""

import re
import time

import pytest
from kept_games import finish, give, home_server, new_pad, new_table, stored
from playwright.sync_api import expect
from slips import check_room, check_sheet, check_slips, tap_twice
from visitor import PHONE

LONG_NAME = "<b>Wolfeschlegelsteinhausen عائشة"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    yield from home_server(tmp_path_factory)


def rows(visitor):
    return visitor.page.locator(".played-games li")


def offers(visitor):
    return visitor.page.get_by_role("region", name="Carry on").get_by_role("link")


def places(visitor):
    return visitor.page.eval_on_selector_all(
        "a, button", "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    )


def forget(visitor, row):
    row.get_by_role("button", name="Forget").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Forget").click()


@pytest.fixture
def player(visit, server):
    """Ann, who has a game with a friend from long ago, and a pad of today."""
    table, tickets = new_table(server, "Ann", LONG_NAME)
    pad, ticket = new_pad(server)
    long_ago, now = 1_583_236_800_000, int(time.time() * 1000)
    visitor = visit(server, PHONE, has_touch=True)
    give(
        visitor,
        tables={table: {**tickets[0], "began": long_ago, "visited": long_ago}},
        pads={pad: {**ticket, "began": now, "visited": now}},
    )
    return visitor


def test_both_lists_say_who_and_when_with_or_without_the_server_and_looking_is_no_visit(player, server):
    page = player.page

    def dates():
        held = stored(player, "tables") | stored(player, "pads")
        return {key: (ticket["began"], ticket["visited"]) for key, ticket in held.items()}

    def check(listed):
        expect(listed).to_contain_text(["Cy and Di", LONG_NAME])
        expect(listed).to_contain_text([re.compile("Today|Yesterday"), "Mar 2020"])

    before = dates()
    page.goto(server.url)
    check(offers(player))
    check_slips(player, ".resume h2")
    page.route("**/api/{tables,pads}/**", lambda route: route.abort())
    page.reload()
    expect(page.locator(".resume")).to_contain_text("No connection")
    check(offers(player))
    check_room(player, ".resume-head span")
    page.get_by_role("link", name="Your games").click()
    notice = page.get_by_role("alert").filter(has_text="what your browser last knew")
    expect(notice).to_be_visible()
    check(rows(player))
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


def test_forget_says_what_is_lost_and_a_second_tap_forgets_nothing_else(player, server):
    page = player.page
    page.goto(f"{server.url}/games")
    expect(rows(player)).to_contain_text(["Cy and Di", LONG_NAME])
    opener = rows(player).last.get_by_role("button", name="Forget")
    check_slips(player, ".entry", ".safekeeping > p:first-child", offline=page.reload)
    check_sheet(player, opener, ".consequence p")
    opener.click()
    expect(page.get_by_role("dialog")).to_contain_text("This game is not over. You will give up your seat")
    player.button("Cancel").click()

    before, tickets = places(player), stored(player, "pads")
    rows(player).first.get_by_role("button", name="Forget").click()
    expect(page.get_by_role("dialog")).to_contain_text("give up the key to this score pad")
    tap_twice(player, page.get_by_role("dialog").get_by_role("button", name="Forget"))
    assert (stored(player, "pads"), len(stored(player, "tables"))) == ({}, 1)
    assert places(player) == before
    player.button("Undo").click()
    assert stored(player, "pads") == tickets


def test_a_game_that_was_over_is_taken_to_be_live_when_the_server_cannot_be_asked(visit, server):
    table, tickets = new_table(server, "Ann", "Bob")
    player = visit(server)
    give(player, tables={table: {**tickets[0], "finished": True}})
    player.page.route("**/api/tables/**", lambda route: route.abort())
    player.page.goto(f"{server.url}/games")
    player.button("Forget").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("may still be going on")


def test_a_rematch_is_offered_is_not_counted_unless_played_and_stays_forgotten(visit, server):
    table, tickets = new_table(server, "Ann", "Bob")
    finish(server, table, tickets)
    player = visit(server)
    page = player.page
    give(player, tables={table: tickets[0]})
    page.goto(f"{server.url}/t/{table}")
    expect(page.locator(".result")).to_be_visible()
    page.get_by_role("link", name="Home").first.click()
    headers = {"Authorization": f"Bearer {tickets[1]['token']}"}
    rematch = server.api.post(f"/tables/{table}/rematch", headers=headers).json()["id"]
    page.reload()
    expect(offers(player)).to_contain_text(["Rematch · With Bob"])
    assert list(stored(player, "tables")) == [table]
    offers(player).click()
    expect(page.locator(".hand button")).to_have_count(13)
    assert page.url.endswith(rematch)

    page.goto(f"{server.url}/games")
    expect(rows(player)).to_contain_text(["Unfinished", re.compile("Won|Lost")])
    forget(player, rows(player).first)
    page.goto(f"{server.url}/t/{table}")
    expect(page.locator(".result")).to_be_visible()
    with page.expect_response("**/summary"):
        page.goto(f"{server.url}/games")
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
    page.goto(f"{server.url}/games")
    expect(rows(player)).to_have_count(100)
    page.wait_for_timeout(300)
    assert 1 <= len(held) <= 4
    page.unroute_all()
    expect(page.get_by_text("No longer on the server")).to_have_count(100)


@pytest.mark.parametrize(("answer", "says"), [("true", "has agreed to keep"), ("false", "may clear them")])
def test_the_browser_is_asked_to_keep_the_first_key_and_its_answer_is_told(visit, server, answer, says):
    player = visit(server)
    page = player.page
    page.add_init_script(
        f"window.asked = 0; navigator.storage = {{ persist: async () => (asked++, {answer}) }}"
    )
    page.goto(f"{server.url}/games")
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
    assert page.evaluate("asked") == 0
    page.get_by_role("link", name="Home").click()
    player.button("Play Whist").click()
    player.await_turn()
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Your games").click()
    expect(page.locator(".safekeeping")).to_contain_text(says)
    assert page.evaluate("asked") == 1


def test_storage_that_is_refused_is_told(visit, server):
    player = visit(server)
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.start("Whist")
    player.await_turn()
    player.page.get_by_role("link", name="Home").click()
    player.page.get_by_role("link", name="Your games").click()
    expect(player.page.locator(".safekeeping")).to_contain_text("full or switched off")
    expect(rows(player)).to_contain_text(["With bots"])
