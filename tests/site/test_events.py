"""An evening on the organiser's device alone: no network, a second window, and a device that lets it down."""

import json
import re

import pytest
from kept_games import HOLD_WRITES, READ_DATABASE, database, stored
from playwright.sync_api import expect
from seeded_site import Site
from site_builds import HIDE, accepted_copy, await_files, build_of, come_back, next_build, shown_build
from staged_events import PEOPLE, StagedEvent

NOT_ON_A_DEVICE = re.compile(r"server|connection|offline", re.IGNORECASE)


@pytest.fixture
def host(browser, seeded_site, tmp_path):
    running = Site(accepted_copy(seeded_site, tmp_path / "site"))
    yield running
    running.stop()


def table(page, number):
    return page.get_by_role("listitem", name=f"Table {number}", exact=True)


def type_tricks(page, number, tricks):
    box = table(page, number).locator(".desk-score").first
    box.fill(str(tricks))
    return box


def results(event):
    return [each["result"] and each["result"]["scores"] for each in event.get()["current"]["tables"]]


def test_an_evening_needs_no_network_and_outlasts_a_new_version(visit, host, tmp_path):
    organiser = visit(host, service_workers="allow")
    desk, old = organiser.page, host.folder
    organiser.open_first_page()
    await_files(desk)
    desk.get_by_role("link", name="Your games").press("Enter")

    # Another tab takes up a new build, before this one has fetched the events' script.
    host.folder, other = next_build(old, tmp_path / "new"), organiser.context.new_page()
    other.goto(host.url)
    come_back(other)
    other.get_by_role("button", name="Update now").click(timeout=60_000)
    expect(shown_build(other)).to_have_attribute("content", build_of(host.folder), timeout=60_000)
    await_files(other)
    other.close()
    host.stop()

    organiser.go("/events")
    expect(desk.get_by_text("Ready to play offline.")).to_be_visible()
    desk.get_by_role("link", name="Set up a new one").press("Enter")
    desk.get_by_role("button", name="The usual Whist drive").press("Enter")
    desk.get_by_label("Type or paste the names").fill("\n".join(PEOPLE[:8]))
    for step in "Next: the tables", "Start round 1":
        expect(organiser.button(step)).to_be_enabled()
        organiser.button(step).press("Enter")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Hall screen").press("Enter")
    hall = opened.value.locator(".hall")
    expect(hall).to_have_attribute("data-awaited", "2")
    type_tricks(desk, 1, 8).press("Enter")
    expect(hall).to_have_attribute("data-awaited", "1")

    desk.evaluate(HIDE)  # which is when a first page would take up the new build
    type_tricks(desk, 2, 4).press("Enter")
    expect(hall).to_have_attribute("data-round", "1")
    expect(shown_build(desk)).to_have_attribute("content", build_of(old))


def test_no_result_is_lost_to_a_second_window_a_full_disk_a_dead_worker_or_a_closed_window(visit, site):
    organiser = visit(site)
    first, second = organiser.page, organiser.context.new_page()
    event = StagedEvent(site.api, entrants=[*PEOPLE, "Ned", "Olga", "Pat", "Quin", "Roy", "Sue"])
    event.hand_to(organiser)
    for page in first, second:
        page.goto(organiser.address(f"/e/{event.id}/run"))

    boxes = type_tricks(first, 1, 8), type_tricks(second, 1, 9)
    first.evaluate(HOLD_WRITES, "eventChanges")
    for box in boxes:
        box.press("Enter")
    first.evaluate("window.isHeld = false")
    for page in first, second:
        expect(page.get_by_role("region", name="Different entries").get_by_role("button")).to_have_count(2)
    assert [key for key, _ in database(organiser)["eventChanges"]] == [[event.id, 1], [event.id, 2]]
    first.get_by_role("button", name=re.compile("^Keep ")).press("Enter")
    expect(second.get_by_role("region", name="Different entries")).to_have_count(0)

    second.evaluate(HOLD_WRITES, "eventChanges")
    type_tricks(second, 2, 7).press("Enter")
    expect(table(second, 2)).to_contain_text("Saving")
    second.close()
    expect(table(first, 2)).to_contain_text("Result in")

    with organiser.outage():
        type_tricks(first, 3, 6).press("Enter")
        messages = first.get_by_role("region", name="Messages")
        expect(messages).to_contain_text(re.compile("no room left.*1 entry is kept on this device"))
        expect(first.locator("body")).not_to_contain_text(NOT_ON_A_DEVICE)
        assert results(event)[2] is None
    expect(table(first, 3)).to_contain_text("Result in")

    first.evaluate(HOLD_WRITES, "eventChanges")
    type_tricks(first, 4, 5).press("Enter")
    organiser.services_worker().evaluate("setTimeout(close)")
    expect(first.get_by_role("complementary", name="This device")).to_contain_text("Oddtrick stopped")
    first.evaluate("window.isHeld = false")
    expect(table(first, 4)).to_contain_text("Result in")
    assert results(event) in ([[won, 13 - won], [7, 6], [6, 7], [5, 8], None] for won in (8, 9))

    first.evaluate("localStorage.clear()")
    first.reload()
    expect(table(first, 4)).to_contain_text("Result in")
    assert stored(organiser, "events")[event.id]["token"] == event.token

    organiser.go("/events")
    first.get_by_role("button", name=re.compile("^Forget ")).press("Enter")
    organiser.button("Forget it").press("Enter")
    expect(first.locator(".setup-events li")).to_have_count(0)
    assert not any(json.loads(first.evaluate(READ_DATABASE)).values())
