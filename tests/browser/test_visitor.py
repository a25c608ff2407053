"""The watch that every browser test keeps, tried on a page whose workers break each rule."""

import pytest
from seeded_site import Site
from site_visitor import SiteVisitor

FILES = {
    "index.html": """<meta http-equiv="Content-Security-Policy" content="default-src 'self' blob:">
        <script src="page.js"></script>""",
    # A worker from a blob is under its page's policy, and one from a file is not.
    "page.js": """new Worker("worker.js");
        new Worker(URL.createObjectURL(new Blob([`fetch("http://table.test:${location.port}/")`])));""",
    "worker.js": 'fetch("/outside-the-folder"); throw new Error("A worker failed.")',
}


@pytest.mark.parametrize("is_second_tab", [False, True])
def test_a_workers_error_stray_request_and_broken_policy_are_all_faults(browser, tmp_path, is_second_tab):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    site = Site(tmp_path)
    visitor = SiteVisitor(browser, site.url)
    page = visitor.context.new_page() if is_second_tab else visitor.page
    page.goto(site.url)
    missing = {"A worker failed.", "/outside-the-folder", "violates the following Content Security Policy"}
    for _ in range(600):
        if not (missing := {words for words in missing if words not in " ".join(visitor.faults)}):
            break
        page.wait_for_timeout(50)
    visitor.context.close()
    site.stop()
    assert missing == set()
