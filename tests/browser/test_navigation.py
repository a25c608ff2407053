"""Moving between pages: their addresses, titles and scrolling, and the Back button."""

import re

from playouts import whole_game
from playwright.sync_api import expect
from slips import check_room
from visitor import PHONE

import oddtrick


def review_or_page(home, path):
    """Matches a path's address. On the site a review's comes to carry its hand, so that it opens anywhere."""
    hand = r"(\?hand=[^&]+)?" if home.is_site and path.startswith("/r/") else ""
    return re.compile(f"^{re.escape(home.address(path))}{hand}$")


def test_links_and_back_change_the_address_and_the_title_without_a_reload(visit, home):
    player = visit(home)
    page, loads = player.page, []
    page.on("load", loads.append)
    player.start("Whist")
    player.await_turn()
    table = page.url
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Your games").click()
    expect(page).to_have_url(home.address("/games"))
    expect(page).to_have_title("Your games · Oddtrick")
    page.go_back()
    expect(page).to_have_title("Oddtrick: play whist")
    page.go_back()
    expect(page).to_have_url(table)
    expect(page).to_have_title("Your turn · Whist")
    expect(page.locator("[data-first]")).to_be_focused()
    assert len(loads) == 1


def test_a_link_opens_its_page_afresh_and_at_the_top(visit, home):
    page = visit(home, PHONE).page
    review = home.api.post("/reviews", content=oddtrick.dumps(whole_game("bid", hands=2))).json()["id"]
    page.goto(home.address(f"/r/{review}/1"))
    page.get_by_role("slider", name="Move").fill("5")
    page.get_by_role("link", name="Hand 1").click()  # the same page, which stays as tall as it was
    assert page.evaluate("scrollY") == 0
    page.get_by_role("link", name="Hand 2").click()
    expect(page).to_have_url(review_or_page(home, f"/r/{review}/2"))
    expect(page.get_by_role("slider", name="Move")).to_have_value("0")


def test_a_link_that_is_cut_short_or_has_gained_a_full_stop_leads_somewhere(visit, home):
    player = visit(home, PHONE)
    review = home.api.post("/reviews", content=oddtrick.dumps(whole_game("whist", hands=1))).json()["id"]
    page, first_hand = player.page, f"/r/{review}/1"
    links = {f"/r/{review}{end}": first_hand for end in ("", "/", "/0", "/one", "/1).")} | {
        "/games/": "/games"
    }
    for typed, meant in links.items():
        player.go(typed)
        expect(page).to_have_url(review_or_page(home, meant))
    page.goto(home.address("/t/"))
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    check_room(player, "h1")
    page.get_by_role("link", name="Choose a game").click()
    expect(player.button("Play Whist")).to_be_visible()


def test_a_sheet_that_was_closed_or_left_is_no_step_for_back(visit, home):
    player = visit(home)
    page = player.page
    page.goto(home.address("/games"))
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
    expect(page).to_have_url(home.address("/games"))
