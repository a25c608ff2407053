"""The daily deal and a hand that is sent to a friend, in both homes."""

from datetime import date, datetime, timedelta
from functools import cache

import pytest
from daily_play import DAY, moves_of, played
from playouts import played_out, shuffled
from playwright.sync_api import expect
from slips import check_room, check_sheet, check_slips, pause_between_taps
from staged_tables import LONG_NAMES, play_until
from visitor import PHONE

from oddtrick.services.daily.deals import daily_deal
from oddtrick.services.daily.sent_hands import SentHand
from oddtrick.tables.challenge import net_points

pytestmark = pytest.mark.same_screens

OLD_TABLE = "t" * 22
SHARE_SHEET = "navigator.share = async shared => void (window.shared = shared)"


@cache
def natively(seat):
    return played(daily_deal("widow", DAY), seat)


def set_clock(player, day, hour=12):
    """Sets the date by the player's calendar, which here is ten hours behind UTC."""
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T{hour:02}:59:00-10:00"))


def play_first_moves(player, home):
    """Makes the first legal move of each turn, behind the page's back, and returns the hand's moves."""
    table = player.table_id
    token = player.page.evaluate("id => JSON.parse(localStorage['oddtrick.tables'])[id].token", table)
    key = {"Authorization": f"Bearer {token}"}
    while (state := home.api.get(f"/tables/{table}", headers=key).json())["turn"] is not None:
        if state["legal_moves"]:
            move = {"id": str(state["version"]), "version": state["version"], "move": state["legal_moves"][0]}
            home.api.post(f"/tables/{table}/moves", json=move, headers=key).raise_for_status()
        else:
            player.page.wait_for_timeout(30)
    return state["view"]["moves"]


def check_markup(player):
    """Both homes have the same markup, so one is enough."""
    if not player.is_site:
        player.check_screen([PHONE])


def points_shown(player):
    expect(player.page.locator(".compared[data-done=true]")).to_be_visible()
    return [int(text.replace("−", "-")) for text in player.page.locator(".compared strong").all_inner_texts()]


def test_a_daily_deal_is_played_past_midnight_compared_shared_and_practised(home, visit):
    player = visit(home, PHONE, timezone_id="Pacific/Honolulu")
    page, day = player.page, date.fromisoformat(DAY)
    player.context.add_init_script(SHARE_SHEET)
    set_clock(player, day, hour=23)
    player.store(f"oddtrick.daily.{day - timedelta(1)}.bid", {"table": OLD_TABLE, "points": 0})
    player.go("/daily")
    expect(page.locator(".masthead")).to_contain_text("31 Mar 2026. Streak: 1 day.")
    play = player.button("Play: Widow Whist")
    check_markup(player)
    check_slips(
        player, in_view=[".deals li:first-child"], offline=player.button("Play: Whist").click, tap=play
    )
    table = player.table_id
    player.await_turn()
    expect(page.locator(".bar")).to_contain_text("Daily deal")
    expect(player.button("Hint")).to_have_count(0)

    set_clock(player, day + timedelta(1), hour=0)
    player.open_first_page()
    expect(page.locator(".resume")).to_contain_text("Daily deal of 31 Mar 2026")
    player.go("/daily")
    expect(play).to_be_visible()
    player.button("Carry on: Widow Whist").click()
    assert player.table_id == table
    assert play_first_moves(player, home) == moves_of(natively(0))
    assert points_shown(player) == [net_points(natively(0), 0), net_points(natively(None), 0)]
    expect(page.locator(".verdict")).to_contain_text("Streak: 2 days.")
    check_markup(player)
    check_slips(player, ".compared li", in_view=[".verdict"], sheets=[player.button("Share result")])

    player.button("Share result").click()
    player.button("Share with an app").click()
    line = "Oddtrick daily deal, 31 Mar 2026. Widow Whist: behind the expert. Streak: 2 days."
    assert page.evaluate("shared") == {"text": line}
    page.go_back()
    player.button("See the expert’s play").click()
    page.wait_for_url("**/r/**")
    expect(page.locator("main")).to_contain_text("The expert")
    page.go_back()

    stored = page.evaluate(f"localStorage['oddtrick.daily.{DAY}.widow']")
    player.button("Play it again").click()
    expect(player.button("Hint")).to_be_visible()
    assert player.table_id != table
    assert page.evaluate(f"localStorage['oddtrick.daily.{DAY}.widow']") == stored
    set_clock(player, day)
    player.go("/daily")
    expect(page.locator(".deals")).to_contain_text("Behind the expert")
    check_room(player, ".deals li")
    player.button("Result: Widow Whist").click()
    assert player.table_id == table


