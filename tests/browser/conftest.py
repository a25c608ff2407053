import pytest
from playwright.sync_api import expect, sync_playwright
from seeded_server import Server
from visitor import CHROMIUM, FLAGS, Visitor

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("no Chromium on PATH: install the package chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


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


@pytest.fixture
def visit(browser):
    """Makes visitors, and fails on any script error, blocked resource or request to another site."""
    visitors = []

    def make(server, *arguments, **options):
        visitors.append(Visitor(browser, server.url, *arguments, **options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
