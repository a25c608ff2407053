"""Setting up a drive or a tournament, from the first page to the organiser's."""

import json

import pytest
from key_presses import press_enter
from playwright.sync_api import expect
from seeded_server import Server
from slips import check_offline, check_reload, check_room, check_slips
from staged_events import PAIRS, PEOPLE, StagedEvent
from visitor import PHONE

pytestmark = pytest.mark.same_screens

SHEET = "\r\n".join(
    [
        "Friday whist;;;",
        ";;;",
        "First name;Surname;Phone;Paid",
        *(f"{name};;01632 9600{number:02};yes" for number, name in enumerate(PEOPLE)),
        "Ann;;01632 960099;no",
    ]
)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """Each test has a browser and events of its own, so one server does for all."""
    running = Server(tmp_path_factory.mktemp("events"))
    yield running
    running.kill()


def press(visitor, name):
    press_enter(visitor.page.get_by_role("button", name=name))


def open_file(visitor, name, data):
    visitor.page.set_input_files("[type=file]", {"name": name, "mimeType": "text/csv", "buffer": data})


def listed_names(visitor):
    return visitor.page.eval_on_selector_all(".setup-names input", "all => all.map(each => each.value)")


def tickets(visitor):
    return json.loads(visitor.page.evaluate("localStorage.getItem('oddtrick.events')"))


def begun_event(visitor, home):
    visitor.page.wait_for_url("**/run")
    return home.api.get(f"/events/{visitor.page.url.split('/')[-2]}").json()


def test_a_drive_is_set_up_from_a_spreadsheet_through_every_slip(visit, home):
    visitor = visit(home, PHONE, hurry=False)
    page = visitor.page
    visitor.open_first_page()
    page.get_by_role("link", name="Run a drive or a tournament").press("Enter")
    page.get_by_role("link", name="Set up a new one").press("Enter")
    expect(page.locator(".setup-kinds svg")).to_have_count(5)
    check_room(visitor, ".setup-kinds svg")
    press(visitor, "The usual Whist drive")

    open_file(visitor, "players.xlsx", b"PK\x03\x04\x00\x00")
    expect(page.get_by_role("alert").filter(has_text="Save As and then CSV UTF-8")).to_be_visible()
    open_file(visitor, "players.csv", SHEET.encode("cp1252"))
    expect(page.get_by_role("region", name="Skipped")).to_contain_text(
        "Line 1, above the names: Friday whist"
    )
    check_room(visitor)
    press(visitor, "Add 15 names")
    press(visitor, "Next: the tables")
    expect(page.locator(".setup-queries")).to_be_focused()
    check_room(visitor, ".setup-queries p")
    assert not visitor.axe_violations()
    page.get_by_label("Number 10").fill("José")
    page.keyboard.press("Enter")
    page.get_by_label("Number 15").fill("Ann B")
    press(visitor, "Save the names")
    expect(page.locator(".setup-queries")).to_be_empty()
    press(visitor, "Undo")
    page.get_by_label("Number 15").fill("Ann B")
    press(visitor, "Next: the tables")
    expect(page.get_by_role("heading", name="15 players at 3 tables")).to_be_visible()
    page.go_back()
    press(visitor, "Remove Bob")
    press(visitor, "Undo")
    press(visitor, "Next: the tables")
    expect(page.get_by_role("heading", name="15 players at 3 tables")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="15 players", exact=True)).to_be_visible()
    assert listed_names(visitor) == [*PEOPLE, "Ann B"]
    press(visitor, "Next: the tables")

    page.locator("summary").press("Enter")
    page.fill("[name=title]", "Friday whist")
    page.select_option("[name=trumps]", "rotate-nt")
    page.fill("[name=rounds]", "12")
    expect(page.locator(".setup-summary")).to_contain_text("About 1 hour for 12 rounds")
    tables = page.locator(".setup-tables")
    first_draw = tables.text_content()
    press(visitor, "Draw again")
    expect(tables).not_to_have_text(first_draw)
    shown, resting = tables.locator("bdi").all_inner_texts(), page.inner_text(".setup-resting")
    assert not visitor.axe_violations()
    check_slips(visitor, ".setup-summary", ".setup-resting", tap=visitor.button("Start round 1"))

    event = begun_event(visitor, home)
    sides = [side for table in event["current"]["tables"] for side in table["sides"]]
    assert [" & ".join(each["name"] for each in side) for side in sides] == shown
    assert [each["name"] in resting for each in event["current"]["resting"]] == [True] * 3
    assert (event["title"], event["rounds"], event["rules"]["trumps"]) == ("Friday whist", 12, "rotate-nt")
    assert event["day"] == page.evaluate("new Date().toLocaleDateString('en-CA')")
    page.go_back()
    expect(page.locator(".setup-events li")).to_have_count(1)
    page.get_by_role("link", name="Home").press("Enter")
    expect(page.get_by_role("region", name="Carry on")).to_contain_text("Round 1 of 12")


