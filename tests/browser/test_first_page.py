from playwright.sync_api import expect
from visitor import PHONE

import oddtrick


def test_every_screen_before_the_table_is_accessible(visit, home):
    player = visit(home)
    player.page.goto(home.url)
    expect(player.page.locator(".game h2")).to_have_text([game.title for game in oddtrick.VARIANTS.values()])
    player.check_screen()
    rules = [f"Rules: {game.title}" for game in oddtrick.VARIANTS.values()]
    for name in ("Settings", "Options: Bid Whist", "Friends: Whist", *rules):
        player.button(name).click()
        content = "p" if home.is_site and name.startswith("Friends") else "label, .guide p"
        expect(player.page.locator("dialog").locator(content).first).to_be_visible()
        player.check_screen([PHONE])
        player.page.keyboard.press("Escape")
        expect(player.button(name)).to_be_focused()
    # The closed sheet leaves the history by going back, which would stop a visit.
    player.page.wait_for_function("() => !history.state?.sheets?.length")
    player.go("/t/nowhere")
    missing = "This table is not on this device" if home.is_site else "There is no such table"
    expect(player.page.locator("h1")).to_have_text(missing)
    player.check_screen([PHONE])


def test_the_whole_deck_is_fetched_before_any_card_is_dealt(visit, server):
    player = visit(server, cards_ahead=True)
    player.open_first_page()
    fetched = """() => new Set(performance.getEntriesByType("resource")
        .flatMap(({ name }) => name.match(/\\/([2-9TJQKA][SHDC])-.*svg$/)?.[1] ?? [])).size"""
    player.page.wait_for_function(f"() => ({fetched})() >= 52")
    assert player.page.evaluate(fetched) == 52


def test_club_rules_and_the_bot_level_are_remembered_and_shown_at_the_table(visit, home):
    player = visit(home)
    player.page.goto(home.url)
    player.button("Options: Bid Whist").click()
    player.button("Club rules").click()
    player.page.get_by_label("Easy").check()
    player.button("Close").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.start("Bid Whist")
    expect(player.page.locator(".house-rules")).to_have_text(
        "Minimum bid: 4 · Low beats high: yes · The kitty: shown in trump contracts"
    )
    state = home.api.get(f"/tables/{player.table_id}").json()
    assert [seat["kind"] for seat in state["seats"]] == ["human", "easy", "easy", "easy"]


def test_every_house_rule_has_a_control_and_its_help(visit, home):
    player = visit(home)
    player.page.goto(home.url)
    for game in oddtrick.VARIANTS.values():
        player.button(f"Options: {game.title}").click()
        for rule in game.house_rules:
            expect(player.page.locator(f"label:has([name={rule.name}])")).to_contain_text(rule.help)
        player.button("Close").click()


def test_an_unfinished_game_is_offered_again(visit, home):
    player = visit(home)
    player.start("Widow Whist")
    player.await_turn()
    hand = player.hand
    player.page.get_by_role("link", name="Home").click()
    offer = player.page.locator(".resume").get_by_role("link", name="Widow Whist")
    expect(offer).to_be_visible()
    player.check_screen([PHONE])
    offer.click()
    player.await_turn()
    assert player.hand == hand


def test_a_loopback_server_says_how_to_share_and_offers_no_link(visit, server):
    host = visit(server)
    host.page.goto(server.url)
    host.button("Friends: Whist").click()
    host.page.get_by_label("Your name").fill("Ann")
    host.button("Make the table").click()
    expect(host.page.locator(".lobby")).to_contain_text("oddtrick --share")
    expect(host.page.locator(".lobby")).to_contain_text("--public-url")
    expect(host.page.locator(".qr, .copy")).to_have_count(0)
    host.check_screen([PHONE])
