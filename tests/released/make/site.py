"""Plays on a release's own static site in Chromium, and records what it stores, saves and answers."""

import json
import subprocess
from pathlib import Path

from kept_games import READ_DATABASE, rows, save_file, stored
from playwright.sync_api import expect, sync_playwright
from released.make.browser import WIDOW, begin_pad
from released.pad_form import answer
from released.site_answers import site_answers
from seeded_site import Site
from site_visitor import SiteVisitor
from visitor import CHROMIUM, FLAGS

import oddtrick

TITLES = ["Whist", "Two-player Whist", "Widow Whist", "Bid Whist"]


def play(visitor, decisions):
    """Stops at the player's turn or the game's end, so that nothing more is stored once the table is left."""
    for _ in range(decisions):
        if (phase := visitor.await_turn()) == "game-over":
            break
        before = visitor.call("get_state", visitor.table_id)["version"]
        visitor.act(phase, press=lambda target: target.press("Enter"))
        while visitor.call("get_state", visitor.table_id)["version"] == before:
            visitor.page.wait_for_timeout(50)
        visitor.page.wait_for_timeout(300)
    visitor.await_turn()


def fill(visitor):
    page = visitor.page
    for title in TITLES:
        visitor.start(title)
        play(visitor, 4)

    visitor.start("Whist", hands=1)
    play(visitor, 14)
    finished = visitor.table_id
    visitor.go("/games")
    rows(visitor).first.get_by_role("button", name="Review").click()
    page.wait_for_url("**/r/**")
    (review,) = stored(visitor, "reviews")
    while not visitor.call("get_review", review, 0)["is_done"]:
        page.wait_for_timeout(200)
    visitor.go(f"/t/{finished}")
    visitor.button("Rematch").click()
    page.wait_for_url(lambda address: finished not in address)
    play(visitor, 1)

    visitor.open_first_page()
    visitor.learn("Whist")
    play(visitor, 1)

    begin_pad(visitor, "Widow Whist")
    answer(page, WIDOW | {"Tricks for Cy": "3"})
    visitor.button("Add the hand").click()
    expect(visitor.button("Correct hand 1")).to_be_visible()
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('padChange'))")
    visitor.go("/games")
    expect(page.locator(".given-away")).to_be_visible()


def make(release, folder):
    subprocess.run([Path(oddtrick.__file__).parents[2] / "scripts" / "site", folder / "site"], check=True)
    site = Site(folder / "site")
    with sync_playwright() as playwright:
        visitor = SiteVisitor(playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), site.url)
        fill(visitor)
        held = {kind: stored(visitor, kind) for kind in ("tables", "pads", "reviews")}
        recorded = {"held": held, "answers": site_answers(visitor.call, held)}
        release.write("site-copy.json", save_file(visitor), packed=True)
        recorded["version"] = visitor.page.evaluate("async () => (await indexedDB.databases())[0].version")
        recorded["database"] = json.loads(visitor.page.evaluate(READ_DATABASE))
        recorded["storage"] = dict(sorted(visitor.page.evaluate("({...localStorage})").items()))
    site.stop()
    release.write_json("site.json", recorded, packed=True)
