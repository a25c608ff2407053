"""Either home as an installed app, and a server's client when the server is down or has been upgraded."""

import re
import struct

import pytest
from playwright.sync_api import expect
from site_builds import await_files, kept_files, published_files
from slips import check_room, check_sheet
from visitor import CHROMIUM, FLAGS, PHONE

from oddtrick.server.routes.pages import STATIC

AN_IPHONE = "Object.defineProperty(navigator, 'standalone', { value: %s })"
OFFER = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(offer);
}"""


def test_chromium_finds_nothing_against_installing(browser, home, tmp_path):
    # Chromium installs nothing from the private windows that other tests use.
    profile = browser.browser_type.launch_persistent_context(tmp_path, executable_path=CHROMIUM, args=FLAGS)
    with profile:
        profile.route("**/*.bin", lambda route: None)  # Python is not needed
        page = profile.new_page()
        session = profile.new_cdp_session(page)
        page.goto(f"{home.url.rstrip('/')}/notices.txt")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        page.goto(home.address("/games"))
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = session.send("Page.getAppManifest")
        manifest, folder = found["manifest"], home.url.rstrip("/") + "/"
        assert found["errors"] == []
        assert (manifest["startUrl"], manifest["scope"], manifest["id"]) == (folder,) * 3
        assert manifest["display"] == "kStandalone"
        icons = [(icon["url"], icon["sizes"]) for icon in manifest["icons"]]
        icons.append((page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"), "180x180"))
        for url, size in icons:
            assert "{}x{}".format(*struct.unpack(">II", page.request.get(url).body()[16:24])) == size


def test_installing_is_offered_or_explained_and_the_credits_are_no_dead_end(visit, server):
    player = visit(server, PHONE, hurry=False, has_touch=True)
    page, install = player.page, player.button("Install Oddtrick")
    player.open_first_page()
    expect(player.button("Play Whist")).to_be_visible()
    expect(page.locator(".app-status")).to_have_text("")
    page.evaluate(OFFER)
    check_room(player, ".app-status button")
    install.dblclick()
    expect(install).to_have_count(0)
    assert page.evaluate("prompts") == 1

    credits = page.get_by_role("link", name="Credits and licences")
    check_sheet(player, credits)
    credits.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("== preact ==")
    player.button("Close").click()

    for is_installed, words in ("false", "Add to Home Screen.*Your games"), ("true", "^ ?$"):
        player.page = player.context.new_page()
        player.page.add_init_script(AN_IPHONE % is_installed)
        player.open_first_page()
        expect(player.page.locator(".app-status")).to_have_text(re.compile(words))


def test_a_served_page_reloads_with_the_server_down_and_nothing_of_the_api_is_kept(visit, server):
    player = visit(server, PHONE, service_workers="allow")
    page, answers = player.page, []
    page.on("response", answers.append)
    player.open_first_page()
    await_files(page)
    expect(page.locator(".app-status")).to_have_text("")  # it cannot be played offline
    player.start("Whist")
    player.await_turn()
    table, dealt = page.url, player.hand

    assert page.reload().from_service_worker
    expect(page.locator("[property='og:title']")).to_have_attribute("content", re.compile("Whist with"))
    for path in "/nope", "/t/":
        assert page.goto(server.url + path).status == 404
        expect(page.get_by_role("heading")).to_have_text("There is no such page")
    for path in "/healthz", "/api/catalogue":
        assert not page.goto(server.url + path).from_service_worker
    assert not [answer.url for answer in answers if "/api/" in answer.url and answer.from_service_worker]
    assert kept_files(page, f"{server.url}/") == published_files(STATIC)

    server.kill()
    stand_in = page.goto(server.url)
    assert "default-src 'self'" in stand_in.headers["content-security-policy"]
    expect(page.get_by_text("cannot be reached").first).to_be_visible()
    check_room(player, ".offline")
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text("Your seat is kept")
    expect(page.get_by_role("link", name="Home")).to_be_visible()  # an installed app has no Back button
    server.start()
    player.await_turn()
    assert player.hand == dealt


@pytest.mark.parametrize(
    ("name", "kind"), [("sw.js", "text/javascript"), ("manifest.webmanifest", "application/manifest+json")]
)
def test_a_server_has_browsers_ask_afresh_for_what_describes_its_client(server, name, kind):
    headers = server.api.get(f"{server.url}/{name}").headers
    assert (headers["content-type"].partition(";")[0], headers["cache-control"]) == (kind, "no-cache")
