"""The static site after one visit, with its host stopped, and what it says where it cannot start."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect
from seeded_site import Site
from site_builds import accepted_copy, await_files, come_back, kept_files, next_build, published_files
from visitor import PHONE

CONTROLLER = "navigator.serviceWorker.controller?.scriptURL"
ALL_DRAWN = "[...document.images].every(image => image.naturalWidth > 0)"


@pytest.fixture
def host(browser, seeded_site, tmp_path):
    running = Site(accepted_copy(seeded_site, tmp_path / "site"))
    running.headers["Cache-Control"] = "no-store"  # or the browser's own copy would stand in for the host's
    yield running
    running.stop()


def test_one_visit_is_enough_for_a_game_a_reload_a_review_and_a_pad(visit, host):
    player = visit(host, PHONE, service_workers="allow")
    page = player.page
    with host.failing("notices.txt"):
        with host.holding("*/library-*"):
            player.open_first_page()
            player.button("Settings").click()
            player.button("Close").click()
            assert "sw.js" not in host.requests
        await_files(page, "failed")
        assert page.evaluate(CONTROLLER) is None
    await_files(page)
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()
    assert kept_files(page, host.url) == published_files(host.folder)
    assert list(Counter(name for name in host.requests if name.endswith(".bin")).values()) == [1, 1, 1]
    host.stop()

    player.button("Settings").click()
    page.get_by_label("Four-colour deck").check()
    player.button("Close").click()
    player.button("Rules: Widow Whist").click()
    expect(page.get_by_role("heading", name="Rulings")).to_be_attached()
    player.button("Close").click()

    player.start("Whist", hands=1)
    for _ in range(3):
        player.act(player.await_turn())
    player.await_turn()
    held = player.hand
    page.reload()
    player.await_turn()
    assert (player.hand, len(held)) == (held, 10)
    page.wait_for_function(f"() => {ALL_DRAWN}")
    while (phase := player.await_turn()) != "game-over":
        player.act(phase)
    player.button("Review this hand").click()
    expect(page.locator(".swing .line").first).to_be_attached(timeout=120_000)
    expect(page.locator("progress")).to_have_count(0, timeout=120_000)

    player.open_first_page()
    player.button("Score pad").click()
    page.get_by_role("radio", name="Whist", exact=True).check()
    for field in page.locator(".player input").all():
        field.fill("Ann")
    player.button("Begin the pad").click()
    page.check("[name=tricks0][value='8']")
    player.button("Add the hand").click()
    expect(page.locator(".totals li > b")).to_have_text(["2", "0"])

    for ending in "?from=mail", "index.html", "index.html?from=mail#/":
        page.goto(host.url + ending)
        expect(player.button("Play Whist")).to_be_visible()
    page.get_by_role("link", name="Credits and licences").click()
    expect(page.get_by_role("dialog")).to_contain_text("== preact ==")


def test_a_site_keeps_to_its_own_files_and_mends_an_emptied_cache(visit, host):
    outer_files = published_files(host.folder)
    shutil.move(next_build(host.folder, host.folder.with_name("inner")), host.folder)
    inner_url = f"{host.url}inner/"
    (host.folder / "minutes.html").write_text("<h1>The club's minutes</h1>")
    page = visit(host, service_workers="allow").page
    for url in host.url, inner_url:
        assert not page.goto(url).from_service_worker
        await_files(page)
        assert page.evaluate(CONTROLLER) == f"{url}sw.js"
        expect(page.locator(".app-status")).to_have_text("Ready to play offline.")
    inner_files = kept_files(page, inner_url)
    assert (kept_files(page, host.url), len(inner_files)) == (outer_files, len(outer_files))

    with host.failing("inner/notices.txt"):
        page.evaluate("name => caches.delete(name)", f"oddtrick {inner_url}")
        come_back(page)
        await_files(page, "failed")
    come_back(page)
    await_files(page)
    assert kept_files(page, inner_url) == inner_files

    for name, status in ("minutes.html", 200), ("nothing", 404):
        answer = page.goto(host.url + name)
        assert (answer.status, answer.from_service_worker) == (status, False)


def test_the_page_has_a_strict_policy_and_says_why_it_cannot_start(browser, site):
    def heading(url=site.url, script=""):
        page = context.new_page()
        page.add_init_script(script)
        page.goto(url)
        return expect(page.get_by_role("heading"))

    site.headers["Cache-Control"] = "no-store"
    with browser.new_context(service_workers="block") as context:
        heading(script="delete window.WebAssembly").to_have_text("This browser has WebAssembly turned off")
        heading(script="WebAssembly.validate = () => false").to_contain_text("too old")
        heading((site.folder / "index.html").as_uri()).to_have_text("Oddtrick cannot run from a file")
        assert not [name for name in site.requests if name.endswith(".bin")]

        with site.failing("assets/index-*.js"):
            heading().to_have_text("Oddtrick could not be loaded")
        page = context.pages[-1]
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("button", name="Play Whist")).to_be_visible()

        refused = """async other => {
            const refused = [];
            addEventListener("securitypolicyviolation", event => refused.push(event.effectiveDirective));
            document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
            document.body.append(Object.assign(document.createElement("style"), { textContent: "p {}" }));
            await fetch(other).catch(() => {});
            await new Promise(done => setTimeout(done, 200));
            return refused.sort();
        }"""
        other = site.url.replace("127.0.0.1", "localhost")
        assert page.evaluate(refused, other) == ["connect-src", "script-src-elem", "style-src-elem"]
        expect(page.locator("meta[name=referrer]")).to_have_attribute("content", "no-referrer")
