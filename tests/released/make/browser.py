"""Drives a release's own client in Chromium, and returns what that client has stored."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright
from released.pad_form import answer
from released.serving import until
from visitor import CHROMIUM, FLAGS, Visitor

NAMES = ["Ann", "Bob", "Cy", "Di"]
BID = {"Who won the bid": "Bob", "The bid": "5", "Which way": "Low"}
BOOKS = {"Books for Bob & Di, counting the kitty as one": "11"}
WIDOW = {"Who took the widow": "Cy", "Tricks for Ann": "5", "Tricks for Bob": "5"}


def visit(api):
    with sync_playwright() as playwright:
        visitor = Visitor(playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), api.url)
        pads, tables = half_enter_hands(visitor), take_seats(visitor, api)
        change_settings(visitor)
        offline = enter_a_hand_offline(visitor)
        assert visitor.page.evaluate("sessionStorage.length") == 0 and not visitor.context.cookies()
        storage = dict(sorted(visitor.page.evaluate("({...localStorage})").items()))
    return {"storage": storage, "drafts": pads, "pages": tables | {"offline pad": offline}}


def path_of(visitor, kind):
    visitor.page.wait_for_url(re.compile(f"/{kind}/"))
    return urlsplit(visitor.page.url).path


def begin_pad(visitor, title, honours=None):
    page = visitor.page
    page.goto(visitor.url)
    visitor.button("Score pad").click()
    page.get_by_role("radio", name=title, exact=True).check()
    for field, name in zip(page.get_by_role("textbox").all(), NAMES, strict=False):
        field.fill(name)
    if honours:
        page.get_by_role("combobox", name="Honours").select_option(honours)
    visitor.button("Begin the pad").click()
    return path_of(visitor, "p")


def half_enter_hands(visitor):
    """For each pad: the answers that were `given`, the `rest`, and the `entry` that they make together."""
    page, drafts = visitor.page, {}

    def leave(name, path, given, rest, button="Add the hand", **entry):
        drafts[name] = {"path": path, "given": given, "rest": rest, "button": button, "entry": entry}

    path = begin_pad(visitor, "Bid Whist")
    answer(page, BID)
    leave("bid", path, BID, BOOKS, tricks=[2, 11], declarer=1, bid="5 low")

    path = begin_pad(visitor, "Bid Whist")
    answer(page, BID | BOOKS)
    visitor.button("Add the hand").click()
    visitor.button("Correct hand 1").click()
    answer(page, {"The bid": "3"})
    given = BID | BOOKS | {"The bid": "3"}
    leave("bid correction", path, given, {}, "Save the correction", tricks=[2, 11], declarer=1, bid="3 low")

    path, given = begin_pad(visitor, "Widow Whist"), {"Who took the widow": "Nobody", "Tricks for Bob": "0"}
    answer(page, given)
    leave("widow", path, given, {"Tricks for Ann": "6", "Tricks for Cy": "7"}, tricks=[6, 0, 7], widow=None)

    path, given = begin_pad(visitor, "Widow Whist"), WIDOW | {"Tricks for Cy": "5"}
    answer(page, given)
    visitor.button("Add the hand").click()
    expect(page.get_by_text("The tricks add up to 15")).to_be_visible()
    leave("widow refused", path, given, {"Tricks for Cy": "3"}, tricks=[5, 5, 3], widow=2)
    drafts["widow refused"]["refusal"] = "The tricks add up to 15"

    path, given = begin_pad(visitor, "Whist", "classic"), {"Honours held by Ann & Cy": "3"}
    answer(page, given)
    leave("whist with honours", path, given, {"Tricks for Ann & Cy": "8"}, tricks=[8, 5], honours=[3, 1])
    return drafts


def take_seats(visitor, api):
    page, pages = visitor.page, {}
    page.goto(visitor.url)
    visitor.button("Friends: Whist").click()
    page.get_by_label("Your name").fill("Zoë")
    visitor.button("Make the table").click()
    pages["host's lobby"] = path_of(visitor, "t")

    page.goto(visitor.url)
    visitor.button("Options: Bid Whist").click()
    visitor.button("Club rules").click()
    page.get_by_role("radio", name="Easy").check()
    visitor.button("Deal").click()
    visitor.await_turn()
    pages["against bots"] = path_of(visitor, "t")

    page.goto(visitor.url)
    visitor.button("Options: Widow Whist").click()
    page.get_by_role("radio", name="Medium").check()
    page.fill("[name=hands]", "1")
    visitor.button("Deal").click()
    while (phase := visitor.await_turn()) != "game-over":
        visitor.act(phase)
    pages["finished"] = path_of(visitor, "t")
    visitor.button("Review this hand").click()
    pages["review"] = path_of(visitor, "r")
    until(lambda: api.get(f"/reviews/{pages['review'].split('/')[2]}/hands/0")["is_done"])

    # The guest has the second seat and the lead, so that no card of theirs is forced.
    def dealt_by_the_host():
        table = api.post("/tables", game="german", seats=["human", "human"])["id"]
        return api.get(f"/tables/{table}")["view"]["dealer"] == 0 and table

    table = until(dealt_by_the_host)
    api.post(f"/tables/{table}/seats/0", name="Ann")
    page.goto(f"{visitor.url}/t/{table}")
    visitor.button("Sit here: seat 2").click()
    visitor.await_turn()
    visitor.button("Count").click()
    return pages | {"guest": path_of(visitor, "t")}


def change_settings(visitor):
    visitor.page.goto(visitor.url)
    visitor.button("Settings").click()
    visitor.page.get_by_role("radio", name="Fast").check()
    for switch in visitor.page.get_by_role("checkbox").all():
        switch.check()


def enter_a_hand_offline(visitor):
    path = begin_pad(visitor, "Two-player Whist")
    answer(visitor.page, {"Tricks for Ann": "9"})
    visitor.context.set_offline(True)
    visitor.button("Add the hand").click()
    expect(visitor.page.get_by_text("1 hand kept here")).to_be_visible()
    return path
