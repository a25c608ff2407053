"""Players' own phones at an event: a table's result, directly or from a pad, and looking up a name."""

import pytest
from key_presses import press_enter
from playwright.sync_api import expect
from slips import SCREENS, check_offline, check_reload, check_room, check_slips, tap_twice
from staged_events import PAIRS, StagedEvent
from visitor import PHONE

TIGHTEST = [screen for screen in SCREENS if screen.width == 320]


def scan(phone, event, table=0):
    phone.go(f"/e/{event.id}/table/{table + 1}#key={event.get('/table-keys')['keys'][table]}")
    expect(phone.page.locator(".phone-round")).to_be_visible()
    return phone.page


def press(phone, name):
    press_enter(phone.button(name))


def tricks(page, side, count):
    return page.locator(".phone-side").nth(side).get_by_role("button", name=str(count), exact=True)


def catch_up(page):
    """Makes the page ask now, and not when its pause ends."""
    page.evaluate("dispatchEvent(new Event('online'))")


def result_of(event, number, table=0):
    return event.get(f"/rounds/{number}")["tables"][table]["result"]


def test_a_table_sends_its_tricks_once_through_an_outage_and_is_told_where_to_go(visit, server):
    phone, event = visit(server, PHONE, hurry=False), StagedEvent(server.api)
    page = scan(phone, event)
    assert "key" not in page.url
    check_slips(phone, ".phone-side legend", in_view=["h1", ".event-trumps"])
    assert not phone.axe_violations()
    tricks(page, 1, 8).click()
    check_reload(phone)

    def send():
        press(phone, "Send")
        expect(page.get_by_role("status")).to_contain_text("Waiting to be sent")

    check_offline(phone, send, ".phone-result")
    catch_up(page)
    expect(page.get_by_role("status")).to_contain_text("Sent. The organiser has this result.")
    assert result_of(event, 0)["scores"] == [5, 8]

    event.play_rounds()
    catch_up(page)
    expect(page.locator(".phone-moves li")).to_have_count(4)
    expect(page.locator(".phone-moves")).to_contain_text("go to table 3")
    press(phone, "That result is wrong")
    tricks(page, 1, 9).press("Enter")
    assert len(tap_twice(phone, phone.button("Send"))) == 1
    expect(page.get_by_role("status")).to_contain_text("Two different results")
    assert result_of(event, 0)["scores"] == [5, 8]
    assert [each["round"] for each in event.get()["organiser"]["disputes"]] == [0]
    press(phone, "On to round 2 at table 1")
    expect(page.locator(".phone-round")).to_contain_text("Diamonds")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_last_rounds_score_does_not_reach_the_new_round(visit, server):
    slow, late, event = visit(server, PHONE, hurry=False), visit(server, PHONE), StagedEvent(server.api)
    page = scan(slow, event)
    tricks(page, 0, 9).click()
    event.report(0, round=0, scores=[8, 5])
    event.play_rounds()
    catch_up(page)
    expect(page.locator(".phone-moves")).to_be_attached()
    expect(page.get_by_role("dialog")).to_contain_text("The organiser already has")
    press(slow, "Send")
    expect(page.get_by_role("status")).to_contain_text("Two different results")

    page = scan(late, event)
    tricks(page, 1, 8).click()
    expect(page.get_by_role("dialog")).to_contain_text("Round 1 is already in, with these two numbers")
    check_room(late, ".phone-result", screens=TIGHTEST)
    press(late, "No, do not send")
    expect(page.locator(".phone-moves")).to_be_visible()
    assert result_of(event, 1) is None

    late.go(f"/e/{event.id}/table/2#key={event.get('/table-keys')['keys'][0]}")
    expect(page.get_by_text("That is not this table's code")).to_be_visible()
    scan(late, event, 1)


