"""An event's sheets as real PDFs, its files, and a season, in both homes."""

import re

import pytest
from playwright.sync_api import expect
from slips import SCREENS, check_offline, check_room, check_slips, pause_between_taps
from staged_events import PAIRS, PEOPLE, StagedEvent
from visitor import PHONE

TIGHTEST = [screen for screen in SCREENS if screen.width == 320]
PRINTED_WIDTH = 703
"""A4's width within the margins, in pixels. It is narrower than Letter's."""
# Says what a printer would be sent beside the sheets, and what would run off the side of one.
STRAYS = """() => {
    const shown = [...document.querySelectorAll("#app *")].filter(each => each.checkVisibility());
    const boxes = ".event-sheets, .event-sign, .event-cut-out";
    const isOutside = each => !each.closest(".event-sheets") && !each.querySelector(".event-sheets");
    const overflows = each => each.matches(boxes) && each.scrollWidth > each.clientWidth + 1;
    return shown.filter(each => isOutside(each) || overflows(each)).map(each => each.className);
}"""


def open_sheet(visitor, event, sheet):
    visitor.go(f"/e/{event.id}/paper/{sheet}")
    expect(visitor.page.locator(".event-sheets")).to_be_visible()
    expect(visitor.button("Print")).to_be_enabled()