def test_a_clock_that_is_far_ahead_is_told_so(server, visit):
    player = visit(server, PHONE)
    set_clock(player, "2999-01-01")
    player.go("/daily")
    player.button("Play: Whist").click()
    expect(player.page.get_by_role("alert").filter(has_text="Check your device’s date")).to_be_visible()


def test_the_result_of_any_hand_offers_a_link_to_it(shared_home, visit):
    player = visit(shared_home, PHONE)
    page = player.page

    def is_last_card_of_second_hand(state):
        return state["view"]["hand_number"] == 1 and len(state["view"]["hand"]) == 1

    table, token, _ = play_until(shared_home, "widow", is_last_card_of_second_hand)
    player.open_seat(table, token)
    player.act(player.await_turn())
    send = player.button("Send to a friend")
    expect(send).to_be_visible()
    check_sheet(player, send)
    send.click()
    field = page.get_by_label("Link to play this hand")
    expect(field).not_to_have_value("")
    unnamed = field.input_value()
    page.get_by_label("Your name").fill("Zoë")
    expect(field).not_to_have_value(unnamed)
    expect(field).not_to_have_value("")
    check_markup(player)

    start, code = field.input_value().split("/d/")
    sent, view = SentHand.read(code), shared_home.api.get(f"/tables/{table}").json()["view"]
    assert (f"{start}/d/", sent.name, sent.seat) == (player.address("/d/"), "Zoë", 0)
    assert moves_of(sent.game) == view["moves"]

    reply = SentHand(played_out(sent.game.rewound(0)), 0, "Jo")
    player.go(f"/d/{reply.code}")
    assert both_results(player) == [net_points(sent.game, 0), net_points(reply.game, 0)]


def test_a_friend_opens_a_link_plays_once_and_sees_three_results(home, visit):
    sent = SentHand(played_out(shuffled("german", hands=1, count="all")), 1, LONG_NAMES[2])
    friend = visit(home, PHONE)
    page = friend.page
    friend.go(f"/d/{sent.code[:-3]}")
    expect(page.locator("main")).to_contain_text("This link was cut short or changed.")
    friend.go(f"/d/{sent.code}).”")
    expect(page.locator("main")).to_contain_text(f"{sent.name} played this hand of Two-player Whist.")
    expect(page.locator("main")).to_contain_text("Tricks that score: all 26")
    expect(page.locator(".card")).to_have_count(0)
    check_markup(friend)
    play = friend.button("Play the hand")
    check_slips(friend, ".sender", offline=play.click, tap=play)
    table = friend.table_id
    friend.await_turn()
    assert set(friend.hand) == set(sent.game.latest_hand.deal.hands[1])

    play_first_moves(friend, home)
    assert points_shown(friend)[1] == net_points(sent.game, 1)
    check_room(friend, ".compared li")
    friend.go("/games")
    expect(page.locator(".played-games")).to_contain_text(f"hand from {sent.name}")
    friend.go(f"/d/{sent.code}")
    pause_between_taps(page)
    friend.button("See your result").click()
    assert friend.table_id == table


def both_results(player):
    expect(player.page.locator(".both .verdict")).to_be_visible()
    return [int(text.replace("−", "-")) for text in player.page.locator(".both strong").all_inner_texts()]


def test_a_daily_deal_from_a_friend_is_said_to_count_and_later_links_meet_its_result(home, visit):
    player = visit(home, PHONE, timezone_id="Pacific/Honolulu")
    page = player.page
    sam, al = SentHand(natively(None), 0, "Sam"), SentHand(natively(1), 0, "Al")
    set_clock(player, DAY)
    player.go(f"/d/{sam.code}")
    expect(page.locator("main")).to_contain_text("today’s daily deal, so it is also your one try")
    player.button("Play the hand").click()
    player.await_turn()
    table = player.table_id
    player.go(f"/d/{al.code}")
    expect(page.locator("main")).to_contain_text("Finish your hand, then open this link again")
    pause_between_taps(page)
    player.button("Carry on").click()
    assert player.table_id == table
    moves = play_first_moves(player, home)
    own = points_shown(player)[0]
    player.button("Send your result back").click()
    field = page.get_by_label("Link to your result")
    expect(field).not_to_have_value("")
    assert moves_of(SentHand.read(field.input_value().split("/d/")[1]).game) == moves
    page.go_back()
    pause_between_taps(page)
    player.button("See your friend’s play").click()
    page.wait_for_url("**/r/**")
    expect(page.locator("main")).to_contain_text("Sam")

    set_clock(player, "2026-04-03")
    player.go(f"/d/{al.code}")
    assert both_results(player) == [own, net_points(al.game, 0)]
    check_markup(player)
    pause_between_taps(page)
    player.button("Practise it").click()
    expect(player.button("Hint")).to_be_visible()
    assert player.table_id != table
