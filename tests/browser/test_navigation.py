"""Moving between pages: their addresses, titles and scrolling, and the Back button."""

from playouts import whole_game
from playwright.sync_api import expect
from slips import check_room
from visitor import PHONE

import oddtrick


def test_links_and_back_change_the_address_and_the_title_without_a_reload(visit, server):
    player = visit(server)
    page, loads = player.page, []
    page.on("load", loads.append)
    player.start("Whist")
    player.await_turn()
    table = page.url
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Your games").click()
    expect(page).to_have_url(f"{server.url}/games")
    expect(page).to_have_title("Your games · Oddtrick")
    page.go_back()
    expect(page).to_have_title("Oddtrick: play whist")
    page.go_back()
    expect(page).to_have_url(table)
    expect(page).to_have_title("Your turn · Whist")
    expect(page.locator("[data-first]")).to_be_focused()
    assert len(loads) == 1


def test_a_link_opens_its_page_afresh_and_at_the_top(visit, server):
    review = server.api.post("/reviews", content=oddtrick.dumps(whole_game("bid", hands=2))).json()["id"]
    page = visit(server, PHONE).page
    page.goto(f"{server.url}/r/{review}/1")
    page.get_by_role("slider", name="Move").fill("5")
    page.get_by_role("link", name="Hand 1").click()  # the same page, which stays as tall as it was
    assert page.evaluate("scrollY") == 0
    page.get_by_role("link", name="Hand 2").click()
    expect(page).to_have_url(f"{server.url}/r/{review}/2")
    expect(page.get_by_role("slider", name="Move")).to_have_value("0")


def test_a_link_that_is_cut_short_or_has_gained_a_full_stop_leads_somewhere(visit, server):
    review = server.api.post("/reviews", content=oddtrick.dumps(whole_game("whist", hands=1))).json()["id"]
    player = visit(server, PHONE)
    page, first_hand = player.page, f"/r/{review}/1"
    links = {f"/r/{review}{end}": first_hand for end in ("", "/", "/0", "/one", "/1).")} | {
        "/games/": "/games"
    }
    for typed, meant in links.items():
        page.goto(server.url + typed)
        expect(page).to_have_url(server.url + meant)
    page.goto(f"{server.url}/t/")
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    check_room(player, "h1")
    page.get_by_role("link", name="Choose a game").click()
    expect(player.button("Play Whist")).to_be_visible()


def test_a_sheet_that_was_closed_or_left_is_no_step_for_back(visit, server):
    player = visit(server)
    page = player.page
    page.goto(f"{server.url}/games")
    page.get_by_role("link", name="Home").click()
    rules = player.button("Rules: Whist")
    for close in player.button("Close").click, lambda: page.keyboard.press("Escape"), page.go_back:
        rules.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(rules).to_be_focused()
    player.button("Options: Whist").click()
    player.button("Deal").click()
    player.await_turn()
    page.go_back()
    expect(rules).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(f"{server.url}/games")
