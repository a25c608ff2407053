"""The hall screen: it follows results, and shows a hall of any size without scrolling."""

import time

import pytest
from playwright.sync_api import expect
from slips import SCREENS, check_room, check_slips
from staged_events import PAIRS, StagedEvent

PROJECTORS = (1920, 1080), (1280, 720), (1024, 768)
# Lists the text of a section's items that are wholly in its window, and counts those that are partly so.
IN_WINDOW = """selector => {
    const items = [...document.querySelectorAll(selector)];
    const room = items[0].closest(".hall-window").getBoundingClientRect();
    const meets = box => box.right > room.left + 1 && box.left < room.right - 1;
    const fits = box =>
        box.left >= room.left - 1 && box.right <= room.right + 1 && box.bottom <= room.bottom + 1;
    const seen = items.filter(item => meets(item.getBoundingClientRect()));
    const whole = seen.filter(item => fits(item.getBoundingClientRect()));
    return [whole.map(item => item.textContent), seen.length - whole.length];
}"""


def open_hall(visitor, event):
    visitor.go(f"/e/{event.id}/hall")
    expect(visitor.page.locator(".hall")).to_be_visible()
    return visitor.page


def shown(page, selector):
    whole, cut = page.evaluate(IN_WINDOW, selector)
    assert not cut
    return whole


def type_size(page, section):
    size = "box => parseFloat(getComputedStyle(box).fontSize)"
    return page.locator(f"{section} .hall-columns").evaluate(size)


@pytest.mark.same_screens
def test_the_hall_follows_the_organisers_window_and_keeps_hidden_standings_hidden(visit, home):
    organiser = visit(home, hurry=False)
    event = StagedEvent(home.api, rounds=2, minutes=5)
    event.hand_to(organiser)
    event.play_rounds()
    event.act("adjust", entrants=[1], points=-3, reason="A <i>revoke</i>")
    # On the static site the results are entered through the first window's own Python.
    organiser.page = organiser.context.new_page()
    first, page = organiser.context.pages[0], open_hall(organiser, event)
    hall = page.locator(".hall")
    organiser.button("Pause pages").click()
    for text in "Round 2 of 2", "Diamonds", "5:00", "3 tables", "Resting:", "<b>Mo</b>", "A <i>revoke</i>":
        expect(hall).to_contain_text(text)
    expect(page.locator(".hall-standings li")).to_have_count(14)
    check_slips(organiser, ".hall-trumps", ".hall-clock", in_view=["h1", ".hall-awaited h2"])
    assert not organiser.axe_violations()

    second, organiser.page = page, first
    event.act("result", round=1, table=1, scores=[8, 5])
    expect(hall).to_have_attribute("data-awaited", "2")
    expect(second.locator(".hall-awaited .hall-columns")).to_have_text("1, 3")
    event.act("display", hides_standings=True)
    expect(second.locator(".hall-standings")).to_have_count(0)
    event.play_rounds()
    expect(hall).to_have_attribute("data-round", "2")
    expect(hall).to_contain_text("The organiser will announce the prizes.")
    event.act("display", hides_standings=False)
    expect(second.locator(".hall-prizes")).to_contain_text("Lowest total")


def test_every_name_in_a_big_hall_is_on_one_page_and_a_small_hall_has_larger_type(visit, shared_server):
    visitor = visit(shared_server, hurry=False)
    names = [f"Player {number}" + " Featherstonehaugh of Ware" * (number % 40 == 0) for number in range(402)]
    page = open_hall(visitor, StagedEvent(shared_server.api, entrants=names))
    assert page.locator(".hall-code").get_attribute("data-link") == page.url.removesuffix("/hall")
    visitor.button("Pause pages").click()
    visitor.resize(1024, 768)
    count, rows = int(page.locator(".hall-seating").get_attribute("data-pages")), []
    for _ in range(count):
        rows += shown(page, ".hall-seating li")
        visitor.button("Next page").press("Enter")
    assert count > 1 and len(rows) == len(set(rows)) == len(names)
    assert sum(row.endswith("rests") for row in rows) == 2
    assert page.evaluate("document.documentElement.scrollHeight") == 768
    smallest = type_size(page, ".hall-seating")
    assert smallest >= 18

    page = open_hall(visitor, StagedEvent(shared_server.api, "bid", "round-robin", PAIRS))
    assert type_size(page, ".hall-seating") > 1.5 * smallest
    expect(visitor.button("Next page")).to_be_hidden()
    event = StagedEvent(shared_server.api, entrants=names[1:41], minutes=10)
    event.play_rounds()
    open_hall(visitor, event)
    for size in PROJECTORS:
        visitor.resize(*size)
        assert len(shown(page, ".hall-tables li")) == 10
        assert shown(page, ".hall-trumps .event-trumps")


def test_pages_turn_until_paused_time_runs_out_and_a_lost_connection_is_marked(visit, server):
    visitor = visit(server, hurry=False)
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(time.time())  # or a slow test's own seconds would turn pages too
    event = StagedEvent(server.api, entrants=[f"Player {number}" for number in range(200)], minutes=1)
    event.act("clock", clock="start")
    page = open_hall(visitor, event)
    seating = page.locator(".hall-seating")
    expect(seating).to_contain_text("Page 1 of")
    page.clock.fast_forward(10_000)
    expect(seating).to_contain_text("Page 2 of")
    visitor.button("Pause pages").click()
    page.clock.resume()
    with visitor.outage():
        event.act("result", round=0, table=0, scores=[8, 5])  # this ends the request that was waiting
        expect(page.get_by_role("status")).to_contain_text("Offline")
        page.clock.fast_forward(60_000)
        expect(page.get_by_role("timer")).to_contain_text("Time is up")
        expect(seating).to_contain_text("Page 2 of")
        check_room(visitor, ".hall-foot p", screens=SCREENS[-1:])


def test_the_hall_shows_a_forfeit_and_holds_back_prizes_that_are_disputed(visit, server):
    event = StagedEvent(server.api, "bid", "round-robin", PAIRS[:4], rounds=1)
    page = open_hall(visit(server), event)
    event.act("leave", entrant=event.get()["current"]["tables"][0]["sides"][1][0]["entrant"])
    expect(page.locator(".hall-tables li").first).to_contain_text("(left: no game)")
    event.act("result", round=0, table=1, scores=[7, 2])
    expect(page.locator(".hall-prizes")).to_be_visible()
    event.report(1, round=0, scores=[2, 7])
    expect(page.get_by_text("The organiser is checking a result.")).to_be_visible()
    expect(page.get_by_text("Final standings")).to_have_count(0)
    event.act("keep", round=0, table=1)
    expect(page.locator(".hall-prizes")).to_be_visible()
