"""A reload, Back and a second tap cost nothing at the table."""

import pytest
from playwright.sync_api import expect
from slips import Screen, check_reload, check_sheet, pause_between_taps, shown_on, tap_twice
from staged_tables import play_friends_until, play_lesson_until, play_until
from visitor import PHONE

from oddtrick.rules.guide import convention_card

# The audio of a browser that keeps it locked until a tap. Chromium under test never does.
LOCKED_AUDIO = """
    window.tones = 0;
    let isUnlocked = false, hasTapped = false;
    addEventListener("pointerdown", () => (hasTapped = true), true);
    const get = () => (isUnlocked ? "running" : "suspended");
    Object.defineProperty(BaseAudioContext.prototype, "state", { get });
    AudioContext.prototype.resume = async () => void (isUnlocked = hasTapped);
    OscillatorNode.prototype.start = () => tones++;
    OscillatorNode.prototype.stop = () => {};
    localStorage.setItem("oddtrick.settings", JSON.stringify({ sounds: true }));
"""


def seated(visitor, staged):
    visitor.open_seat(*staged[:2])
    visitor.await_turn()
    return visitor


def in_phase(phase):
    return lambda state: state["view"]["phase"] == phase


def test_a_reload_keeps_the_level_and_the_hint_and_a_bid_is_made_once(visit, home):
    player = seated(visit(home, PHONE, hurry=False), play_friends_until(home, "bid", in_phase("auction")))
    page = player.page
    player.button("Level 6").click()
    player.button("Hint").click()
    expect(page.locator(".advice b")).to_be_visible()
    page.reload()
    expect(player.button("Level 6")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".advice b")).to_be_visible()
    tap_twice(player, page.locator("[data-move='6 low']"))
    expect(page.locator(".own-seat .note")).to_have_text("6 low")
    expect(page.locator(".advice")).to_be_empty()


def test_a_reload_keeps_the_discards_until_they_are_put_away(visit, home):
    learner = seated(visit(home, PHONE), play_lesson_until(home, "bid", in_phase("discard")))
    page, chosen = learner.page, learner.hand[-6:]
    learner.button("Close the advice").click()
    for card in chosen:
        page.click(f"[data-card='{card}']")
    check_reload(learner)
    expect(page.locator(".panel")).to_contain_text("6 of 6 chosen")
    learner.button("Put them away").click()
    expect(page.locator(".hand button")).to_have_count(12)
    assert not set(chosen) & set(learner.hand)
    learner.button("Count").click()
    expect(page.locator(".count")).to_be_visible()
    check_reload(learner)
    learner.button("Take back").click()
    expect(page.locator(".panel")).to_contain_text("0 of 6 chosen")


def test_a_second_tap_plays_no_second_card(visit, home):
    player = seated(visit(home, PHONE, hurry=False), play_friends_until(home, "german", lambda _: True))
    dealt = player.hand
    assert tap_twice(player, player.page.locator(f"[data-card='{dealt[3]}']"))
    assert player.hand == dealt[:3] + dealt[4:]


@pytest.mark.same_screens
def test_back_closes_each_sheet_and_stays_at_the_table(visit, home):
    player = visit(home, PHONE)
    seated(player, play_friends_until(home, "widow", lambda state: state["view"]["past_tricks"]))
    for name in "Last trick", "Score", "Rules", "Settings":
        check_sheet(player, player.button(name), screens=[Screen(320, 550, text=32)])


@pytest.mark.same_screens
def test_the_convention_card_is_a_tap_away_and_the_table_follows_the_house_rules(visit, home):
    rules = {"kitty": False, "low_ace": "worst", "sets_to_lose": 3, "hands": None}
    player = seated(visit(home, PHONE), play_friends_until(home, "bid", in_phase("contract"), **rules))
    page, signals = player.page, player.button("Signals: the convention card")
    expect(page.locator(".sides .sets")).to_have_text(["0 sets, 3 lose"] * 2)
    expect(page.locator(".pile")).to_have_count(0)
    expect(page.locator("[data-move=low]")).to_contain_text("2 3 4 … A")
    signals.click()
    expect(page.locator("dialog li")).to_have_count(convention_card("bid", rules).count("\n- "))
    page.go_back()
    pause_between_taps(page)
    check_sheet(player, signals, "dialog li", screens=[Screen(320, 550), Screen(320, 550, text=32)])


def test_the_first_stage_counts_what_is_being_won(visit, server):
    player = visit(server, PHONE)
    for rules, tally in (
        ({}, "{} prize{}"),
        ({"follow_first_stage": False}, "{} prize{}"),
        ({"count": "all"}, "{} trick{} · need 14"),
    ):
        staged = play_until(server, "german", lambda state: len(state["view"]["past_tricks"]) == 3, **rules)
        winners = [trick["winner"] for trick in staged[2]["view"]["past_tricks"]]
        won = [winners.count(side) for side in (0, 1)]
        tallies = seated(player, staged).page.locator(".tally")
        expect(tallies).to_have_text([tally.format(count, "s" * (count != 1)) for count in won])


def test_sounds_are_dropped_until_the_first_tap_unlocks_them(visit, server):
    player = visit(server, PHONE)
    player.context.add_init_script(LOCKED_AUDIO)
    seated(player, play_until(server, "german", lambda _: True))
    expect(player.page.get_by_role("log")).to_contain_text("Your")
    assert player.page.evaluate("tones") == 0
    player.act("first-stage")
    player.page.wait_for_function("() => tones > 0")


def test_a_words_meaning_comes_into_view_on_a_small_phone(visit, server):
    learner = seated(visit(server, (320, 550)), play_lesson_until(server, "whist", lambda _: True))
    learner.page.locator(".advice .term").last.click()
    expect(learner.page.locator(".advice .meaning")).to_be_in_viewport(ratio=0.95)


def test_with_large_text_the_first_turn_brings_the_cards_into_view(visit, server):
    player = visit(server, PHONE)
    with shown_on(player, Screen(360, 560, text=24)):
        player.learn("Whist")
        player.await_turn()
        expect(player.page.locator("[data-first]")).to_be_in_viewport(ratio=0.9)
