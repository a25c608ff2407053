import pytest
from playwright.sync_api import expect
from scheduling import slow_except
from slips import pause_between_taps
from visitor import DESKTOP, PHONE, SIDEWAYS

NAMES = ("Ann", "Bob", "=1+1", "<b>Di</b>")

# By game: house rules, each hand's taps, a correction to the first, and the totals before and after it.
EVENINGS = {
    "Whist": (
        {"honours": "classic"},
        [{"tricks0": 7, "honours": 2}, {"tricks0": 5, "honours": 3}, {"tricks0": 8, "honours": 2}],
        {"tricks0": 6},
        (["5", "2"], ["4", "3"]),
    ),
    "Two-player Whist": (
        {},
        [{"tricks0": 11}, {"tricks0": 4}, {"tricks0": 12}, {"tricks0": 10}],
        {"tricks0": 13},
        (["15", "3"], ["17", "3"]),
    ),
    "Widow Whist": (
        {},
        [
            {"widow": -1, "tricks0": 3, "tricks1": 9, "tricks2": 1},
            {"widow": 1, "tricks0": 0, "tricks1": 13, "tricks2": 0},
        ],
        {"widow": 2},
        (["−3", "15", "−5"], ["−3", "15", "−6"]),
    ),
    "Bid Whist": (
        {},
        [
            {"declarer": 1, "level": 4, "kind": 1, "books": 9},
            {"declarer": 0, "level": 3, "kind": 2, "books": 10},
        ],
        {"kind": 2},
        (["8", "−4"], ["0", "−8"]),
    ),
}


def begin(visitor, title, **rules):
    visitor.page.goto(visitor.url)
    visitor.button("Score pad").click()
    pause_between_taps(visitor.page)
    visitor.page.get_by_role("radio", name=title, exact=True).check()
    for field, name in zip(visitor.page.locator(".player input").all(), NAMES, strict=False):
        field.fill(name)
    for name, value in rules.items():
        visitor.page.select_option(f"[name={name}]", value)
    visitor.button("Begin the pad").click()
    expect(visitor.page.locator(".entry")).to_be_visible()
    return visitor


def enter(visitor, taps, button="Add the hand"):
    for name, value in taps.items():
        visitor.page.check(f"[name={name}][value='{value}']")
    visitor.button(button).click()


def totals(visitor):
    return expect(visitor.page.locator(".totals li > b"))


@pytest.mark.parametrize("title", slow_except("Bid Whist", EVENINGS))
@pytest.mark.same_screens
def test_a_whole_evening_with_a_correction_and_a_reload(visit, home, title):
    rules, hands, correction, (before, after) = EVENINGS[title]
    keeper = begin(visit(home, PHONE, hurry=False), title, **rules)
    cut_short = "all => all.filter(name => name.scrollWidth > name.clientWidth).map(name => name.textContent)"
    assert keeper.page.locator(".chips bdi").evaluate_all(cut_short) == []
    keeper.resize(*SIDEWAYS)
    assert len({side.bounding_box()["y"] for side in keeper.page.locator(".totals li").all()}) == 1
    keeper.resize(*PHONE)
    for number, taps in enumerate(hands, 1):
        enter(keeper, taps)
        expect(keeper.button(f"Correct hand {number}")).to_be_visible()
    totals(keeper).to_have_text(before)
    expect(keeper.page.get_by_role("heading", name="Won by")).to_be_visible()
    keeper.button("Correct hand 1").click()
    keeper.check_screen((PHONE, SIDEWAYS, DESKTOP) if title == "Bid Whist" else (PHONE,))
    enter(keeper, correction, "Save the correction")
    totals(keeper).to_have_text(after)
    keeper.page.reload()
    totals(keeper).to_have_text(after)
    keeper.button("Undo").click()
    totals(keeper).to_have_text(before)


def test_an_impossible_hand_is_refused_and_what_was_tapped_stays(visit, home):
    keeper = begin(visit(home, PHONE, hurry=False), "Widow Whist")
    enter(keeper, {"tricks0": 5, "tricks1": 5, "tricks2": 5})
    expect(keeper.page.get_by_text("Still to answer: Who took the widow.")).to_be_visible()
    enter(keeper, {"widow": 0})
    expect(keeper.page.get_by_text("The tricks add up to 15")).to_be_visible()
    enter(keeper, {"tricks2": 3})
    totals(keeper).to_have_text(["1", "2", "0"])


