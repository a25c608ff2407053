"""The score pad under a beginner's slips: second taps, reloads, no signal, two tabs and a small phone."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from slips import (
    SCREENS,
    check_offline,
    check_reload,
    check_room,
    check_sheet,
    pause_between_taps,
    tap_twice,
)
from visitor import API, PHONE

LONG_NAMES = ["Bartholomew", "Wilhelmina Okafor", "Konstantinos", "Maximiliano"]
SMALLEST = [screen for screen in SCREENS if screen.width == 320 or any(screen.notch)]


def open_pad(visit, home, game, names, *entries, **rules):
    """Returns the keeper of a pad that has these hands, and a function that reads its stored tricks."""
    keeper = visit(home, PHONE, hurry=False)
    made = home.api.post("/pads", json={"game": game, "names": names, "rules": rules}).json()
    path, headers = f"/pads/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    for number, entry in enumerate(entries):
        change = {"id": str(number), "action": "add", "entry": entry}
        home.api.post(f"{path}/changes", json=change, headers=headers).raise_for_status()
    keeper.store("oddtrick.pads", {made["id"]: {"token": made["token"]}})
    keeper.go(f"/p/{made['id']}")
    expect(keeper.page.locator(".entry")).to_be_visible()
    return keeper, lambda: [hand["entry"]["tricks"] for hand in home.api.get(path).json()["hands"]]


def choose(page, **taps):
    for name, value in taps.items():
        page.check(f"[name={name}][value='{value}']")


def add(page, **taps):
    choose(page, **taps)
    page.get_by_role("button", name="Add the hand").click()


def totals(page):
    return expect(page.locator(".totals li > b"))


def check_enter_moves_on(page, first):
    """Enter visits each text field and then the main button. While composing, it stays put."""
    fields = page.locator("dialog input:not([type=radio], [type=checkbox])").all()
    first.focus()
    for composing in {"isComposing": True}, {"keyCode": 229}:
        first.dispatch_event("keydown", {"key": "Enter", **composing})
    for field in fields:
        expect(field).to_be_focused()
        expect(field).to_have_attribute("enterkeyhint", "next")
        page.keyboard.press("Enter")
    expect(page.locator("dialog .primary")).to_be_focused()


@pytest.mark.same_screens
def test_the_set_up_sheet_has_room_and_keeps_what_was_typed(visit, home):
    keeper = visit(home, PHONE, hurry=False)
    keeper.page.goto(home.url)
    check_sheet(keeper, keeper.button("Score pad"), screens=SMALLEST)
    if not home.is_site:
        keeper.button("Friends: Whist").press("Enter")
        keeper.page.get_by_label("Your name").fill("Ann")
        check_enter_moves_on(keeper.page, keeper.page.get_by_label("Your name"))
        keeper.button("Close").press("Enter")
    keeper.button("Score pad").click()
    keeper.page.get_by_role("radio", name="Widow Whist").check()
    keeper.page.get_by_role("textbox", name="Player 2").fill("Bo")
    check_enter_moves_on(keeper.page, keeper.page.get_by_role("textbox", name="Player 1"))
    check_reload(keeper)
    check_offline(keeper, keeper.button("Begin the pad").click)
    tap_twice(keeper, keeper.button("Begin the pad"))
    expect(keeper.page.locator(".totals bdi")).to_have_text(["Player 1", "Bo", "Player 3"])


@pytest.mark.same_screens
def test_a_second_tap_adds_and_undoes_nothing_and_drafts_are_kept(visit, home):
    keeper, stored = open_pad(visit, home, "widow", LONG_NAMES[:3], {"tricks": [5, 4, 4]})
    page = keeper.page
    choose(page, widow=1, tricks0=3, tricks1=6, tricks2=4)
    tap_twice(keeper, keeper.button("Add the hand"))
    expect(page.get_by_text("Hand 2 is on the sheet. This empty form is for hand 3.")).to_be_visible()
    expect(page.get_by_text("Still to answer")).to_have_count(0)

    pause_between_taps(page)  # the page has scrolled, and a press near the last would be a second tap
    choose(page, widow=2, tricks0=7)
    tap_twice(keeper, keeper.button("Undo"))
    expect(page.get_by_text("You undid hand 2. Redo puts it back.")).to_be_in_viewport()
    assert stored() == [[5, 4, 4]]
    check_room(keeper, ".totals bdi", ".undone", ".sheet td")
    check_reload(keeper)
    keeper.button("Redo").click()
    keeper.button("Correct hand 2").click()
    choose(page, widow=0)
    check_reload(keeper)
    keeper.button("Cancel").click()
    expect(page.locator(".entry label:has(:checked)")).to_have_text(["Konstantinos", "7"])
    page.wait_for_function("() => !history.state?.sheets?.length")
    keeper.button("Correct hand 1").press("Enter")
    expect(keeper.button("Save the correction")).to_be_visible()
    page.go_back()
    expect(page.locator(".entry label:has(:checked)")).to_have_text(["Konstantinos", "7"])
    assert stored() == [[5, 4, 4], [3, 6, 4]]


@pytest.mark.same_screens
def test_an_evening_of_two_games_with_a_watcher_and_a_corrected_name(visit, home):
    keeper, _ = open_pad(visit, home, "bid", LONG_NAMES, {"tricks": [3, 10], "declarer": 0, "bid": "4 nt"})
    # The site's pad is on one device, so it has nobody to share with.
    page, watchers = keeper.page, [] if home.is_site else [visit(home, PHONE, hurry=False)]
    for watcher in watchers:
        watcher.page.goto(page.url.replace("/p/", "/w/"))
    expect(page.get_by_text("fell to −8, and a side loses at −7")).to_be_visible()
    expect(page.locator(".sheet td > span")).to_have_text(["Total −8", "Lost 8", "Total 0"])
    assert page.locator(".sheet td small").first.text_content().endswith("\N{NO-BREAK SPACE}−8")
    check_room(keeper, ".totals h2", ".totals p")
    tap_twice(keeper, keeper.button("Next game"))
    expect(page.get_by_role("heading", name="Hand 1 Wilhelmina Okafor deals")).to_be_visible()
    keeper.button("Undo").click()
    expect(page.get_by_text("You undid the start of game 2.")).to_be_visible()
    totals(page).to_have_text(["−8", "0"])
    keeper.button("Redo").click()
    totals(page).to_have_text(["0", "0"])

    for name in ["Names", "Share"] if watchers else ["Names"]:
        check_sheet(keeper, keeper.button(name), screens=SMALLEST)
    keeper.button("Names").click()
    check_enter_moves_on(page, page.get_by_role("textbox", name="Player 1"))
    page.get_by_role("textbox", name="Player 4").fill(" ")
    keeper.button("Save the names").click()
    expect(page.get_by_text("Give a name")).to_be_visible()
    page.get_by_role("textbox", name="Player 4").fill("Max")
    page.reload()
    expect(page.get_by_role("textbox", name="Player 4")).to_have_value("Max")
    keeper.button("Save the names").click()
    for visitor in keeper, *watchers:
        earlier = visitor.page.get_by_role("region", name="Game 1")
        expect(earlier).to_contain_text("Won by Wilhelmina Okafor & Max.")
        expect(visitor.page.locator(".games-won")).to_have_text(["0 games won", "1 game won"])
        check_room(visitor, ".games-won", ".earlier-game td", screens=SMALLEST)
        assert visitor.axe_violations() == []


def test_hands_entered_offline_wait_in_sight_and_are_sent_from_any_page(visit, server):
    keeper, stored = open_pad(visit, server, "german", ["Ann", "Bo"], {"tricks": [13, 0]}, target=7)
    page = keeper.page
    keeper.context.route("**/changes", lambda route: route.abort())
    keeper.button("Next game").click()
    for tricks in 8, 9, 4:
        add(page, tricks0=tricks)
    keeper.button("Correct waiting hand 2").click()
    choose(page, tricks0=7)
    keeper.button("Save the correction").click()
    page.wait_for_function("() => !history.state?.sheets?.length")
    expect(page.get_by_text("The correction of hand 2: 7 tricks for Ann")).to_be_in_viewport(ratio=1)
    waiting = page.locator("tr[data-waiting=true] small")
    expect(waiting).to_have_text([f"{tricks} tricks for Ann" for tricks in (8, 7, 4)])
    expect(page.get_by_role("heading", name="Hand 4 Ann deals")).to_be_visible()
    check_room(keeper, ".offline", "h1", "tr[data-waiting=true] td", screens=SMALLEST)
    keeper.context.route(API, lambda route: route.abort())
    keeper.button("Export CSV").click()
    expect(page.locator(".waiting-list li").nth(3)).to_have_text("Hand 3: 4 tricks for Ann")
    expect(keeper.button("Print the sheet")).to_be_visible()
    expect(page.get_by_role("link", name="Download it")).to_have_count(0)
    check_room(keeper, ".waiting-list", screens=SMALLEST)
    keeper.context.unroute(API)
    expect(page.get_by_role("link", name="Download it incomplete")).to_be_visible()
    check_room(keeper, ".waiting-list", screens=SMALLEST)
    check_reload(keeper)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it incomplete").click()
    assert "Incomplete: 5 changes" in download.value.path().read_text("utf-8-sig")

    page.goto(server.url)
    other_tab = keeper.context.new_page()
    other_tab.goto(f"{server.url}/games")
    for tab in page, other_tab:
        expect(tab.get_by_text("5 changes waiting to be sent")).to_be_visible()
    check_room(keeper, ".pad-outbox p", screens=SMALLEST)
    sent = []
    keeper.context.on(
        "response", lambda answer: answer.url.endswith("/changes") and sent.append(answer.request.post_data)
    )
    keeper.context.unroute("**/changes")
    for tab in page, other_tab:
        tab.evaluate("dispatchEvent(new Event('online'))")
    for tab in page, other_tab:
        tab.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('padChange'))")
        expect(tab.locator(".pad-outbox")).to_have_count(0)
    # A tab can take the lock just before it hears that the last change has gone, and repeat that one.
    assert len(set(sent)) == 5 and len(sent) <= 6
    assert stored() == [[8, 5], [7, 6], [4, 9]]


def test_a_waiting_hand_that_is_refused_is_shown_and_holds_its_place(visit, shared_server):
    keeper, stored = open_pad(visit, shared_server, "widow", ["Ann", "Bo", "Cy"])
    page, other_tab = keeper.page, keeper.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator(".entry")).to_be_visible()
    keeper.context.route(API, lambda route: route.abort())
    add(page, widow=-1, tricks0=5, tricks1=5, tricks2=5)
    for news in "1 hand kept here", "Hand 1: Nobody took the widow, 5 tricks for Ann, 5 for Bo, 5 for Cy":
        expect(page.get_by_text(news)).to_be_in_viewport(ratio=1)
    expect(other_tab.get_by_text("Waiting to be sent")).to_be_visible()
    add(other_tab, widow=-1, tricks0=4, tricks1=4, tricks2=5)
    expect(page.get_by_text("Waiting to be sent")).to_have_count(2)
    choose(page, widow=2)
    page.get_by_role("link", name="Home").click()
    keeper.context.unroute(API)

    expect(page.locator(".pad-outbox")).to_contain_text("The tricks add up to 15")
    page.get_by_role("link", name="Open the pad").click()
    expect(page.locator("tr[data-waiting=true] i")).to_have_text(
        ["Refused, and not counted", "Waiting to be sent"]
    )
    check_sheet(keeper, keeper.button("Discard it"), screens=SMALLEST)
    add(page, tricks2=3)
    for tab in page, other_tab:
        totals(tab).to_have_text(["3", "3", "2"])
    assert stored() == [[5, 5, 3], [4, 4, 5]]
    expect(page.locator(".entry label:has(:checked)")).to_have_text(["Cy"])
    add(page, tricks0=1, tricks1=1, tricks2=1)
    keeper.button("Discard it").click()
    keeper.button("Discard").press("Enter")
    expect(page.locator(".sheet tbody tr")).to_have_count(2)
    keeper.button("Rules").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("How to play Widow Whist")


def test_a_damaged_pad_says_so_and_keeps_the_hand_that_was_waiting(visit, server, tmp_path):
    keeper, stored = open_pad(visit, server, "german", ["Ann", "Bo"], {"tricks": [8, 5]})

    def execute(statement):
        (file,) = tmp_path.rglob("*.db")
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(statement)

    def store_an_impossible_hand_first(route):
        row = "pad_id, 2, 'bad', replace(data, '[8', '[9'), made_at"
        execute(f"INSERT INTO pad_changes SELECT {row} FROM pad_changes")
        route.continue_()

    choose(keeper.page, tricks0=4)
    keeper.page.route("**/changes", store_an_impossible_hand_first, times=1)
    keeper.button("Add the hand").click()
    expect(keeper.page.locator(".notice")).to_contain_text("This score pad is damaged")
    expect(keeper.page.locator(".waiting-list")).to_have_text("Hand 2: 4 tricks for Ann")
    check_room(keeper, ".waiting-list", screens=SMALLEST)
    execute("DELETE FROM pad_changes WHERE version = 2")
    keeper.button("Try again").click()
    keeper.button("Add the hand").press("Enter")
    totals(keeper.page).to_have_text(["2", "3"])
    assert stored() == [[8, 5], [4, 9]]
