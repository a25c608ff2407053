"""The page when what the server has stored is restored, damaged or long."""

import sqlite3
from contextlib import closing

from playouts import whole_game
from playwright.sync_api import expect
from slips import check_room
from visitor import PHONE

import oddtrick


def edit_database(server, folder, statement):
    server.kill()
    with closing(sqlite3.connect(folder / "games.db")) as database, database:
        assert database.execute(statement).rowcount
    server.start()


def test_an_open_page_follows_its_table_back_to_an_earlier_moment(visit, server, tmp_path):
    player = visit(server, PHONE)
    player.start("Whist")
    player.await_turn()
    dealt, version = player.hand, server.api.get(f"/tables/{player.table_id}").json()["version"]
    player.act("play")
    cards = player.page.locator(".hand button")
    expect(cards).to_have_count(12)
    player.await_turn()
    edit_database(server, tmp_path, f"DELETE FROM changes WHERE version > {version}")
    expect(cards).to_have_count(13)
    assert player.hand == dealt
    player.act(player.await_turn())
    expect(cards).to_have_count(12)
    player.await_turn()
    assert server.api.get(f"/tables/{player.table_id}").json()["view"]["hand_sizes"][0] == 12


def test_a_damaged_table_says_so_and_shows_no_card(visit, server, tmp_path):
    player = visit(server, PHONE)
    player.start("Whist")
    player.act(player.await_turn())
    expect(player.page.locator(".hand button")).to_have_count(12)
    player.await_turn()
    edit_database(server, tmp_path, """UPDATE changes SET data = '{"moves": ["AS"]}' WHERE kind = 'move'""")
    expect(player.page.get_by_role("heading")).to_have_text("This table is damaged")
    expect(player.page.locator(".card")).to_have_count(0)
    check_room(player, "h1", "p")


def test_the_record_of_200_hands_opens_for_review(visit, home, tmp_path):
    record = tmp_path / "long.json"
    oddtrick.save(whole_game("bid", hands=200), record)
    assert record.stat().st_size > 100_000
    page = visit(home, PHONE).page
    page.goto(home.url)
    page.get_by_label("Review a saved game").set_input_files(record)
    expect(page.get_by_role("navigation", name="Hands").get_by_role("link")).to_have_count(200)
