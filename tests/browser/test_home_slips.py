"""The first page and the review, under a beginner's slips."""

import time

import pytest
from playouts import whole_game
from playwright.sync_api import expect
from slips import STOP_TIME, check_slips, pause_between_taps
from visitor import PHONE

import oddtrick


def test_the_first_page_bears_every_slip(visit, home):
    player = visit(home, PHONE, has_touch=True)
    player.page.goto(home.url)
    play = player.button("Play Bid Whist")
    expect(play).to_be_visible()
    check_slips(player, "h1", ".about", sheets=[player.button("Settings")], offline=play.click, tap=play)
    player.await_turn()
    assert len(player.page.evaluate("JSON.parse(localStorage['oddtrick.tables'])")) == 1


@pytest.mark.same_screens
def test_a_review_bears_every_slip_and_keeps_its_place(visit, home):
    player = visit(home, PHONE)
    review = home.api.post("/reviews", content=oddtrick.dumps(whole_game("bid", hands=2))).json()["id"]
    page = player.page
    page.goto(home.address(f"/r/{review}/1"))
    slider = page.get_by_role("slider", name="Move")
    slider.fill("20")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    try_it = page.get_by_role("button", name="Try it from here")
    check_slips(
        player, ".steps h2", ".verdict", sheets=[player.button("Share")], offline=try_it.click, tap=try_it
    )
    page.wait_for_url("**/t/*")
    page.go_back()
    expect(slider).to_have_value("20")


def test_a_second_tap_that_a_busy_phone_hears_of_late_still_does_nothing(visit, server):
    player = visit(server, PHONE, hurry=False, has_touch=True)
    page = player.page
    page.goto(server.url)
    box = player.button("Settings").bounding_box()
    finger = {"x": box["x"] + 30, "y": box["y"] + 4}  # the sheet's backdrop or Close comes under it
    screen = player.context.new_cdp_session(page)

    def tap(at):
        for kind, points in ("touchStart", [finger]), ("touchEnd", []):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})
        player.next_frame()

    tap(first := time.time())
    expect(page.get_by_role("dialog")).to_be_visible()
    pause_between_taps(page)
    tap(first + 0.3)
    page.wait_for_timeout(200)
    expect(page.get_by_role("dialog")).to_be_visible(timeout=1)
    tap(time.time())
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_tap_that_comes_just_as_a_slow_answer_changes_the_screen_does_nothing(visit, server):
    player = visit(server, PHONE, hurry=False)
    page, held = player.page, []
    page.goto(server.url)
    play = player.button("Play Whist")
    box = play.bounding_box()
    spot = box["x"] + 50, box["y"] + 20
    page.route("**/api/tables", lambda route: held.append(route))
    page.mouse.click(*spot)
    pause_between_taps(page)
    page.evaluate(STOP_TIME)
    page.evaluate("window.taps = 0; document.addEventListener('click', () => taps++)")
    held[0].continue_()
    expect(play).to_have_count(0)
    page.mouse.click(*spot)
    assert page.evaluate("taps") == 0
    page.evaluate("resumeTime()")
    page.mouse.click(*spot)
    assert page.evaluate("taps") == 1
