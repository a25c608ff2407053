"""The organiser's page of a drive or a tournament."""

import re

import pytest
from key_presses import press_enter
from playwright.sync_api import expect
from slips import SCREENS, check_offline, check_reload, check_room, check_sheet, check_slips, tap_twice
from staged_events import PAIRS, PEOPLE, StagedEvent
from visitor import PHONE

SMALLEST = [screen for screen in SCREENS if screen.width == 320]


def open_desk(visit, home, *arguments, rounds_played=0, **plan):
    organiser = visit(home, PHONE)
    event = StagedEvent(home.api, *arguments, **plan)
    event.play_rounds(rounds_played)
    event.hand_to(organiser)
    organiser.go(f"/e/{event.id}/run")
    expect(organiser.button("Results")).to_be_visible()
    return organiser, organiser.page, event


def row(page, table):
    return page.get_by_role("listitem", name=f"Table {table}", exact=True)


def box(page, table, side=0):
    return row(page, table).get_by_role("textbox", name=re.compile("tricks|score")).nth(side)


def messages(page):
    return page.get_by_role("region", name="Messages")


def press(organiser, *buttons):
    for name in buttons:
        press_enter(organiser.button(name))


def choose_person(organiser, name, *buttons):
    press(organiser, "People")
    organiser.page.get_by_role("button", name=re.compile(f"^{name} (Table|Resting|Has left)")).press("Enter")
    press(organiser, *buttons)


def tables(event, round_number):
    return event.get(f"/rounds/{round_number}")["tables"]


def scores(event, round_number):
    return [table["result"] and table["result"]["scores"] for table in tables(event, round_number)]


def seats(event):
    return {each["name"]: each["table"] for each in event.get()["entrants"]}


@pytest.mark.same_screens
def test_a_round_is_typed_from_paper_through_every_slip(visit, home):
    organiser, page, event = open_desk(visit, home)
    expect(page.get_by_text("First seat everyone")).to_be_visible()
    box(page, 1).fill("14")
    page.keyboard.press("Enter")
    expect(row(page, 1)).to_contain_text("from 0 to 13 tricks")
    box(page, 2, side=1).fill("4")
    expect(box(page, 2)).to_have_value("9")
    check_slips(organiser, ".desk-names", ".desk-resting", tap=organiser.button("Save table 2"))
    box(page, 3).fill("10")
    check_offline(organiser, lambda: page.keyboard.press("Tab"))
    expect(row(page, 3)).to_contain_text("Result in")
    expect(box(page, 1)).to_be_focused()
    page.keyboard.type("6\n\n")
    expect(page.get_by_text("Round 1 is complete. Round 2 has begun")).to_be_visible()
    page.keyboard.type("6\n")
    assert (scores(event, 0), scores(event, 1)) == ([[6, 7], [9, 4], [10, 3]], [None] * 3)
    expect(box(page, 1)).to_have_value("")
    organiser.check_screen([PHONE])

    press(organiser, "Undo")
    expect(page.get_by_role("heading", name="Round 1 of 24")).to_be_visible()
    expect(page.get_by_text("Awaited: table 1")).to_be_visible()


def test_results_from_phones_leave_an_entry_alone_and_a_different_one_is_settled(visit, server):
    organiser, page, event = open_desk(visit, server)
    box(page, 3).fill("9")
    place = box(page, 3).bounding_box()
    event.report(0, round=0, scores=[8, 5])
    event.report(2, round=0, scores=[6, 7])
    expect(row(page, 3)).to_contain_text("Just in: 6 to 7")
    event.report(1, round=0, scores=[8, 5])
    expect(organiser.button("Go to round 2")).to_be_visible()
    expect(box(page, 3)).to_be_focused()
    expect(box(page, 3)).to_have_value("9")
    assert box(page, 3).bounding_box() == pytest.approx(place, abs=1)

    page.keyboard.press("Enter")
    expect(messages(page)).to_contain_text("Round 1, table 3 has different entries")
    event.report(0, round=0, scores=[9, 4])
    expect(messages(page)).to_contain_text("2 tables have")
    check_room(organiser, screens=SMALLEST)
    page.get_by_role("group", name="Round 1, table 1").get_by_role("button", name="Keep").press("Enter")
    before = seats(event)
    page.get_by_role("group", name="Round 1, table 3").get_by_role("button", name="Change to").press("Enter")
    press(organiser, "Yes: keep the seats")
    expect(page.get_by_text("different entries")).to_have_count(0)
    assert (scores(event, 0), seats(event)) == ([[8, 5], [8, 5], [9, 4]], before)