def printed_pages(visitor):
    """Returns the number of pages on A4 and on Letter."""
    page, size = visitor.page, visitor.page.viewport_size
    page.emulate_media(media="print")
    visitor.resize(PRINTED_WIDTH, 900)
    assert page.evaluate(STRAYS) == []
    pages = [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
    page.emulate_media(media="null")
    visitor.resize(**size)
    return pages


def saved(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def as_upload(content):
    return {"name": "evening.json", "mimeType": "application/json", "buffer": content}


def test_a_drives_sheets_print_on_a4_and_letter_and_pass_the_slips(visit, shared_server):
    organiser, event = visit(shared_server, PHONE), StagedEvent(shared_server.api, day="2027-01-31")
    page = organiser.page
    event.hand_to(organiser)
    organiser.go(f"/e/{event.id}/paper/prizes")
    expect(page.get_by_text("The first comes after round 12")).to_be_visible()
    event.play_rounds(12)
    event.act("adjust", entrants=[0], points=-3, reason="A revoke")

    open_sheet(organiser, event, "signs")
    expect(page.locator(".event-sign").last).to_contain_text("Up to table 1")
    expect(page.locator(".event-sign .qr")).to_have_count(6)
    assert printed_pages(organiser) == [3, 3]
    page.get_by_label("Two signs to a page").check()
    assert printed_pages(organiser) == [2, 2]
    check_slips(organiser, ".event-sign h2")

    open_sheet(organiser, event, "cards")
    assert printed_pages(organiser) == [4, 4]
    page.get_by_label("How many cards?").fill("4")
    page.get_by_label("Wider cards").check()
    assert printed_pages(organiser) == [2, 2]
    check_slips(organiser, ".event-blanks")

    for sheet, text in ("standings", "Ann, round 13: A revoke"), ("prizes", "Best first half"):
        open_sheet(organiser, event, sheet)
        expect(page.locator(".event-sheets")).to_contain_text(text)
        assert printed_pages(organiser) == [1, 1]
        check_room(organiser, screens=TIGHTEST)
    page.evaluate("addEventListener('beforeprint', () => (document.title = 'Printing'))")
    organiser.button("Print").click()
    expect(page).to_have_title("Printing")


def test_long_events_keep_each_card_and_schedule_on_one_page_and_no_sign_has_a_loopback_code(visit, server):
    visitor = visit(server, PHONE)
    open_sheet(visitor, drive := StagedEvent(server.api, entrants=PEOPLE[:4], rounds=60), "cards")
    assert printed_pages(visitor) == [2, 2]
    drive.hand_to(visitor)
    open_sheet(visitor, drive, "signs")
    expect(visitor.page.get_by_text("These signs have no QR codes")).to_be_visible()
    expect(visitor.page.locator(".qr")).to_have_count(0)

    open_sheet(visitor, StagedEvent(server.api, "bid", "round-robin", PAIRS, playoff=4), "schedules")
    expect(visitor.page.get_by_text("You rest")).to_have_count(len(PAIRS))
    assert printed_pages(visitor) == [1, 1]
    check_slips(visitor, ".event-schedule h2 bdi")
    names = [f"Wilhelmina Featherstonehaugh-Okafor {number}" for number in range(24)]
    open_sheet(visitor, StagedEvent(server.api, "whist", "rotation", names), "schedules")
    assert printed_pages(visitor) == [24, 24]


@pytest.mark.same_screens
def test_an_event_is_saved_in_one_home_and_added_to_a_season_in_the_other(visit, server, site):
    homes = [(visit(home, PHONE), home) for home in (server, site)]
    files = []
    for (organiser, home), day, late in zip(
        homes, ("2027-01-08", "2027-01-15"), ("Di", "Dianne"), strict=True
    ):
        organiser.open_first_page()
        event = StagedEvent(
            home.api, entrants=["Ann", "José", "=1+1", late], rounds=2, title="Friday", day=day
        )
        event.play_rounds(2)
        event.hand_to(organiser)
        organiser.go(f"/e/{event.id}/paper")
        name, content = saved(organiser, "Results for a spreadsheet")
        assert name == f"oddtrick-friday-{day}-results.csv"
        assert content.startswith(b'\xef\xbb\xbf"Round"')
        assert '"José"'.encode() in content
        pause_between_taps(organiser.page)
        files.append(saved(organiser, "Save as a file")[1])
        open_sheet(organiser, event, "signs")
        expect(organiser.page.get_by_text("no QR codes")).to_have_count(0 if home.is_site else 1)
        assert printed_pages(organiser) == [1, 1]

    tables = []
    for (organiser, _), theirs in zip(homes, files[::-1], strict=True):
        page = organiser.page
        organiser.go("/events/season")
        page.get_by_role("checkbox").check()
        page.locator("input[type=file]").set_input_files(as_upload(b'{"format": "oddtrick-export"}'))
        expect(page.get_by_text("copy of someone’s games")).to_be_visible()
        page.locator("input[type=file]").set_input_files(as_upload(theirs[:-9]))
        expect(page.get_by_text("It was cut short")).to_be_visible()
        page.locator("input[type=file]").set_input_files(as_upload(theirs))
        expect(page.locator(".event-season tbody tr")).to_have_count(5)
        tables.append(saved(organiser, "Save for a spreadsheet")[1])
        assert printed_pages(organiser) == [1, 1]
    assert tables[0] == tables[1]
    assert b'"Friday 2027-01-08: Tricks","Friday 2027-01-15: Tricks"' in tables[0]


def test_the_menu_and_a_season_pass_the_slips(visit, server):
    organiser = visit(server, PHONE)
    page = organiser.page
    event, other = (
        StagedEvent(server.api, entrants=[*PEOPLE[4:7], name], rounds=1) for name in ("Di", "Dianne")
    )
    for each in event, other:
        each.play_rounds(1)
    event.hand_to(organiser)
    organiser.go(f"/e/{event.id}/paper")
    save = organiser.button("Save as a file")
    expect(save).to_be_visible()
    check_slips(organiser, offline=save.click, tap=page.get_by_role("link", name="Table signs"))

    organiser.go("/events/season")
    content = server.api.get(f"/events/{other.id}/file", headers=other.headers).content
    page.locator("input[type=file]").set_input_files([as_upload(content)] * 2)
    expect(page.locator("label", has_text="It is a copy of")).to_have_count(1)
    page.get_by_role("checkbox").last.check()
    page.get_by_label("Title").fill("Winter league")
    page.get_by_text("Is someone in the table twice?").click()
    page.get_by_label("This name").select_option("Dianne")
    page.get_by_label("is the same as").select_option("Di")
    organiser.button("Count them as one").click()
    rows = page.locator(".event-season tbody tr")
    expect(rows).to_have_count(4)
    check_slips(organiser, ".event-season h2 bdi")
    assert organiser.axe_violations() == []
    check_offline(organiser, organiser.button("Separate them").click)
    expect(rows).to_have_count(5)