def test_a_list_that_is_saved_as_unicode_text_keeps_its_accents(visit, server):
    visitor = visit(server, PHONE)
    visitor.go("/events/new")
    press(visitor, "The usual Whist drive")
    open_file(visitor, "players.txt", "\r\n".join(PEOPLE).encode("utf-16"))
    expect(visitor.page.get_by_role("heading", name="14 players", exact=True)).to_be_visible()
    assert listed_names(visitor) == PEOPLE


def test_last_times_players_are_paired_up_for_a_tournament(visit, server):
    visitor = visit(server, PHONE)
    page = visitor.page
    people = [name for pair in PAIRS for name in pair.split(" & ")]
    StagedEvent(server.api, entrants=people).hand_to(visitor)
    visitor.go("/events/new")
    page.get_by_label("Bid Whist", exact=True).check()
    press(visitor, "Rotation")
    press(visitor, "Last time’s names")
    page.locator(".setup-earlier button").press("Enter")
    expect(page.locator(".setup-queries")).to_contain_text("The nearest it takes is 13 or 16")
    press(visitor, "Change to a progressive drive")
    expect(page.locator(".masthead")).to_contain_text("Progressive drive")
    expect(page.locator(".setup-queries")).to_be_empty()
    press(visitor, "Back")
    press(visitor, "The usual Bid Whist tournament")
    press(visitor, "Pair them up in order")
    page.fill("textarea", "1. Ace & Bea\n2. Oz & Pat")
    check_reload(visitor)
    press(visitor, "Next: the tables")
    press(visitor, "They are the same: keep one")
    press(visitor, "Next: the tables")
    page.select_option("[name=playoff]", "4")
    page.locator("summary").first.press("Enter")
    page.fill("[name=target]", "21")
    page.locator("summary").last.press("Enter")
    press(visitor, "Club rules")
    check_offline(visitor, lambda: press(visitor, "Start round 1"))
    press(visitor, "Start round 1")
    event = begun_event(visitor, server)
    assert [each["name"] for each in event["entrants"]] == [*PAIRS, "Oz & Pat"]
    assert (event["rounds"], event["playoff"]) == (7, 4)
    assert (event["rules"]["target"], event["rules"]["min_bid"]) == (21, 4)


def test_a_saved_event_is_opened_and_one_is_forgotten_only_after_a_warning(visit, server):
    visitor = visit(server, PHONE, hurry=False)
    page = visitor.page
    staged = StagedEvent(server.api, title="The Wednesday afternoon whist drive at St Mary’s")
    staged.play_rounds()
    visitor.go("/events")
    open_file(visitor, "drive.json", json.dumps(staged.get("/file")).encode())
    assert begun_event(visitor, server)["round"] == 1
    expect(page.get_by_text("Round 2 of 24").first).to_be_visible()
    with visitor.outage():
        page.go_back()
        expect(page.locator(".setup-events")).to_contain_text("Round 2 of 24")
    check_slips(visitor, sheets=[page.get_by_role("button", name="Forget The Wednesday")])
    assert len(tickets(visitor)) == 1
    press(visitor, "Forget The Wednesday")
    press(visitor, "Forget it")
    expect(page.get_by_text("None yet.")).to_be_visible()
    assert tickets(visitor) == {}
