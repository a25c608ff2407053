"""A browser that holds what a release's client stored finds it all in today's client, and plays on."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from released.pad_form import answer, choice
from released.releases import RELEASES, assert_kept, each
from released.serving import copied, opened, until
from visitor import Visitor

every_release = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture(scope="module")
def servers(browser, tmp_path_factory):
    """A server for each release. Tests share it, so each changes a table or pad of its own."""
    with ExitStack() as stack:
        yield {
            release: stack.enter_context(opened(copied(release, tmp_path_factory.mktemp(release.name))))
            for release in RELEASES
        }


@pytest.fixture
def api(servers, release):
    return servers[release]


@pytest.fixture
def pages(release):
    return release.json("browser.json")["pages"]


@pytest.fixture
def player(browser, api, release):
    stored = [{"name": key, "value": text} for key, text in release.json("browser.json")["storage"].items()]
    state = {"cookies": [], "origins": [{"origin": api.url, "localStorage": stored}]}
    visitor = Visitor(browser, api.url, hurry=False, storage_state=state, base_url=api.url)
    yield visitor
    visitor.context.close()
    assert visitor.faults == []


def id_in(path):
    return path.split("/")[2]


@every_release
def test_settings_the_name_and_the_last_set_ups_are_as_they_were_left(player):
    page = player.page

    def open_dialog(button):
        page.keyboard.press("Escape")
        player.button(button).click()

    page.goto("/")
    open_dialog("Settings")
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    for name in ("Four-colour deck", "Sounds", "Play a forced card for me"):
        expect(page.get_by_role("checkbox", name=name)).to_be_checked()
    open_dialog("Friends: Whist")
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    expect(page.get_by_role("combobox", name="Honours")).to_have_value("classic")
    open_dialog("Options: Bid Whist")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(player.button("Club rules")).to_have_attribute("aria-pressed", "true")
    open_dialog("Score pad")
    expect(page.get_by_role("radio", name="Two-player Whist")).to_be_checked()
    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("Bob")


@every_release
def test_your_games_has_every_table_and_pad_and_the_chart(player, api, pages, release):
    page, storage = player.page, release.json("browser.json")["storage"]
    page.goto("/")
    offers = page.get_by_role("region", name="Carry on").get_by_role("link")
    expect(offers).to_contain_text(["Two-player Whist", "Bid Whist", "Whist"])
    offers.filter(has_text="Bid Whist").click()
    expect(page).to_have_url(pages["against bots"])
    expect(page.get_by_role("toolbar", name="Your hand").get_by_role("button")).to_have_count(12)
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Your games").click()
    held = len(json.loads(storage["oddtrick.tables"]) | json.loads(storage["oddtrick.pads"]))
    expect(player.button("Forget")).to_have_count(held)
    expect(page.get_by_role("link", name="Resume")).to_have_count(held - 1)
    (tricks,) = api.get(f"/tables/{id_in(pages['finished'])}/seats/0/summary")["given_away"]
    expect(page.get_by_role("img", name=f"Tricks given away, oldest hand first: {tricks}")).to_be_attached()


@every_release
def test_a_review_still_leads_back_to_its_table(player, pages):
    player.page.goto(pages["review"])
    player.page.get_by_role("link", name="Table", exact=True).click()
    expect(player.page).to_have_url(pages["finished"])


@every_release
def test_a_guest_has_their_seat_and_the_count_and_plays_a_card(player, api, pages):
    player.page.goto(pages["guest"])
    cards = player.page.get_by_role("toolbar", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(13)
    expect(player.page.get_by_text("Best left")).to_be_visible()
    card = cards.last.get_attribute("data-card")
    cards.last.click()
    view = until(lambda: (view := api.get(f"/tables/{id_in(pages['guest'])}")["view"])["moves"] and view)
    assert (view["leader"], view["moves"]) == (1, [card])


@every_release
def test_a_host_can_still_fill_the_table_and_is_dealt_a_hand(player, pages):
    player.page.goto(pages["host's lobby"])
    player.page.get_by_role("combobox", name="Bots").select_option("easy")
    player.button("Fill with bots").click()
    expect(player.page.get_by_role("toolbar", name="Your hand").get_by_role("button").first).to_be_visible()


@every_release
def test_a_hand_that_was_entered_offline_is_sent_once(player, api, pages):
    player.page.goto(pages["offline pad"])
    expect(player.button("Correct hand 1")).to_be_visible()
    player.page.reload()
    answer(player.page, {"Tricks for Ann": "2"})
    player.button("Add the hand").click()
    expect(player.button("Correct hand 2")).to_be_visible()
    hands = api.get(f"/pads/{id_in(pages['offline pad'])}")["hands"]
    assert [hand["entry"]["tricks"] for hand in hands] == [[9, 4], [2, 11]]


@pytest.mark.parametrize(("release", "name"), each("browser.json", "drafts"), ids=str)
def test_a_half_entered_hand_is_shown_and_can_be_finished(player, api, release, name):
    page, draft = player.page, release.json("browser.json")["drafts"][name]
    path = f"/pads/{id_in(draft['path'])}"
    version = api.get(path)["version"]
    page.goto(draft["path"])
    for question, label in draft["given"].items():
        expect(choice(page, question, label)).to_be_checked()
    expect(page.get_by_role("radio", checked=True)).to_have_count(len(draft["given"]))
    if "refusal" in draft:
        expect(page.get_by_text(draft["refusal"])).to_be_visible()
    answer(page, draft["rest"])
    player.button(draft["button"]).click()
    until(lambda: api.get(path)["version"] > version)
    assert_kept([{"entry": draft["entry"]}], api.get(path)["hands"])
