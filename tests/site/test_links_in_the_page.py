"""What the static site does with links: a shared hand, Friends, and one that is for another device."""

import re
from urllib.parse import quote

from playouts import whole_game
from playwright.sync_api import expect
from seeded_site import build_site
from slips import check_room

from oddtrick.rules import dumps

SMALL = (360, 560)


def shown(page):
    expect(page.locator(".moments")).to_be_visible()
    expect(page.get_by_label("Moves judged")).to_have_count(0, timeout=90_000)
    return page.locator(".masthead p, .stepper, .position > p, .moment-list").all_inner_texts()


def test_a_shared_hand_opens_on_a_device_that_has_stored_nothing(site, visit):
    sender = visit(site, SMALL, hurry=False)
    game = whole_game("whist", 2, trumps="rotate", honours="capped", hands=2)
    review = sender.call("review_record", list(dumps(game).encode()))["id"]
    sender.go(f"/r/{review}/2?move=6")
    shown(sender.page)
    sender.button("Next move").click()
    original = shown(sender.page)
    sender.button("Share").click()
    link = sender.page.get_by_label("Link to this review").input_value()
    assert re.fullmatch(rf"{site.url}#/h/[\w-]{{200,400}}\?move=7", link)
    check_room(sender, ".qr")
    sender.page.go_back()
    expect(sender.page).to_have_url(re.compile(r"/2\?(?=.*hand=)(?=.*move=7)"))
    address_bar = sender.page.url

    friend = visit(site, SMALL, hurry=False)
    page = friend.page
    page.goto(link)
    assert shown(page) == original
    expect(page.get_by_role("navigation", name="Hands")).to_have_count(0)
    fragment = link.partition("#")[2]
    for mangled in (address_bar, f"{link}).", f"{site.url}#{quote(fragment, safe='')}"):
        friend.go("/")
        expect(friend.button("Play Whist")).to_be_visible()
        page.goto(mangled)
        assert shown(page) == original
    page.get_by_role("button", name="Try it from here").click()
    expect(page.locator(".hand button")).to_have_count(12)

    for path, message in {
        fragment[:150]: "cut short or changed",
        "/h/" + "a" * 100_000: "too long",
        f"/r/{review}/2": "This review is not on this device",
        f"/t/{'a' * 22}": "This table is not on this device",
        f"/p/{'a' * 22}": "This pad is not on this device",
    }.items():
        friend.go(path)
        expect(page.locator(".notice")).to_contain_text(message)
    check_room(friend)


def test_friends_explains_itself_or_links_to_a_server(site, visit, tmp_path):
    address = "https://whist.example.org"
    build_site(tmp_path / "site", False, "--friends", address)

    def open_friends():
        player = visit(site, SMALL)
        player.open_first_page()
        player.button("Friends: Whist").click()
        check_room(player)
        return player.page.locator(".masthead"), player.page.get_by_role("dialog", name="Play with friends")

    with site.holding("*.bin"):
        masthead, dialog = open_friends()
        expect(dialog).to_contain_text("someone must run an Oddtrick table")
        expect(dialog.get_by_role("link")).to_have_count(0)
        expect(masthead).not_to_contain_text("friends")

        site.folder = tmp_path / "site"
        masthead, dialog = open_friends()
        expect(dialog.get_by_role("link")).to_have_attribute("href", re.compile(f"^{address}/?$"))
        expect(masthead).to_contain_text("friends")