def test_entries_made_offline_outlast_a_reload_and_never_go_to_other_players(visit, server):
    organiser, page, event = open_desk(visit, server)
    with organiser.outage():
        box(page, 1).focus()
        page.keyboard.type("8\n9\n")
        page.reload()
        expect(messages(page)).to_contain_text("2 entries are kept on this device")
        seated = [table["sides"][0][0]["entrant"] for table in tables(event, 0)]
        event.act("swap", entrant=seated[0], other=seated[2])
    expect(row(page, 1)).to_contain_text("The players at table 1 have changed")
    expect(row(page, 2)).to_contain_text("Result in")
    assert scores(event, 0) == [None, [9, 4], None]
    press(organiser, "Save table 1")
    expect(row(page, 1)).to_contain_text("Result in")
    assert scores(event, 0)[0] == [8, 5]


def test_a_correction_that_changes_the_winners_says_who_must_move(visit, server):
    organiser, page, event = open_desk(visit, server, rounds_played=2)
    before = seats(event)
    press(organiser, "See or correct round 2")
    check_sheet(organiser, organiser.button("Change table 1"), screens=SMALLEST[:1])
    press(organiser, "Change table 1")
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused()
    page.keyboard.type("2\n\n")
    expect(page.get_by_text("Have people started round 3?")).to_be_visible()
    check_room(organiser, screens=SMALLEST)
    press(organiser, "Not yet: seat them again")
    expect(box(page, 1)).to_have_value("2")
    moved = {name: table for name, table in seats(event).items() if table != before[name]}
    assert moved
    for name, table in moved.items():
        expect(messages(page)).to_contain_text(
            f"{name} sits this round out" if table is None else f"{name} goes to table {table + 1}"
        )

    page.get_by_label("Round shown").select_option("Round 1")
    press(organiser, "Change table 2")
    page.get_by_role("dialog").get_by_role("textbox").first.fill("12")
    page.keyboard.press("Enter")
    expect(box(page, 2)).to_have_value("12")
    assert scores(event, 0)[1] == [12, 1]


