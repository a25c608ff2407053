"""Moving between pages: their addresses, titles and scrolling, and the Back button."""

from playouts import whole_game
from playwright.sync_api import expect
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
