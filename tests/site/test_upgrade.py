"""From one build to the next: only between games, and with no page that has files of both."""

import re
import shutil
from functools import partial

import pytest
import seeded_server
from playouts import whole_game
from playwright.sync_api import expect
from seeded_site import Site
from site_builds import (
    HIDE,
    NEXT,
    accepted_copy,
    await_files,
    build_of,
    come_back,
    kept_files,
    next_build,
    published_files,
    serve_client,
    shown_build,
)
from slips import check_room
from visitor import PHONE

import oddtrick
from oddtrick.server.routes.pages import STATIC

CHANGING = re.compile(r"/assets/(.*\.(js|css)|oddtrick-.*)$")
FAILED_INSTALL = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise(next => setTimeout(next, 20));
    return !(await navigator.serviceWorker.ready).waiting;
}"""


@pytest.fixture(scope="module")
def builds(seeded_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("builds")
    old = accepted_copy(seeded_site, folder / "old")
    return old, next_build(old, folder / "new")


@pytest.fixture
def host(browser, builds):
    running = Site(builds[0])
    yield running
    running.stop()


def watch_loads(page):
    """Returns a list that gains, for each load of the page, the builds whose files it and its workers use."""
    loads = []

    def note(request):
        if request.is_navigation_request():
            loads.append(set())
        elif CHANGING.search(request.url):
            loads[-1].add("new" if NEXT in request.url else "old")

    page.on("request", note)
    return loads


def expect_build(page, folder):
    expect(shown_build(page)).to_have_attribute("content", build_of(folder), timeout=60_000)


def await_update(page, state):
    expect(page.locator(".app-status")).to_have_attribute("data-update", state, timeout=60_000)


def test_a_game_in_play_holds_up_a_new_version_in_every_tab_and_survives_it(visit, host, builds, tmp_path):
    old, new = builds
    player = visit(host, PHONE, service_workers="allow")
    playing, resting = player.page, player.context.new_page()
    playing_loads, resting_loads = watch_loads(playing), watch_loads(resting)
    player.open_first_page()
    await_files(playing)
    player.start("Whist")
    player.act(player.await_turn())
    player.await_turn()
    resting.goto(host.url)
    await_files(resting)

    # A cache in front of the host has the old page beside the new worker. Then an upload is cut short.
    # The pages keep trying, so the host must not have the whole of the new build even for a moment.
    uploading = shutil.copytree(new, tmp_path / "uploading")
    shutil.copy(old / "index.html", uploading)
    host.folder = uploading
    assert resting.evaluate(FAILED_INSTALL)
    next(uploading.glob("assets/oddtrick-*.bin")).write_bytes(b"half")
    shutil.copy(new / "index.html", uploading)
    assert resting.evaluate(FAILED_INSTALL)

    host.folder, pages_fetched = new, host.requests.count("index.html")
    come_back(resting)
    await_update(resting, "waiting")
    # Neither what came before the failure, nor what has not changed, is fetched again.
    assert host.requests.count("index.html") == pages_fetched
    assert sum("interpreter" in name for name in host.requests) == 1
    resting.get_by_role("button", name="Update now").click()
    expect(resting.get_by_role("alert").filter(has_text="no tab has a game open")).to_be_visible()
    playing.reload()
    player.act(player.await_turn())
    player.await_turn()
    expect_build(playing, old)
    held, table = player.hand, player.table_id

    playing.get_by_role("link", name="Home").click()
    expect_build(playing, new)
    playing.locator(".resume a").click()
    player.await_turn()
    assert (player.table_id, player.hand, len(held)) == (table, held, 11)

    # The other tab was in view, so it was left alone. It starts a worker whose files the host has deleted.
    await_update(resting, "active")
    playing.close()
    come_back(resting)
    record = tmp_path / "game.json"
    oddtrick.save(whole_game("whist", hands=1), record)
    resting.get_by_label("Review a saved game").set_input_files(record)
    expect(resting.locator(".swing .line").first).to_be_attached(timeout=120_000)
    expect_build(resting, old)
    resting.get_by_role("link", name="Home").click()
    expect_build(resting, new)
    await_files(resting)
    player.page = resting
    player.services_worker()
    assert playing_loads == [{"old"}, {"old"}, {"new"}]
    assert resting_loads == [{"old"}, {"new"}]
    assert kept_files(resting, host.url) == published_files(new)


def test_no_deploy_takes_a_tap_on_play_on_a_first_visit_or_a_later_one(visit, host, builds):
    player = visit(host, service_workers="allow")
    loads = watch_loads(player.page)
    with host.holding("*/oddtrick-*"):
        player.open_first_page()
        player.button("Play Widow Whist").click()
        host.folder = builds[1]
    assert player.await_turn() == "swap"
    expect_build(player.page, builds[1])
    player.page.get_by_role("link", name="Home").click()
    await_files(player.page)
    assert loads == [{"old"}, {"new"}]

    host.folder = builds[0]
    come_back(player.page)
    await_update(player.page, "waiting")
    player.button("Play Whist").click()
    player.await_turn()
    assert len(loads) == 2
    player.page.goto(host.url)  # a fresh load, of the build in charge, which then gives way
    expect_build(player.page, builds[0])
    expect(player.page.locator(".resume a")).to_have_count(2)
    assert all(len(load) == 1 for load in loads)


def test_a_served_client_is_never_pinned_and_is_renewed_when_no_tap_or_entry_can_be_lost(
    browser, visit, tmp_path, monkeypatch, request
):
    old, link = STATIC, tmp_path / "static"
    new = next_build(old, tmp_path / "new")

    def publish(folder):
        link.unlink(missing_ok=True)
        link.symlink_to(folder)

    publish(old)
    monkeypatch.setattr(seeded_server, "serve", partial(serve_client, link))
    server = seeded_server.Server(tmp_path)
    request.addfinalizer(server.kill)
    player = visit(server, PHONE, service_workers="allow")
    page, loads = player.page, watch_loads(player.page)
    player.open_first_page()
    await_files(page)

    publish(new)
    player.button("Score pad").click()
    come_back(page)
    await_update(page, "active")
    page.evaluate(HIDE)
    page.wait_for_timeout(500)
    player.button("Close").click()
    check_room(player, ".app-status p")
    expect_build(page, old)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_build(page, new)
    await_files(page)

    publish(old)
    come_back(page)
    player.button("Update now").click()
    expect_build(page, old)
    await_files(page)

    publish(new)
    page.reload()
    assert loads == [{"old"}, {"new"}, {"old"}, {"new"}]