def test_people_come_go_and_are_penalised_and_each_step_can_be_undone(visit, server):
    organiser, page, event = open_desk(visit, server, entrants=[*PEOPLE, "Nan"])
    first, name = seats(event), page.get_by_role("textbox", name="Name", exact=True)
    press(organiser, "Add a late arrival")
    name.fill("ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Two entrants are called ann")
    expect(name).to_have_value("ann")
    name.fill("Zed")
    check_room(organiser, screens=SMALLEST)
    press(organiser, "Join now")
    expect(messages(page)).to_contain_text(re.compile("Zed arrived. Table 4 has opened.*Zed goes to table 4"))
    press(organiser, "Undo")
    expect(messages(page)).to_contain_text("Undone: Zed arrived. Table 4 has closed.")
    assert seats(event) == first

    seated = [each for each in ("Ann", "Bob", "Cy", "Di", "Femi", "Gus", "Kit") if first[each] is not None]
    leaver, mover = seated[:2]
    other = next(each for each in seated[2:] if first[each] != first[mover])
    choose_person(organiser, leaver)
    check_room(organiser, screens=SMALLEST)
    press(organiser, "Leave after this round")
    expect(organiser.button(f"{leaver} Table {first[leaver] + 1}, and then leaves")).to_be_visible()
    choose_person(organiser, leaver, "Bring back")
    expect(messages(page)).to_contain_text(f"{leaver} came back.")
    choose_person(organiser, mover, "Swap seats")
    page.get_by_role("dialog").get_by_label("Find a name").fill(other.upper())
    page.get_by_role("dialog").get_by_role("listitem").get_by_role("button").press("Enter")
    expect(messages(page)).to_contain_text(f"{mover} goes to table {first[other] + 1}")
    choose_person(organiser, mover, "Keep at one table", f"Keep at table {first[other] + 1}")
    choose_person(organiser, mover, "Move like the others")
    expect(messages(page)).to_contain_text(f"{mover} will move like the others.")
    choose_person(organiser, mover, "Name a substitute")
    name.fill("Sub")
    page.keyboard.press("Enter")
    choose_person(organiser, "Sub", "Change the name")
    name.fill("Sue")
    page.keyboard.press("Enter")

    choose_person(organiser, "Sue", "Penalty or bonus")
    page.get_by_role("radio", name="&").press("Space")
    check_room(organiser, screens=SMALLEST)
    press(organiser, "Save as a revoke: −3", "Standings", "Take back −3 for Sue")
    expect(page.get_by_role("button", name=re.compile("^Take back"))).to_have_count(1)
    page.get_by_role("switch", name="Hide the standings").press("Space")
    expect(messages(page)).to_contain_text("Only you can see the standings.")
    check_room(organiser, screens=SMALLEST)
    press(organiser, "Undo: The −3 for Sue was taken back.")
    expect(page.get_by_role("button", name=re.compile("^Take back"))).to_have_count(2)
    state = event.get()
    assert state["hides_standings"]
    assert [(each["points"], each["reason"]) for each in state["adjustments"]] == [(-3, "Revoke")] * 2


@pytest.mark.same_screens
def test_bid_whist_takes_two_scores_and_ends_with_a_play_off(visit, home):
    organiser, page, event = open_desk(visit, home, "bid", "round-robin", PAIRS[:4], rounds=1)
    box(page, 1).focus()
    for key in "7", "b", "Enter", "-", "3", "Tab", "2", "Tab":
        page.keyboard.press(key)
    row(page, 2).get_by_role("button", name="minus or plus").last.click()
    page.keyboard.type("7")
    check_room(organiser, screens=SMALLEST)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The tournament is over")).to_be_visible()
    assert scores(event, 0) == [[7, -3], [2, -7]]
    assert tables(event, 0)[0]["result"]["bostons"] == [1, 0]

    press(organiser, "The best 2")
    expect(page.get_by_role("heading", name="Final")).to_be_visible()
    box(page, 1).focus()
    page.keyboard.type("5\n5\n")
    expect(row(page, 1)).to_contain_text("A tie cannot stand")
    expect(box(page, 1)).to_be_focused()
    check_reload(organiser)
    box(page, 1).fill("7")
    page.keyboard.press("Enter")
    champions = tables(event, 1)[0]["sides"][0][0]["name"]
    expect(page.get_by_role("definition").first).to_contain_text(champions)
    expect(page.get_by_role("link", name="Print the prize list")).to_be_visible()
    expect(page.get_by_text("Not saved")).to_have_count(0)
    check_room(organiser, ".event-prizes", screens=SMALLEST)


def test_the_title_the_clock_and_the_length_can_change(visit, server):
    organiser, page, event = open_desk(visit, server, rounds_played=2)
    press(organiser, "Settings")
    page.get_by_role("textbox", name="Title").fill("Harvest drive")
    check_room(organiser, screens=SMALLEST)
    tap_twice(organiser, organiser.button("Save the title"))
    expect(page.get_by_role("heading", name="Harvest drive")).to_be_visible()
    page.get_by_role("spinbutton", name="Minutes on the clock").fill("6")
    page.keyboard.press("Enter")
    press(
        organiser,
        "Finish after this round",
        "Results",
        "Start the clock",
        "Pause the clock",
        "Reset the clock",
    )
    expect(page.get_by_role("timer")).to_have_text("6:00")
    expect(page.get_by_role("heading", name="Round 3 of 3")).to_be_visible()
    press(organiser, "Settings", "Finish now", "Results")
    expect(page.get_by_text("It ended after 2 rounds.")).to_be_visible()
    press(organiser, "Add a round")
    expect(page.get_by_role("heading", name="Round 3 of 3")).to_be_visible()
    with page.expect_popup() as hall:
        page.get_by_role("link", name="Hall screen").press("Enter")
    hall.value.wait_for_url(f"**/e/{event.id}/hall")


