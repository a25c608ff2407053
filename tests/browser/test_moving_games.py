"""Saving a browser's games, and bringing them into another by file or by link."""

import json
import secrets

import pytest
from kept_games import (
    FILL_STORAGE,
    choose_file,
    database,
    finish,
    forget,
    give,
    home_server,
    new_pad,
    new_table,
    pack,
    play,
    review,
    rows,
    save_file,
    stored,
    unpack,
    without_python,
)
from playwright.sync_api import expect
from seeded_site import Site
from slips import Screen, check_reload, check_room, check_sheet, tap_twice
from staged_events import StagedEvent
from visitor import PHONE

WAITING = {"id": "e" * 32, "action": "add", "entry": {"tricks": [9, 4]}}
# A page soon sends what is waiting. This stops it on a server, as `without_python` does on the site.
# The checks of slips take over a page's routes, so it is done inside the page.
SENDS_NO_SCORES = """{
    const send = fetch;
    window.fetch = (request, ...rest) =>
        /[/](changes|actions)$/.test(request.url) ? new Promise(() => {}) : send(request, ...rest);
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    yield from home_server(tmp_path_factory)


@pytest.fixture
def other_home(home):
    """Where a second device opens Oddtrick. For the site, that is at another address."""
    other = Site(home.folder) if home.is_site else home
    yield other
    if home.is_site:
        other.stop()


def phone_with_games(visit, home):
    """Returns a visitor with two games, a pad and settings, and then an unsent hand to give that visitor."""
    visitor = visit(home, PHONE, has_touch=True)
    visitor.context.add_init_script(SENDS_NO_SCORES)
    live, tickets = new_table(home, "Ann", "Bob")
    over, others = new_table(home, "Ann", "Eve")
    finish(home, over, others)
    pad, ticket = new_pad(home)
    give(
        visitor,
        tables={over: {**others[0], "began": 1}, live: {**tickets[0], "began": 2}},
        pads={pad: {**ticket, "began": 3}},
        player={"name": "Ann"},
        settings={"fourColour": True},
    )
    visitor.go("/games")
    expect(rows(visitor)).to_contain_text(["Cy and Di", "With Bob", "With Eve"])
    return visitor, {f"pad.{pad}": {"draft": {"answers": {}}, "waiting": [WAITING], "refusal": ""}}


def open_link(visitor):
    visitor.button("Save a copy").click()
    visitor.button("Show a link and QR code").click()
    return visitor.page.get_by_label("Link to your games")


def check_that_all_came(visitor, home):
    page = visitor.page
    expect(rows(visitor)).to_contain_text(["Cy and Di", "With Bob", "With Eve"])
    expect(page.locator(".records dd")).to_contain_text(["of 1"])
    expect(page.locator("body.four-colour")).to_be_attached()
    rows(visitor).filter(has_text="With Bob").get_by_role("link", name="Resume").click()
    expect(page.locator(".hand button")).to_have_count(13)
    (pad,) = stored(visitor, "pads")
    visitor.go(f"/p/{pad}")
    expect(visitor.button("Correct hand 1")).to_be_visible()
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('padChange'))")
    assert [hand["entry"]["tricks"] for hand in home.api.get(f"/pads/{pad}").json()["hands"]] == [[9, 4]]


def test_a_file_brings_everything_keeps_what_is_here_and_is_harmless_twice(visit, home, other_home):
    old_phone, unsent = phone_with_games(visit, home)
    expect(old_phone.page.locator(".safekeeping")).to_contain_text("may clear them")
    with without_python(old_phone, home):
        check_sheet(old_phone, old_phone.button("Save a copy"), ".ways p")
        give(old_phone, **unsent)
        content = save_file(old_phone)
        old_phone.page.close()
    assert list(json.loads(content).items())[:2] == [("format", "oddtrick-export"), ("version", 1)]
    assert (b'"stored"' in content, b"deal" in content) == (home.is_site, False)

    new_phone = visit(other_home, PHONE, has_touch=True)
    page, dialog = new_phone.page, new_phone.page.get_by_role("dialog")
    own, tickets = new_table(other_home, "Zoë", "Max")
    give(new_phone, tables={own: tickets[0]}, player={"name": "Zoë"})
    new_phone.go("/games")
    with without_python(new_phone, other_home):
        check_sheet(new_phone, new_phone.button("Bring in a copy"), ".bring-in p")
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
    if home.is_site:
        page.reload()
    check_that_all_came(new_phone, other_home)
    assert stored(new_phone, "tables")[own]["token"] == tickets[0]["token"]
    assert stored(new_phone, "player") == {"name": "Zoë"}

    new_phone.go("/games")
    choose_file(new_phone, content)
    expect(dialog).to_contain_text("There is nothing new in this copy.")


def test_on_the_site_a_copy_lengthens_a_game_or_is_kept_beside_it_and_a_bad_one_harms_nothing(visit, site):
    player = visit(site, PHONE)
    page, dialog = player.page, player.page.get_by_role("dialog")
    table, tickets = new_table(site, "Ann", "Bob")
    give(player, tables={table: tickets[0]})
    player.go("/games")
    play(site, table, tickets, 2)
    short = json.loads(save_file(player))
    finish(site, table, tickets)
    give(player, reviews={review(player, site, f"/tables/{table}/review"): {"table": table, "seat": 0}})
    whole, rows_then = json.loads(save_file(player)), database(player)
    history = unpack(whole["stored"]["tables"][table])

    def with_history(packed, copy=short):
        return copy | {"stored": copy["stored"] | {"tables": {table: packed}}}

    def bring_in(copy, says):
        choose_file(player, copy)
        expect(dialog).to_contain_text(says)
        player.button("Add to this browser").click()
        expect(dialog).to_have_count(0)

    def check_nothing_changes(copy, says):
        before = database(player), list(stored(player, "tables"))
        choose_file(player, copy)
        expect(dialog).to_contain_text(says)
        player.button("Close").click()
        assert (database(player), list(stored(player, "tables"))) == before

    def begin_again():
        forget(player, rows(player).first)
        expect(player.button("Undo")).to_be_visible()
        bring_in(short, "1 game")
        expect(rows(player)).to_contain_text(["Unfinished"])

    check_nothing_changes(short, "nothing new")
    check_nothing_changes(with_history(pack(history)[:-8]), "damaged at “stored.tables.")
    check_nothing_changes(whole | {"stored": {"version": 2}}, "made by a newer Oddtrick")
    keys_only = {key: part for key, part in whole.items() if key != "stored"}
    check_nothing_changes(keys_only, "only the keys to games on a server")

    begin_again()
    before = database(player)
    page.evaluate(FILL_STORAGE)
    choose_file(player, whole)
    player.button("Add to this browser").click()
    expect(dialog).to_contain_text("no room left, so nothing was changed")
    page.evaluate("freeStorage()")
    assert database(player) == before
    player.button("Close").click()
    bring_in(whole, "Later play in 1 game")
    assert database(player) == rows_then
    expect(page.locator(".given-away")).to_contain_text("1 reviewed hand")

    begin_again()
    play(site, table, tickets, 1, choice=-1)
    mine = site.api.get(f"/tables/{table}").json()
    bring_in(whole, "1 game went on differently")
    expect(rows(player)).to_have_count(2)
    expect(page.locator(".records dd")).to_contain_text(["of 1"])
    expect(page.locator(".given-away")).to_contain_text("1 reviewed hand")
    check_nothing_changes(whole, "nothing new")

    bring_in(with_history(pack([*history, history[-1]])), "went on differently")
    expect(rows(player).filter(has_text="Damaged")).to_have_count(1)
    expect(page.get_by_role("link", name="Open")).to_have_count(1)
    assert site.api.get(f"/tables/{table}").json()["view"] == mine["view"]


@pytest.mark.same_screens
def test_an_event_moves_with_its_unsent_result_and_another_servers_is_left_out(visit, home):
    old_phone = visit(home, PHONE)
    old_phone.context.add_init_script(SENDS_NO_SCORES)
    event = StagedEvent(home.api, title="<b>Friday</b>")
    event.play_rounds(1)
    give(old_phone, events={event.id: {"token": event.token, "began": 1, "title": "<b>Friday</b>"}})
    old_phone.go("/games")
    expect(old_phone.page.get_by_text("You run 1 drive or tournament")).to_be_visible()
    action = {"id": "e" * 32, "kind": "result", "round": 1, "table": 0, "scores": [8, 5]}
    entry = {"id": action["id"], "event": event.id, "token": event.token, "order": 1, "action": action}
    with without_python(old_phone, home):
        give(old_phone, **{f"eventEntry.{entry['id']}": {**entry, "text": "Table 1: 8 to 5"}})
        copy = json.loads(save_file(old_phone))
        old_phone.page.close()

    new_phone = visit(home, PHONE)
    page, dialog = new_phone.page, new_phone.page.get_by_role("dialog")
    new_phone.go("/games")
    if not home.is_site:
        elsewhere = {"site": "https://whist.example", "events": [{"id": "f" * 32, "token": "t" * 43}]}
        choose_file(new_phone, copy | elsewhere)
        expect(dialog).to_contain_text("for another server")
        new_phone.button("Done").click()
    choose_file(new_phone, copy)
    expect(dialog.get_by_role("listitem")).to_have_text(
        ["1 drive or tournament", "1 unsent change to a drive or tournament"]
    )
    expect(dialog.locator(".entry b")).to_have_text("<b>Friday</b>")
    new_phone.button("Add to this browser").click()
    expect(page.locator(".safekeeping").first).to_contain_text("Added: 1 drive or tournament")
    check_room(new_phone, ".safekeeping p")
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('eventEntry'))")
    event.api = home.api
    state = event.get()
    assert (state["round"], state["current"]["tables"][0]["result"]["scores"]) == (1, [8, 5])
    assert stored(new_phone, "events")[event.id]["token"] == event.token

    choose_file(new_phone, copy)
    expect(dialog).to_contain_text("There is nothing new in this copy.")
    new_phone.button("Done").click()
    page.get_by_role("link", name="Drives and tournaments").click()
    expect(page).to_have_url(new_phone.address("/events"))


def test_a_link_brings_everything_and_leaves_the_address_and_history(visit, server):
    old_phone, unsent = phone_with_games(visit, server)
    give(old_phone, **unsent)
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


def test_another_homes_games_are_left_out_and_a_wrong_file_says_what_it_is(visit, home):
    player, sent = visit(home), []
    page, dialog = player.page, player.page.get_by_role("dialog")
    copy = {
        "format": "oddtrick-export",
        "version": 1,
        "site": "https://whist.example",
        "tables": [{"id": "x" * 22, "token": "t" * 43, "seat": 0}],
    }
    page.on("request", lambda request: sent.append(f"{request.headers} {request.post_data}"))
    page.goto(home.url)
    page.get_by_label("Review a saved game").set_input_files(
        {"name": "copy.json", "mimeType": "application/json", "buffer": json.dumps(copy).encode()}
    )
    expect(page.get_by_role("alert").filter(has_text="Bring in a copy")).to_be_visible()
    with without_python(player, home):
        page.get_by_role("link", name="Your games").click()
        choose_file(player, {"format": 1, "game": "whist", "rules": {}, "hands": []})
        expect(dialog).to_contain_text("That is the record of one game")
        refused = [(copy, "games on a server" if home.is_site else "for another server")]
        if not home.is_site:
            refused.append((copy | {"stored": {"version": 1}}, "a server cannot take them"))
        for file, reason in refused:
            choose_file(player, file)
            expect(dialog).to_contain_text(reason)
            expect(dialog).to_contain_text("https://whist.example")
            player.button("Done").click()
    assert stored(player, "tables") == {}
    assert "t" * 43 not in "".join(sent)