def test_a_refused_score_stays_typed_and_a_pad_sends_for_the_round_that_began_it(visit, server):
    phone = visit(server, PHONE, hurry=False)
    event = StagedEvent(server.api, "bid", "round-robin", PAIRS, rules={"target": 21})
    page = scan(phone, event)
    page.fill("[name=scores0]", "210")
    page.fill("[name=scores1]", "4")
    phone.button("Minus").nth(1).click()
    press(phone, "Check and send")
    press(phone, "Send")
    expect(page.locator(".phone-round")).to_contain_text("Not accepted: A game to 21 cannot end with 210")
    expect(page.locator("[name=scores1]")).to_have_value("−4")
    check_room(phone, ".phone-side legend", screens=TIGHTEST)
    page.fill("[name=scores0]", "21")
    press(phone, "Check and send")
    press(phone, "Send")
    expect(page.get_by_role("status")).to_contain_text("Sent.")
    expect(page.get_by_text("Not accepted")).to_have_count(0)
    assert result_of(event, 0)["scores"] == [21, -4]

    event.play_rounds()
    catch_up(page)
    press(phone, "On to round 2 at table 1")
    press(phone, "Keep score on a pad")
    for name, value in {"declarer": 1, "level": 4, "kind": 1, "books": 13}.items():
        page.locator(f"[name={name}][value='{value}']").press("Space")
    press(phone, "Add the hand")
    expect(phone.button("Send to the organiser")).to_be_enabled()
    check_room(phone, screens=TIGHTEST)
    event.play_rounds()
    press(phone, "Send to the organiser")
    expect(page.get_by_role("dialog")).to_contain_text("Round 2, table 1")
    press(phone, "Send")
    expect(page.get_by_role("status")).to_contain_text("Two different results")
    (dispute,) = event.get()["organiser"]["disputes"]
    sent = dispute["rivals"][0]["result"]
    assert (dispute["round"], sent["scores"], sent["bostons"]) == (1, [0, 7], [0, 1])
    assert result_of(event, 2) is None


def test_a_whist_pad_has_the_rounds_trumps_and_ends_with_its_tricks(visit, server):
    phone, event = visit(server, PHONE, hurry=False), StagedEvent(server.api)
    event.play_rounds(2)
    page = scan(phone, event)
    press(phone, "Keep score on a pad")
    expect(page.locator(".entry")).to_contain_text("spades are trumps")
    page.check("[name=tricks0][value='4']")
    press(phone, "Add the hand")
    expect(page.get_by_text("That is the result")).to_be_visible()
    expect(phone.button("Next game")).to_have_count(0)
    press(phone, "Send to the organiser")
    press(phone, "Send")
    expect(page.get_by_role("status")).to_contain_text("Sent.")
    assert result_of(event, 2)["scores"] == [4, 9]


@pytest.mark.same_screens
def test_anyone_finds_their_table_and_their_card_and_is_remembered(visit, home):
    phone = visit(home, PHONE, hurry=False)
    event, page = StagedEvent(home.api, rounds=8), phone.page
    event.play_rounds(7)
    event.act("adjust", entrants=[9], points=-3, reason="A revoke")
    card = home.api.get(f"/events/{event.id}/entrants/9").json()
    phone.go(f"/e/{event.id}")
    page.get_by_role("searchbox").fill("JOSE")
    match = page.locator(".phone-match")
    expect(match).to_contain_text(f"José {card['where']}")
    check_slips(phone, ".phone-match", ".event-adjustments li", tap=match)

    expect(page.get_by_role("status")).to_have_text(card["where"])
    expect(page.locator(".phone-lines li")).to_have_count(7)
    expect(page.locator("[data-status=rested]")).to_contain_text("6½, the average")
    expect(page.locator("main")).to_contain_text("A revoke")
    check_slips(phone, ".phone-where", ".phone-lines b")
    assert not phone.axe_violations()
    event.act("display", hides_standings=True)
    catch_up(page)
    expect(page.locator("main")).to_contain_text("keeping the places hidden")

    page.get_by_role("link", name="Find a name").press("Enter")
    expect(page.get_by_role("region", name="You")).to_contain_text(card["where"])
    expect(page.locator(".event-standings")).to_have_count(0)
    press(phone, "This is not me")
    expect(page.get_by_role("region", name="You")).to_have_count(0)
    event.act("display", hides_standings=False)
    event.play_rounds()
    catch_up(page)
    expect(page.locator(".event-prizes")).to_contain_text("First")