def test_only_the_right_link_hands_the_page_to_another_device(visit, shared_server):
    organiser, page, event = open_desk(visit, shared_server)
    press(organiser, "Players' link")
    expect(page.get_by_label("Link to this event")).to_have_value(f"{shared_server.url}/e/{event.id}")
    press(organiser, "Close", "Settings", "Carry on from another device")
    expect(page.get_by_text("gives full control")).to_be_visible()
    link = page.get_by_label("Link to this event").input_value()

    other = visit(shared_server, PHONE)
    other.page.goto(link[:-2])
    expect(other.page.get_by_text("That is not the organiser's link")).to_be_visible()
    expect(other.page.get_by_role("link", name="Find your table")).to_have_attribute("href", f"/e/{event.id}")
    check_room(other, screens=SMALLEST)
    other.page.goto(link)
    expect(box(other.page, 1)).to_be_visible()
    assert event.token not in other.page.url
    other.page.goto(link[:-2])
    expect(other.page.get_by_text("This device is still the organiser's.")).to_be_visible()
    box(other.page, 1).fill("8")
    other.page.keyboard.press("Enter")
    expect(row(other.page, 1)).to_contain_text("Result in")


def test_a_hall_of_a_thousand_can_be_searched_and_jumped_through(visit, server):
    organiser, page, event = open_desk(visit, server, entrants=[f"Player {n}" for n in range(1000)])
    page.locator(".desk-awaited input").fill("249")
    page.keyboard.type("\n8\n3\n")
    expect(page.get_by_text("2 of 250 in.")).to_be_visible()
    expect(page.locator(".desk-score").first).to_be_focused()
    assert scores(event, 0)[-3:] == [None, [8, 5], [3, 10]]
    press(organiser, "People")
    page.get_by_label("Find a name").fill("er 999")
    expect(page.get_by_role("region", name="1000 players").get_by_role("listitem")).to_have_count(1)


def test_the_page_keeps_up_with_what_happens_elsewhere(visit, server):
    organiser, page, event = open_desk(visit, server)
    box(page, 1).fill("8")
    page.keyboard.press("Enter")
    expect(messages(page)).to_contain_text("Round 1, table 1")
    expect(box(page, 2)).to_be_focused()
    page.wait_for_function(
        """() => document.activeElement.getBoundingClientRect().bottom
            <= document.querySelector(".desk-bar").getBoundingClientRect().top"""
    )
    box(page, 1).click()
    expect(page.get_by_role("dialog")).to_contain_text("table 1")
    page.keyboard.press("Escape")

    for name in "Nan", "Oz":
        event.act("join", name=name)
    event.play_rounds()
    expect(page.get_by_text("There are now 4 tables.")).to_be_visible()
    expect(messages(page)).not_to_contain_text("Round 1")
    check_room(organiser, screens=SMALLEST)

    box(page, 1).fill("9")
    first, second = (table["sides"][0][0]["entrant"] for table in tables(event, 1)[:2])
    event.act("swap", entrant=first, other=second)
    expect(row(page, 1)).to_contain_text("This was typed for other people")
    box(page, 1).fill("")
    box(page, 1).fill("9")
    page.keyboard.press("Enter")
    expect(row(page, 1)).to_contain_text("Result in")


def test_a_tournaments_standings_fit_a_phone(visit, server):
    organiser, page, _ = open_desk(visit, server, "bid", "round-robin", PAIRS, rounds_played=2)
    press(organiser, "Standings")
    expect(page.get_by_role("columnheader", name="Bostons")).to_be_in_viewport(ratio=1)
    check_room(organiser, ".event-standings thead th", screens=SMALLEST[:1])
    check_room(organiser, screens=SMALLEST)
