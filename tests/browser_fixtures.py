"""A pytest plugin with a browser, its visitors, and the product's two homes: a server and the static site.

A test that takes `home` runs on each. Both have `url`, `address(path)`, `is_site`, and `api` to stage a
position with. The site keeps its games in a browser, so a test makes its visitor before it stages anything.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from seeded_server import Server
from seeded_site import Site, build_site, made_once, seeded_copy
from site_visitor import SiteVisitor
from visitor import CHROMIUM, FLAGS, HEADLESS_SHELL, Visitor

expect.set_options(timeout=30_000)

# V8 optimises Python's WebAssembly afresh at each start, which takes as long as the start. Few tests run
# long enough to gain from that, so it waits until a function has done much more work.
LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=2000000000"
# Fetching the whole deck ahead is most of a first page's cost. Without it, each card comes as it is shown.
NO_CARDS_AHEAD = "window.Image = class {}"


def pytest_configure(config):
    config.addinivalue_line("markers", "whole_chromium: the file's tests cannot use the headless shell")
    config.addinivalue_line(
        "markers", "same_screens: both homes draw these alike, so the site has one size tried"
    )


# Playwright keeps an event loop running, so it must end before another file's tests start their own.
@pytest.fixture(scope="module")
def browser(request):
    """A file that needs more of Chromium than its pages, as installing does, is marked `whole_chromium`."""
    is_whole = request.node.get_closest_marker("whole_chromium")
    program = CHROMIUM if is_whole else HEADLESS_SHELL or CHROMIUM
    if program is None:
        pytest.skip("no Chromium on PATH: install the package chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*FLAGS, LATE_OPTIMISING])


@pytest.fixture
def server(browser, tmp_path):
    running = Server(tmp_path)
    yield running
    running.kill()


@pytest.fixture
def shared_server(browser, tmp_path):
    """As on a home network: plain HTTP, under a name that is not loopback."""
    running = Server(tmp_path, "--public-url", "http://table.test:{port}", "--stand-in-after", "1")
    running.url = f"http://table.test:{running.port}"
    yield running
    running.kill()


@pytest.fixture(scope="session")
def run_folder(request, tmp_path_factory):
    """A folder that all the processes of this run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if hasattr(request.config, "workerinput") else own


@pytest.fixture(scope="session")
def built_site(request, run_folder):
    """The folder that `scripts/site` makes. No test may change it."""
    if given := os.environ.get("ODDTRICK_TEST_SITE"):
        return Path(given).resolve()
    may_download = request.config.getoption("slow")
    return made_once(run_folder / "built-site", lambda folder: build_site(folder, may_download))


@pytest.fixture(scope="session")
def seeded_site(built_site, run_folder):
    return made_once(run_folder / "seeded-site", lambda folder: seeded_copy(built_site, folder))


@pytest.fixture
def site(browser, seeded_site):
    running = Site(seeded_site)
    yield running
    running.stop()


@pytest.fixture(params=["server", "site"])
def home(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["shared_server", "site"])
def shared_home(request):
    """Each home, as one whose links a friend can open."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(request, browser):
    """Makes visitors, and fails on any script error, blocked resource or request to another site.

    The page fetches cards ahead only for a visitor who has a service worker, or is made with `cards_ahead`.
    """
    visitors = []

    def make(home, *arguments, cards_ahead=False, **options):
        visitor = (SiteVisitor if home.is_site else Visitor)(browser, home.url, *arguments, **options)
        if not cards_ahead and "service_workers" not in options:
            visitor.context.add_init_script(NO_CARDS_AHEAD)
        if home.is_site:
            home.api = visitor.api
            visitor.tries_every_size = not request.node.get_closest_marker("same_screens")
        visitors.append(visitor)
        return visitor

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
