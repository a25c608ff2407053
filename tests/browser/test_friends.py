"""Several browsers at one table, over plain HTTP."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE

AWKWARD_NAME = "<img src=x> عائشة " + "W" * 22


@pytest.fixture
def friends(visit, shared_server):
    """A host and a guest, partners in one hand of Whist against two bots."""
    host, guest = visit(shared_server), visit(shared_server, PHONE)
    host.page.goto(shared_server.url)
    assert not host.page.evaluate("isSecureContext")
    host.button("Friends: Whist").click()
    host.page.get_by_label("Your name").fill("Ann")
    host.page.fill("[name=hands]", "1")
    host.button("Make the table").click()
    guest.page.goto(host.page.get_by_label("Link to this table").input_value())
    guest.page.get_by_label("Your name").fill(AWKWARD_NAME)
    return host, guest


def begin(host, guest):
    guest.button("Sit here: seat 3").click()
    expect(host.page.locator(".seat-list")).to_contain_text(AWKWARD_NAME)
    host.button("Fill with bots").click()
    host.button("Start the game").click()
    for player in (host, guest):
        expect(player.page.locator(".hand button")).to_have_count(13)


def play_cards(count, *players):
    for _ in range(3000):
        for player in players:
            if count and player.page.locator("[data-legal=true]").count():
                with player.page.expect_response("**/moves"):
                    player.act("play")
                count -= 1
        if not count:
            return
        players[0].page.wait_for_timeout(10)
    pytest.fail("The table is stuck.")


def test_the_link_can_be_copied_and_scanned(friends):
    host, guest = friends
    host.resize(*PHONE)
    expect(host.button("Copy")).to_be_in_viewport(ratio=1)
    host.button("Copy").click()
    expect(host.page.locator(".invite").get_by_role("status")).to_have_text("Copied.")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    guest.page.get_by_label("Your name").fill("")
    guest.page.get_by_label("Your name").press("ControlOrMeta+v")
    assert host.page.url.startswith(guest.page.get_by_label("Your name").input_value() or "nothing")
    host.check_screen()
    guest.check_screen()


@pytest.mark.slow
def test_a_hand_survives_a_reload_and_a_server_restart_and_leads_to_a_rematch(friends, shared_server):
    host, guest = friends
    begin(host, guest)
    assert not set(host.hand) & set(guest.hand)
    expect(host.page.locator("[data-place=top] .plate bdi")).to_contain_text(AWKWARD_NAME)
    play_cards(5, host, guest)

    hand = guest.hand
    guest.page.reload()
    expect(guest.page.locator(".hand button")).to_have_count(len(hand))
    assert guest.hand == hand
    play_cards(5, host, guest)

    shared_server.kill()
    for player in friends:
        expect(player.page.locator(".offline")).to_contain_text("Offline")
    host.check_screen([PHONE])
    shared_server.start()
    for player in friends:
        expect(player.page.locator(".offline")).to_be_empty()
    play_cards(16, host, guest)

    host.await_turn()
    host.check_screen()
    host.button("Rematch").click()
    guest.button("Join the rematch").click()
    for player in friends:
        expect(player.page.locator(".hand button")).to_have_count(13)
    assert host.table_id == guest.table_id


def test_anyone_else_watches_and_sees_no_hand(friends, visit, shared_server):
    host, guest = friends
    begin(host, guest)
    watcher = visit(shared_server)
    watcher.page.goto(host.page.url)
    expect(watcher.page.locator(".watching")).to_be_visible()
    expect(watcher.page.locator(".seat")).to_have_count(4)
    assert watcher.hand == []
    watcher.check_screen()


def test_a_second_tab_has_the_same_seat(friends):
    host, guest = friends
    begin(host, guest)
    hand, address = guest.hand, guest.page.url
    guest.page = guest.context.new_page()
    guest.page.goto(address)
    expect(guest.page.locator(".hand button")).to_have_count(13)
    assert guest.hand == hand
    play_cards(2, host, guest)
    expect(guest.context.pages[0].locator(".hand button")).to_have_count(12)


def test_a_bot_sits_in_for_someone_away_until_they_return(friends):
    host, guest = friends
    begin(host, guest)
    address = guest.page.url
    guest.page.goto("about:blank")
    partner = host.page.locator("[data-place=top] .plate")
    expect(partner).to_contain_text("away")
    offer = host.button("Let a bot sit in")
    expect(offer.or_(host.page.locator("[data-first]"))).to_be_visible()
    while host.has_turn():
        play_cards(1, host)
        expect(offer.or_(host.page.locator("[data-first]"))).to_be_visible()
    host.check_screen([PHONE])
    host.button("Let a bot sit in").click()
    expect(partner).to_contain_text("bot sitting in")
    play_cards(3, host)
    host.await_turn()

    guest.page.goto(address)
    expect(partner).to_contain_text("partner")
    expect(guest.page.locator(".hand button").first).to_be_visible()
    assert len(guest.hand) <= 10
    play_cards(3, host, guest)


def test_the_count_comes_when_asked_for_and_follows_the_play(friends, shared_server):
    host, guest = friends
    begin(host, guest)
    guest.button("Count").click()
    expect(guest.page.locator(".count")).to_contain_text("Trumps out")
    play_cards(12, host, guest)
    while not guest.has_turn():
        play_cards(1, host) if host.has_turn() else guest.page.wait_for_timeout(10)
    view = shared_server.api.get(f"/tables/{guest.table_id}").json()["view"]
    seen = [card for card in view["moves"] + guest.hand if card[1] == view["trump"][0].upper()]
    expect(guest.page.locator(".count dd").first).to_have_text(str(13 - len(seen)))
    expect(host.page.locator(".count")).to_have_count(0)
