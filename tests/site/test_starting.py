"""The static site before Python has loaded: its progress, a kept tap, and a download that fails."""

from playwright.sync_api import expect
from slips import check_room, pause_between_taps

SMALL = (360, 560)
PLACES = "all => all.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight])"
STORED = """() => new Promise(done => {
    const opening = indexedDB.open('oddtrick');
    opening.onsuccess = () => {
        const all = opening.result.transaction(['tables', 'pads']);
        const counts = ['tables', 'pads'].map(name => all.objectStore(name).count());
        all.oncomplete = () => (opening.result.close(), done(counts.map(count => count.result)));
    };
})"""


def places(page):
    return page.eval_on_selector_all(".page :is(button, a)", PLACES)


def test_the_last_tap_is_kept_through_a_failed_download_and_begins_one_game(site, visit):
    player = visit(site, SMALL, hurry=False)
    page, kept = player.page, player.page.locator("[aria-busy=true]")
    with site.failing("*/interpreter-*"):
        with site.holding("*/interpreter-*"):
            player.open_first_page()
            expect(page.get_by_label("Downloaded")).to_be_visible()
            player.button("Rules: Whist").click()
            expect(page.locator(".guide")).to_contain_text("trump")
            page.go_back()
            before = places(page)
            for name in ("Play Whist", "Play Bid Whist", "Play Widow Whist", "Play Widow Whist"):
                pause_between_taps(page)
                player.button(name).click()
                expect(kept).to_have_attribute("aria-label", name)
            expect(kept).to_contain_text("Begins when ready")
            assert places(page) == before
        expect(page.get_by_role("alert").filter(has_text="download failed")).to_be_visible()
        assert places(page) == before
        check_room(player, ".device-message p")
        assert not player.axe_violations()
    expect(kept).to_have_attribute("aria-label", "Play Widow Whist")
    player.button("Try again").click()
    expect(page.locator(".bar h1")).to_have_text("Widow Whist")
    player.await_turn()
    assert page.evaluate(STORED) == [1, 0]

    hand = player.hand
    with site.failing("*/interpreter-*"):
        with site.holding("*/interpreter-*"):
            page.route("**/*.bin", lambda route: route.continue_())  # which turns the browser's cache off
            page.reload()
            expect(page.get_by_label("Downloaded")).to_be_visible()
        expect(player.button("Try again")).to_be_visible()
        check_room(player, ".notice .device-message p")
    player.button("Try again").click()
    player.await_turn()
    assert player.hand == hand


def test_going_elsewhere_drops_a_kept_tap(site, visit):
    player = visit(site, SMALL, hurry=False)
    page, kept = player.page, player.page.locator("[aria-busy=true]")
    with site.holding("*/interpreter-*"):
        player.open_first_page()
        player.button("Options: Whist").click()
        player.button("Deal").click()
        expect(kept).to_have_count(1)
        page.go_back()
        expect(kept).to_have_count(0)
        player.learn("Whist")
        expect(kept).to_have_count(1)
        player.open_first_page()
        expect(kept).to_have_count(0)
        player.button("Play Whist").click()
        expect(kept).to_have_count(1)
        page.get_by_role("link", name="Your games").click()
        expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    player.services_worker()
    page.go_back()
    expect(page.locator("[data-device=ready]")).to_be_visible()
    assert page.evaluate(STORED) == [0, 0]


def test_a_kept_tap_waits_for_the_rules_to_be_read_and_follows_options_chosen_meanwhile(site, visit):
    player = visit(site, SMALL, hurry=False)
    page = player.page
    with site.holding("*/interpreter-*"):
        player.open_first_page()
        player.button("Play Bid Whist").press("Enter")
        player.button("Rules: Bid Whist").press("Enter")
        player.button("Close").press("Enter")
        player.button("Options: Bid Whist").press("Enter")
        player.button("Club rules").press("Enter")
    expect(page.locator("[data-device=ready]")).to_be_attached()
    expect(player.button("Deal")).to_be_visible()
    assert page.evaluate(STORED) == [0, 0]
    player.button("Close").press("Enter")
    player.await_turn()
    assert player.call("get_state", player.table_id)["view"]["rules"]["min_bid"] == 4
    assert page.evaluate(STORED) == [1, 0]
    page.go_back()
    expect(player.button("Play Whist")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_pad_is_set_up_while_python_loads_and_its_dialog_tells_of_a_failure(site, visit):
    player = visit(site, SMALL, hurry=False)
    page = player.page
    with site.failing("*/interpreter-*"):
        with site.holding("*/interpreter-*"):
            player.open_first_page()
            player.button("Score pad").click()
            player.button("Begin the pad").click()
            page.locator("dialog input[type=text], dialog input:not([type])").first.fill("Ann")
        expect(page.get_by_role("dialog")).to_contain_text("download failed")
        check_room(player, "dialog .device-message p")
    player.button("Try again").click()
    expect(page.locator(".totals")).to_contain_text("Ann")
    expect(player.button("Share")).to_have_count(0)
    assert page.evaluate(STORED) == [0, 1]
