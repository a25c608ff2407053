"""Copies of a built client that a service worker accepts, and what a test can see of that worker."""

import base64
import hashlib
import re
import shutil

from playwright.sync_api import expect
from seeded_server import serve
from site_archive import read_tar, write_tar

LISTED = re.compile(r'"integrity":"[^"]*"(?P<rest>,"revision":[^,]*,"url":"(?P<url>[^"]*)")')
STAMP = re.compile(r'name="oddtrick-build" content="(\w+)"')
NEXT = "-next"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def build_of(folder):
    return STAMP.search((folder / "index.html").read_text("utf-8"))[1]


def accepted_copy(source, folder):
    """Copies a seeded site, and gives its service worker the checksums of the files as they now are."""
    shutil.copytree(source, folder)
    _renew_checksums(folder)
    return folder


def next_build(source, folder):
    """Makes a later build: its scripts, style and Python have other bytes and names, and the old are gone."""
    shutil.copytree(source, folder)
    scripts = list(folder.glob("assets/*.js"))
    styles, archives = list(folder.glob("assets/*.css")), list(folder.glob("assets/oddtrick-*.bin"))
    renamed = {path.name: path.stem + NEXT + path.suffix for path in scripts + styles + archives}
    renamed[build_of(source)] = build_of(source)[::-1]
    for path in *scripts, folder / "index.html", folder / "sw.js":
        text = path.read_text("utf-8")
        path.write_text(re.sub("|".join(map(re.escape, renamed)), lambda old: renamed[old[0]], text), "utf-8")
    for path in scripts + styles:
        path.write_bytes(path.read_bytes() + b"\n/* next */")
    for path in archives:
        write_tar(path, read_tar(path) + bytes(512))
    for path in scripts + styles + archives:
        path.rename(path.with_name(renamed[path.name]))
    _renew_checksums(folder)
    return folder


def _renew_checksums(folder):
    def renewed(entry):
        digest = hashlib.sha256((folder / entry["url"]).read_bytes()).digest()
        return f'"integrity":"sha256-{base64.b64encode(digest).decode()}"{entry["rest"]}'

    worker = folder / "sw.js"
    text, count = LISTED.subn(renewed, worker.read_text("utf-8"))
    assert count
    worker.write_text(text, "utf-8")


def serve_client(folder, *arguments):
    """Runs a seeded server whose client is in another folder."""
    from oddtrick.server.routes import pages

    pages.STATIC = folder
    serve(*arguments)


def shown_build(page):
    return page.locator("meta[name=oddtrick-build]")


def await_files(page, state="kept"):
    """Waits on the first page until the service worker has kept everything, or has failed to."""
    expect(page.locator(".app-status")).to_have_attribute("data-offline", state, timeout=120_000)


def come_back(page):
    """Tells a page that the player has returned to it, as when an app is brought to the front."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def kept_files(page, folder_url):
    """Returns the names of the files in a site's cache."""
    keys = "async name => (await (await caches.open(name)).keys()).map(request => request.url)"
    urls = page.evaluate(keys, f"oddtrick {folder_url}")
    return sorted(url.removeprefix(folder_url).partition("?")[0] for url in urls)


def published_files(folder):
    """Returns the names of the files that a page can need."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(name for name in names if name not in {"sw.js", "preview.png"} and name[0] != ".")
