"""Each game from the first page to its end, with every phase checked for size and by axe."""

import pytest
from playwright.sync_api import expect
from scheduling import slow_except
from slips import pause_between_taps
from visitor import PHONE

import oddtrick

PHASES = {
    "whist": {"play"},
    "german": {"first-stage", "play"},
    "widow": {"swap", "play"},
    "bid": {"auction", "contract", "discard", "play"},
}


@pytest.mark.parametrize("name", slow_except("bid", PHASES))
@pytest.mark.same_screens
def test_a_whole_game_by_tapping_on_a_phone(visit, home, name):
    player = visit(home, PHONE, has_touch=True)

    def tap(target):
        pause_between_taps(player.page)
        target.tap()

    player.start(oddtrick.VARIANTS[name].title, hands=2)
    phases = set()
    while True:
        phase = player.await_turn()
        if phase not in phases:
            player.check_screen()
            phases.add(phase)
        if phase == "game-over":
            break
        player.act(phase, tap)
    assert phases == PHASES[name] | {"hand-over", "game-over"}

    with player.page.expect_download() as download:
        tap(player.page.get_by_role("link", name="Download the record"))
    game = oddtrick.load(download.value.path())
    assert game.is_over
    totals = [str(score).replace("-", "−") for score in game.scores]
    expect(player.page.locator(".result tfoot td")).to_have_text(totals)
    expect(player.page.locator(".arithmetic small")).to_have_text(list(game.sheet.rows[-1].score.arithmetic))
    expect(player.page.locator(".ending")).to_contain_text("The game was set to last 2 hands.")
    shown = player.page.eval_on_selector_all(".whole-deal img", "all => all.map(card => card.alt)")
    assert len(set(shown)) == len(game.variant.deck(game.rules))


@pytest.mark.slow
def test_one_click_deals_a_game_that_is_played_to_its_target_and_again(visit, home):
    player = visit(home)
    player.start("Whist")
    first = player.table_id
    while (phase := player.await_turn()) != "game-over":
        player.act(phase)
    assert max(home.api.get(f"/tables/{first}").json()["scores"]) >= 5
    expect(player.page.locator(".result h2")).to_contain_text("win the game")
    expect(player.page.locator(".ending")).to_contain_text("it takes 5 to win")
    player.button("Rematch").click()
    expect(player.page.locator(".hand button")).to_have_count(13)
    assert player.table_id != first


def test_a_whole_game_by_keyboard(visit, server):
    player = visit(server)
    page, keys = player.page, player.page.keyboard

    def reach(selector, key="Tab"):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            keys.press(key)
        pytest.fail(f"{key} does not reach {selector}")

    page.goto(server.url)
    expect(player.button("Play Bid Whist")).to_be_visible()
    reach("[aria-label='Play Bid Whist']")
    keys.press("Enter")
    phases = set()
    while (phase := player.await_turn()) != "game-over":
        phases.add(phase)
        expect(page.locator("[data-first]")).to_be_focused()
        if phase == "auction" and page.locator("[data-move$=nt]:enabled").count():
            reach("[data-move$=nt]")
        if phase == "discard":
            for _ in range(6):
                keys.press("ArrowLeft")
                keys.press("Space")
            reach("[data-move=discard]", "Shift+Tab")
        keys.press("Enter")
    assert phases >= PHASES["bid"]
    assert server.api.get(f"/tables/{player.table_id}").json()["is_over"]
