"""The static site when its device lets it down, and when two tabs or a closed one could lose a move."""

import re
from contextlib import contextmanager

from kept_games import HOLD_WRITES
from playouts import whole_game
from playwright.sync_api import expect
from slips import check_room, pause_between_taps

from oddtrick.rules import dumps

SMALL = (360, 560)
NOT_ON_A_DEVICE = re.compile(r"server|connection|offline|\bsent\b", re.IGNORECASE)
DENY = "() => { throw new DOMException('Denied.', 'SecurityError'); }"
# Chromium goes by the room that it last saw, until something is too large for that.
OVERFILL = """() => new Promise(refused => {
    const opening = indexedDB.open('oddtrick');
    opening.onsuccess = () => {
        const writing = opening.result.transaction('findings', 'readwrite');
        writing.objectStore('findings').put(new Blob([new Uint8Array(2_000_000)]), 'ballast');
        writing.onabort = () => (opening.result.close(), refused());
    };
})"""


def legal_cards(page):
    return page.locator("[data-legal=true]")


def card(page, name):
    return page.locator(f".hand [data-card='{name}']")


def play_a_card(player):
    """Taps a card, and returns it with no wait."""
    player.await_turn()
    name = legal_cards(player.page).last.get_attribute("data-card")
    card(player.page, name).click()
    return name


def notice(page):
    return page.get_by_role("complementary", name="This device")


def begin_pad(player):
    player.open_first_page()
    player.button("Score pad").click()
    player.button("Begin the pad").click()
    expect(player.button("Add the hand")).to_be_visible()


def choose_tricks(page, tricks):
    pause_between_taps(page)
    page.locator(f"label:has([name=tricks0][value='{tricks}'])").click()


@contextmanager
def before_the_worker(player, script):
    """Runs a script first in each new services worker, to stand for a browser that denies it things."""

    def prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{script};\n{response.text()}")

    player.context.route("**/services.worker*.js", prefix)
    yield
    player.context.unroute("**/services.worker*.js", prefix)


def test_a_browser_that_refuses_storage_can_play_without_saving(site, visit):
    player = visit(site, SMALL, hurry=False)
    page = player.page
    for name in ("localStorage", "sessionStorage"):
        page.add_init_script(f"Object.defineProperty(window, '{name}', {{get: {DENY}}})")
    page.add_init_script(f"IDBFactory.prototype.open = {DENY}")
    with before_the_worker(
        player, "WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())"
    ):
        player.open_first_page()
        expect(notice(page)).to_contain_text("cannot run the games")
    player.faults.clear()  # the worker logs why
    with before_the_worker(player, f"IDBFactory.prototype.open = {DENY}"):
        player.button("Try again").click()
        expect(notice(page)).to_contain_text("does not let Oddtrick save games")
        player.button("Play Whist").click()
        check_room(player, ".device-message p")
        player.button("Play without saving").click()
        player.await_turn()
    expect(notice(page)).to_contain_text("not being saved")
    check_room(player, ".device-message p", ".hand", ".prompt")
    player.button("Dismiss").click()
    expect(card(page, play_a_card(player))).to_have_count(0)
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".loading")).to_have_text("Not saving games")


def test_full_storage_shows_nothing_as_made_until_there_is_room(site, visit):
    player = visit(site, SMALL, hurry=False)
    page = player.page
    session, origin = player.context.new_cdp_session(page), {"origin": f"http://127.0.0.1:{site.port}"}
    session.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1_000_000})
    begin_pad(player)
    pad = page.url
    pause_between_taps(page)  # Play is about to stand where Begin the pad was
    player.start("Whist")
    player.await_turn()
    table = page.url
    session.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    page.evaluate(OVERFILL)

    played = play_a_card(player)
    expect(notice(page)).to_contain_text("no room left")
    expect(page.locator(".prompt")).to_contain_text("Your move is not made yet")
    expect(card(page, played)).to_be_visible()
    check_room(player, ".device-message p", ".hand", ".prompt")
    page.get_by_role("link", name="Make room").click()
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()

    page.goto(pad)
    choose_tricks(page, 9)
    player.button("Add the hand").click()
    expect(page.locator(".offline")).to_contain_text("1 hand kept here, to be saved")
    expect(page.locator(".running-total")).to_have_count(0)
    expect(page.locator("body")).not_to_contain_text(NOT_ON_A_DEVICE)
    check_room(player, ".device-message p")

    session.send("Storage.overrideQuotaForOrigin", origin)
    expect(page.locator(".running-total b")).to_have_text(["3", "0"])
    expect(notice(page)).to_have_count(0)
    page.goto(table)
    expect(card(page, play_a_card(player))).to_have_count(0)


