"""The page while the database is down, and after."""

import pytest
from playwright.sync_api import expect
from postgres import Postgres
from seeded_server import Server
from visitor import PHONE


@pytest.fixture
def club(browser, postgres, tmp_path):
    with Postgres() as database:  # its own, since it is stopped
        server = Server(tmp_path, "--database", database.new_database())
        yield server, database
        server.kill()


@pytest.mark.slow
def test_a_move_and_a_pad_entry_wait_for_the_database_and_then_go_by_themselves(visit, club):
    server, database = club
    player, keeper = visit(server, PHONE), visit(server, PHONE)
    player.start("Whist")
    player.await_turn()
    keeper.page.goto(server.url)
    keeper.button("Score pad").click()
    keeper.page.get_by_role("radio", name="Whist", exact=True).check()
    for field in keeper.page.locator(".player input").all():
        field.fill("Ann")
    keeper.button("Begin the pad").click()
    keeper.page.check("[name=tricks0][value='8']")
    dealt = player.hand

    database.stop()
    player.act("play")
    keeper.button("Add the hand").click()
    prompt = player.page.locator(".prompt")
    expect(prompt).to_contain_text("database")
    expect(prompt).to_contain_text("Your move will be sent again.")
    expect(keeper.page.locator(".offline")).to_contain_text("database")
    expect(keeper.page.locator(".offline")).to_contain_text("1 hand kept here")
    kept = player.hand
    assert len(kept) == len(dealt) - 1
    assert not player.scrolls_sideways()

    database.start()
    player.await_turn()
    assert player.hand == kept
    expect(prompt).not_to_contain_text("database")
    expect(keeper.page.locator(".totals li > b")).to_have_text(["2", "0"])
    for visitor in (player, keeper):
        expect(visitor.page.locator(".offline")).to_be_empty()
