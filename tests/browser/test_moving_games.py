"""Saving a browser's keys and history, and bringing them into another by file or by link."""

import json
import secrets
from pathlib import Path

import pytest
from kept_games import finish, give, home_server, new_pad, new_table, stored
from playwright.sync_api import expect
from slips import Screen, check_reload, check_room, check_sheet, tap_twice
from visitor import PHONE

WAITING = {"id": "e" * 32, "action": "add", "entry": {"tricks": [9, 4]}}
# The checks of slips take over a page's routes, so this is done inside the page.
SENDS_NO_HANDS = """{
    const send = fetch;
    window.fetch = (request, ...rest) =>
        request.url.endsWith("/changes") ? new Promise(() => {}) : send(request, ...rest);
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    yield from home_server(tmp_path_factory)


@pytest.fixture
def old_phone(visit, server):
    """Over plain HTTP: a game in play, a finished one, a pad with an unsent hand, and settings."""
    live, tickets = new_table(server, "Ann", "Bob")
    over, others = new_table(server, "Ann", "Eve")
    finish(server, over, others)
    pad, ticket = new_pad(server)
    visitor = visit(server, PHONE, has_touch=True)
    visitor.context.add_init_script(SENDS_NO_HANDS)
    give(
        visitor,
        tables={over: {**others[0], "began": 1}, live: {**tickets[0], "began": 2}},
        pads={pad: {**ticket, "began": 3}},
        player={"name": "Ann"},
        settings={"fourColour": True},
        **{f"pad.{pad}": {"draft": {"answers": {}}, "waiting": [WAITING], "refusal": ""}},
    )
    visitor.page.goto(f"{server.url}/games")
    expect(visitor.page.locator(".played-games li")).to_contain_text(["Cy and Di", "With Bob", "With Eve"])
    return visitor


def save_file(visitor):
    visitor.button("Save a copy").click()
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Save a file").click()
    return Path(download.value.path())


def choose_file(visitor, content):
    visitor.page.get_by_label("Choose a file").set_input_files(
        {"name": "copy.json", "mimeType": "application/json", "buffer": content}
    )


def open_link(visitor):
    visitor.button("Save a copy").click()
    visitor.button("Show a link and QR code").click()
    return visitor.page.get_by_label("Link to your games")


def check_that_all_came(visitor, server):
    page = visitor.page
    rows = page.locator(".played-games li")
    expect(rows).to_contain_text(["Cy and Di", "With Bob", "With Eve"])
    expect(page.locator(".records dd")).to_contain_text(["of 1"])
    expect(page.locator("body.four-colour")).to_be_attached()
    rows.filter(has_text="With Bob").get_by_role("link", name="Resume").click()
    expect(page.locator(".hand button")).to_have_count(13)
    (pad,) = stored(visitor, "pads")
    page.goto(f"{server.url}/p/{pad}")
    expect(visitor.button("Correct hand 1")).to_be_visible()
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('padChange'))")
    assert [hand["entry"]["tricks"] for hand in server.api.get(f"/pads/{pad}").json()["hands"]] == [[9, 4]]


def test_a_file_brings_everything_keeps_what_is_here_and_is_harmless_twice(visit, server, old_phone):
    expect(old_phone.page.locator(".safekeeping")).to_contain_text("may clear them")
    check_sheet(old_phone, old_phone.button("Save a copy"), ".callout", ".ways p")
    content = save_file(old_phone).read_bytes()
    assert list(json.loads(content).items())[:2] == [("format", "oddtrick-export"), ("version", 1)]

    own, tickets = new_table(server, "Zoë", "Max")
    new_phone = visit(server, PHONE, has_touch=True)
    page, dialog = new_phone.page, new_phone.page.get_by_role("dialog")
    give(new_phone, tables={own: tickets[0]}, player={"name": "Zoë"})
    page.goto(f"{server.url}/games")
    check_sheet(new_phone, new_phone.button("Bring in a copy"), ".bring-in p")
    new_phone.button("Bring in a copy").click()
    choose_file(new_phone, content)
    expect(dialog.get_by_role("listitem")).to_have_text(
        ["2 games and 1 score pad", "1 unsent change to a pad", "Your settings"]
    )
    add = new_phone.button("Add to this browser")
    expect(add).to_be_enabled()
    check_room(new_phone, ".import-preview li", ".entry")
    check_reload(new_phone)
    assert list(stored(new_phone, "tables")) == [own]
    add.click()
    expect(page.locator(".safekeeping")).to_contain_text("Added: 2 games and 1 score pad")
    check_that_all_came(new_phone, server)
    assert stored(new_phone, "tables")[own]["token"] == tickets[0]["token"]
    assert stored(new_phone, "player") == {"name": "Zoë"}

    page.goto(f"{server.url}/games")
    new_phone.button("Bring in a copy").click()
    choose_file(new_phone, content)
    expect(dialog).to_contain_text("There is nothing new in this copy.")


def test_a_link_brings_everything_and_leaves_the_address_and_history(visit, server, old_phone):
    old_phone.button("Save a copy").click()
    check_sheet(old_phone, old_phone.button("Show a link and QR code"), ".key-code p", ".qr")
    old_phone.button("Close").click()
    link = open_link(old_phone).input_value()
    expect(old_phone.page.locator(".key-code")).to_contain_text("This gives away your seats")
    address, keys = link.split("#")
    assert address == f"{server.url}/games"

    new_phone, sent = visit(server, PHONE, has_touch=True), []
    page = new_phone.page
    page.on("request", lambda request: sent.append(f"{request.url} {request.headers} {request.post_data}"))
    page.goto(link)
    expect(page.locator(".import-preview .entry")).to_contain_text(["With Bob"])
    expect(new_phone.button("Add to this browser")).to_be_enabled()
    history = new_phone.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    assert [entry["url"] for entry in history if "#" in entry["url"]] == []
    hidden = [keys, *(ticket["token"] for ticket in stored(old_phone, "tables").values())]
    assert [each for each in hidden if each in "".join(sent)] == []
    check_reload(new_phone)
    new_phone.button("Add to this browser").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not any(each in page.evaluate("JSON.stringify(sessionStorage)") for each in hidden)
    check_that_all_came(new_phone, server)

    page.goto(address)
    page.goto(link[:-9])  # only the fragment differs, so the page is not loaded again
    expect(page.get_by_role("dialog")).to_contain_text("cut short")
    assert page.url == address
    page.get_by_label("Or paste a link").fill(f"My games: {link} ")
    new_phone.button("Read").click()
    expect(page.get_by_role("dialog")).to_contain_text("There is nothing new in this copy.")


def test_a_long_history_takes_several_codes_with_the_live_seat_in_the_first(visit, server):
    live, tickets = new_table(server, "Ann", "Bob")
    past = {
        secrets.token_urlsafe(16): {
            "token": secrets.token_urlsafe(),
            "seat": 0,
            "finished": True,
            "visited": 9,
        }
        for _ in range(30)
    }
    old_phone, new_phone = visit(server, PHONE), visit(server, PHONE, has_touch=True)
    give(old_phone, tables={**past, live: {**tickets[0], "visited": 1}})
    old_phone.page.route("**/api/tables/**", lambda route: route.abort())
    old_phone.page.goto(f"{server.url}/games")
    field = open_link(old_phone)
    first = field.input_value()
    expect(old_phone.page.locator(".key-code")).to_contain_text("This one holds 1 unfinished game")
    expect(old_phone.page.locator(".key-code")).to_contain_text("It leaves out")
    squares = int(old_phone.page.locator(".qr").get_attribute("viewBox").split()[-1])
    assert old_phone.page.locator(".qr").bounding_box()["width"] / squares >= 3
    check_room(old_phone, ".pager", screens=[Screen(320, 550), Screen(320, 550, text=32)])
    old_phone.button("Next").click()
    expect(field).not_to_have_value(first)
    new_phone.page.goto(first)
    expect(new_phone.button("Add to this browser")).to_be_enabled()
    tap_twice(new_phone, new_phone.button("Add to this browser"))
    assert stored(new_phone, "tables")[live]["token"] == tickets[0]["token"]


def test_another_servers_keys_are_left_out_and_a_wrong_file_says_what_it_is(visit, server):
    player, sent = visit(server), []
    page, dialog = player.page, player.page.get_by_role("dialog")
    copy = {
        "format": "oddtrick-export",
        "version": 1,
        "site": "https://whist.example",
        "tables": [{"id": "x" * 22, "token": "t" * 43, "seat": 0}],
    }
    page.on("request", lambda request: sent.append(f"{request.headers} {request.post_data}"))
    page.goto(server.url)
    page.get_by_label("Review a saved game").set_input_files(
        {"name": "copy.json", "mimeType": "application/json", "buffer": json.dumps(copy).encode()}
    )
    expect(page.get_by_role("alert").filter(has_text="Bring in a copy")).to_be_visible()
    page.get_by_role("link", name="Your games").click()
    player.button("Bring in a copy").click()
    choose_file(player, json.dumps({"format": 1, "game": "whist", "rules": {}, "hands": []}).encode())
    expect(dialog).to_contain_text("That is the record of one game")
    choose_file(player, json.dumps(copy).encode())
    expect(dialog).to_contain_text("for another server")
    expect(dialog).to_contain_text("https://whist.example")
    player.button("Done").click()
    assert stored(player, "tables") == {}
    assert "t" * 43 not in "".join(sent)
