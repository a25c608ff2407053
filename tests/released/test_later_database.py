"""A database of schema 0006 opens whole and plays on, and so does a saved copy of the keys to it."""

import pytest
from kept_games import choose_file, rows, stored
from playwright.sync_api import expect
from released.answers import pad_answers, review_answers, table_answers
from released.releases import HERE, Release, assert_kept
from released.serving import opened, until
from released.test_database import play_on
from visitor import Visitor

RELEASES = [Release(path.parent.name) for path in sorted(HERE.glob("*/later.db.xz"))]
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture
def api(release, tmp_path):
    with opened(f"sqlite:///{release.copy('later.db', tmp_path)}") as running:
        yield running


def test_all_is_answered_as_it_was_and_each_table_plays_on(api, release):
    recorded = release.json("later-answers.json")
    for kind, ask in ("tables", table_answers), ("pads", pad_answers), ("reviews", review_answers):
        for thing in recorded[kind].values():
            assert_kept(thing["answers"], ask(api, thing))
    for table in recorded["tables"].values():
        play_on(api, table)


def test_a_copy_of_keys_is_brought_in_from_its_link_and_its_file(browser, api, release):
    copy = release.json("keys-copy.json")
    player = Visitor(browser, api.url)
    page = player.page
    player.go("/games#" + release.read("keys-link.txt").decode().partition("#")[2])
    player.button("Add to this browser").click()
    expect(rows(player)).to_contain_text(["score pad", "Unfinished", "With Bob"])
    expect(page.locator(".given-away")).to_be_visible()
    assert until(lambda: api.get(f"/pads/{copy['pads'][0]['id']}")["hands"])[0]["entry"]["tricks"] == [9, 4]

    page.evaluate("localStorage.clear()")
    page.reload()
    choose_file(player, release.read("keys-copy.json"))
    player.button("Add to this browser").click()
    expect(page.locator("body.four-colour")).to_be_attached()
    for kind in ("tables", "pads"):
        tokens = {key: ticket["token"] for key, ticket in stored(player, kind).items()}
        assert tokens == {each["id"]: each["token"] for each in copy[kind]}
    assert list(stored(player, "reviews")) == [each["id"] for each in copy["reviews"]]
    rows(player).filter(has_text="Bid Whist").get_by_role("link", name="Resume").click()
    expect(page.locator(".hand button").first).to_be_visible()
    player.context.close()
    assert player.faults == []