def test_a_worker_that_dies_is_replaced_and_newer_storage_asks_for_a_reload(site, visit):
    player = visit(site, SMALL, hurry=False)
    page = player.page
    page.add_init_script("performance.now = () => 0")  # however slow the machine, a second death comes soon
    player.start("Whist")
    player.await_turn()
    hand = player.hand
    player.services_worker().evaluate("setTimeout(close)")
    expect(notice(page)).to_contain_text("Nothing was lost")
    assert player.hand == hand
    player._services = None
    player.services_worker().evaluate("setTimeout(close)")
    expect(notice(page)).to_contain_text("has stopped")
    played = legal_cards(page).last.get_attribute("data-card")
    card(page, played).press("Enter")
    player.next_frame()
    expect(card(page, played)).to_be_visible()
    player.button("Try again").press("Enter")
    expect(card(page, played)).to_have_count(0)

    player.await_turn()
    page.evaluate("new Promise(done => (indexedDB.open('oddtrick', 1000).onsuccess = done))")
    legal_cards(page).last.press("Enter")
    expect(notice(page)).to_contain_text("newer version")
    assert len(player.hand) == 12
    with page.expect_event("load"):
        player.button("Reload").press("Enter")


def test_two_tabs_never_fork_and_a_closed_one_loses_nothing(site, visit):
    player = visit(site, SMALL)
    first, second = player.page, player.context.new_page()
    player.start("Two-player Whist")
    player.await_turn()
    while legal_cards(first).count() < 2:
        expect(card(first, play_a_card(player))).to_have_count(0)
        player.await_turn()
    second.goto(first.url)
    ours = legal_cards(first).first.get_attribute("data-card")
    theirs = legal_cards(second).last.get_attribute("data-card")
    first.evaluate(HOLD_WRITES, "tableChanges")
    card(first, ours).press("Enter")
    card(second, theirs).press("Enter")
    for page, name in ((first, ours), (second, theirs)):
        expect(legal_cards(page)).to_have_count(0)
        expect(card(page, name)).to_be_visible()
    first.evaluate("window.isHeld = false")
    for page in (first, second):
        expect(card(page, ours).or_(card(page, theirs))).to_have_count(1)
    player.await_turn()
    expect(legal_cards(second).first).to_be_visible()
    assert second.locator(".hand").aria_snapshot() == first.locator(".hand").aria_snapshot()
    table = first.url

    begin_pad(player)
    second.goto(first.url)
    for page, tricks in ((first, 7), (second, 8)):
        choose_tricks(page, tricks)
        page.get_by_role("button", name="Add the hand").click()
    for page in (first, second):
        expect(page.locator(".running-total b")).to_have_text(["1", "0", "3", "0"])
    pad = first.url.rsplit("/", 1)[1]
    version = player.call("get_pad", pad)["version"]
    # Both tabs undo the same version, and only one may.
    first.evaluate(HOLD_WRITES, "padChanges")
    for page in (first, second):
        page.get_by_role("button", name="Undo").press("Enter")
    first.evaluate("window.isHeld = false")
    for page in (first, second):
        expect(page.get_by_role("button", name="Redo")).to_be_enabled()
        expect(page.locator(".running-total b")).to_have_text(["1", "0"])
    assert player.call("get_pad", pad)["version"] == version + 1

    second.goto(table)
    played = legal_cards(second).last.get_attribute("data-card")
    card(second, played).press("Enter")
    card(second, played).wait_for(state="detached")
    second.close()
    first.goto(table)
    player.await_turn()
    assert played not in player.hand


def test_a_review_under_way_does_not_hold_up_a_game(site, visit):
    player = visit(site, SMALL)
    page = player.page
    review = player.call("review_record", list(dumps(whole_game("whist", hands=1)).encode()))["id"]
    # The reviews' worker is kept busy from its first line, as by a hand that takes for ever to solve.
    player.context.route(
        "**/review.worker*.js", lambda route: route.fulfill(content_type="text/javascript", body="for (;;);")
    )
    player.go(f"/r/{review}/1")
    expect(page.get_by_label("Moves judged")).to_be_visible()
    player.start("Whist")
    for _ in range(3):
        expect(card(page, play_a_card(player))).to_have_count(0)
    assert len(page.workers) == 2
    assert not player.call("get_review", review, 0)["is_done"]