def test_a_hand_that_is_refused_after_a_reload_comes_back_to_the_form(visit, server):
    keeper = begin(visit(server, hurry=False), "Widow Whist")
    keeper.page.route("**/changes", lambda route: route.abort())
    enter(keeper, {"widow": -1, "tricks0": 5, "tricks1": 5, "tricks2": 5})
    expect(keeper.page.get_by_text("1 hand kept here")).to_be_visible()
    pad = keeper.page.url
    keeper.page.goto(server.url)
    keeper.page.unroute("**/changes")
    keeper.page.goto(pad)
    expect(keeper.page.get_by_text("The tricks add up to 15")).to_be_visible()
    enter(keeper, {"tricks2": 3})
    totals(keeper).to_have_text(["2", "2", "0"])


def test_the_sheet_is_exported_for_a_spreadsheet(visit, home):
    keeper = begin(visit(home, hurry=False), "Whist")
    enter(keeper, {"tricks0": 8})
    totals(keeper).to_have_text(["2", "0"])
    with keeper.page.expect_download() as download:
        keeper.page.get_by_role("link", name="Export CSV").click()
    assert download.value.suggested_filename == "oddtrick-whist-score.csv"
    assert "8 tricks: 8 − 6 = 2" in download.value.path().read_text("utf-8-sig")


def test_hands_entered_offline_are_sent_once_and_a_watcher_sees_them(visit, shared_server):
    keeper, watcher = begin(visit(shared_server, hurry=False), "Whist"), visit(shared_server, hurry=False)
    keeper.button("Share").click()
    watcher.page.goto(keeper.page.get_by_label("Link to this pad").input_value())
    keeper.button("Close").click()
    totals(watcher).to_have_text(["0", "0"])
    assert watcher.page.locator("form").count() == 0

    def lose_the_answer(route):
        shared_server.api.post(
            route.request.url.split("/api")[1], content=route.request.post_data, headers=route.request.headers
        )
        route.abort()

    keeper.page.route("**/changes", lose_the_answer)
    enter(keeper, {"tricks0": 8})
    enter(keeper, {"tricks0": 6})
    expect(keeper.page.get_by_text("2 hands kept here")).to_be_visible()
    totals(watcher).to_have_text(["2", "0"])
    keeper.page.unroute("**/changes")
    keeper.page.reload()
    for visitor in keeper, watcher:
        totals(visitor).to_have_text(["2", "1"])
    keeper.page.emulate_media(media="print")
    expect(keeper.page.locator(".entry")).to_be_hidden()
    expect(keeper.page.locator(".sheet")).to_contain_text("8 tricks: 8 − 6 = 2")


@pytest.mark.same_screens
def test_your_games_lists_this_browsers_alone(visit, home):
    player = begin(visit(home, PHONE), "Bid Whist")
    page = player.page
    player.learn("Widow Whist")
    player.await_turn()
    player.open_first_page()
    player.button("Play Whist").click()  # unfinished, so that Whist has no record to show
    player.await_turn()
    player.open_first_page()
    player.button("Options: Widow Whist").click()
    page.get_by_role("radio", name="Easy").check()
    page.fill("[name=hands]", "1")
    player.button("Deal").click()
    while (phase := player.await_turn()) != "game-over":
        player.act(phase)
    player.button("Review this hand").click()
    expect(page.locator(".swing .line").first).to_be_attached()
    expect(page.locator("progress")).to_have_count(0)

    player.go("/games")
    games = page.locator(".played-games li")
    expect(games).to_contain_text(["against easy", "Unfinished", "lesson", "score pad"])
    expect(page.locator(".records dt")).to_have_text(["Won against easy", "Practice, counted apart"])
    expect(page.locator(".given-away span")).to_have_count(1)
    player.check_screen()
    games.last.get_by_role("button", name="Forget").click()
    page.get_by_role("dialog").get_by_role("button", name="Forget").click()
    expect(player.button("Undo")).to_be_visible()
    page.reload()
    expect(games).to_have_count(3)
    games.last.get_by_role("link", name="Resume").click()
    expect(page.locator(".title")).to_contain_text("Lesson")

    stranger = visit(home)
    stranger.go("/games")
    expect(stranger.page.get_by_text("Nothing yet.")).to_be_visible()
