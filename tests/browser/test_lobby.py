"""The table before its first deal, where every choice can still be changed."""

import pytest
from playwright.sync_api import expect
from slips import check_offline, check_reload, check_room, check_sheet, tap_twice
from visitor import PHONE


@pytest.fixture
def pair(visit, server):
    """Sam has made a table of Whist, and a guest has opened its link."""
    host, guest = visit(server, PHONE), visit(server, PHONE)
    host.page.goto(server.url)
    host.button("Friends: Whist").click()
    host.page.get_by_label("Your name").fill("Sam")
    host.button("Make the table").click()
    guest.page.goto(f"{server.url}/t/{host.table_id}")
    return host, guest


def name_field(visitor):
    return visitor.page.get_by_label("Your name")


def sit(guest, name, seat):
    name_field(guest).fill(name)
    guest.button(f"Sit here: seat {seat}").click()
    expect(row(guest, seat)).to_contain_text("· you")


def row(visitor, seat):
    return visitor.page.locator(".seat-list li").filter(has_text=f"Seat {seat}")


def confirm(visitor, action):
    visitor.page.get_by_role("dialog").get_by_role("button", name=action, exact=True).click()


def ticket(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['oddtrick.tables'])")[visitor.table_id]


def test_a_guest_chooses_and_changes_a_seat_and_a_name_and_the_host_starts(pair):
    host, guest = pair
    guest.button("Sit here: seat 2").click()
    expect(name_field(guest)).to_be_focused()
    name_field(guest).fill("Sa")
    hint = guest.page.locator(".name-form").get_by_role("status")
    expect(hint).to_have_text("Next, choose a seat below.")
    name_field(guest).press("Enter")
    expect(hint).to_have_text("Now press “Sit here” below.")
    check_reload(guest)
    expect(name_field(guest)).to_have_value("Sa")
    expect(guest.page.get_by_role("button", name="Sit here")).to_have_count(3)
    name_field(guest).fill("sam")
    check_offline(guest, guest.button("Sit here: seat 2").click, ".awaited", ".seat-list b")
    tap_twice(guest, guest.button("Sit here: seat 2"))
    expect(row(host, 1)).to_contain_text("Sam (1) · you")
    expect(row(host, 2)).to_contain_text("sam (2)")

    tap_twice(guest, guest.button("Move here: seat 3"))
    expect(row(host, 3)).to_contain_text("Your partner")
    expect(row(guest, 3)).to_contain_text("· you")
    guest.page.wait_for_function("localStorage['oddtrick.tables'].includes('\"seat\":2')")
    name_field(guest).fill("Saman")
    check_reload(guest)
    name_field(guest).fill("Samantha")
    name_field(guest).press("Enter")
    expect(row(host, 3)).to_contain_text("Samantha")

    expect(host.button("Start the game")).to_be_disabled()
    host.button("Fill with bots").click()
    expect(guest.page.locator(".awaited")).to_have_text("Waiting for Sam to start the game.")
    check_room(host, ".awaited", ".seat-list b")
    host.check_screen([PHONE])
    tap_twice(host, host.button("Remove the bot: seat 2"))
    expect(guest.page.locator(".awaited")).to_contain_text("Waiting for 1 more player")
    host.button("Add a bot: seat 2").click()
    host.button("Start the game").click()
    for player in pair:
        expect(player.page.locator(".hand button")).to_have_count(13)

    guest.button("Settings").click()
    name_field(guest).fill("Sam")
    guest.button("Save the name").click()
    expect(host.page.locator("[data-place=top] .namesake")).to_have_text("(2)")


def test_someone_who_leaves_or_is_unseated_is_told_and_can_sit_again(pair):
    host, guest = pair
    sit(guest, "Bob", 2)
    guest.button("Leave").click()
    confirm(guest, "Leave")
    expect(guest.page.locator(".seat-lost")).to_contain_text("You have left")
    expect(row(host, 2)).to_contain_text("Empty seat")

    sit(guest, "Bob", 2)
    check_sheet(host, host.button("Free the seat: seat 2"))
    expect(row(host, 2)).to_contain_text("Bob")
    host.button("Free the seat: seat 2").click()
    confirm(host, "Free the seat")
    expect(guest.page.locator(".seat-lost")).to_contain_text("Your seat was freed")
    check_reload(guest)
    assert not {"token", "seat"} & set(ticket(guest))

    sit(guest, "Bob", 2)
    address = guest.page.url
    guest.page.wait_for_function("localStorage['oddtrick.tables'].includes('\"seat\":1')")
    guest.page.goto("about:blank")
    host.button("Free the seat: seat 2").click()
    confirm(host, "Free the seat")
    expect(row(host, 2)).to_contain_text("Empty seat")
    host.button("Fill with bots").click()
    host.button("Start the game").click()
    expect(host.page.locator(".hand button")).to_have_count(13)
    guest.page.goto(address)
    expect(guest.page.get_by_role("heading", name="Your seat was freed")).to_be_visible()
    guest.button("Watch the table").click()
    expect(guest.page.locator(".watching")).to_be_visible()


def test_a_seat_whose_answer_was_lost_is_claimed_by_sitting_there_again(pair):
    host, guest = pair
    name_field(guest).fill("Bob")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    guest.page.route("**/seats/1", lose_the_answer, times=1)
    guest.button("Sit here: seat 2").click()
    expect(row(host, 2)).to_contain_text("Bob")
    guest.page.reload()
    sit(guest, "Bob", 2)
