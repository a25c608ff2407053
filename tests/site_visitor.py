"""A person at the static site, whose games are in their own browser."""

import json
from contextlib import suppress

from playwright.sync_api import Error
from site_api import site_api
from visitor import Visitor

CALL = "([name, text]) => self.oddtrick.call(name, text)"


class SiteVisitor(Visitor):
    is_site = True

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.api = site_api(self.reply)
        self._services = None
        self._watch_workers(self.page)
        self.context.on("page", self._watch_workers)

    def _watch_workers(self, page):
        """Playwright reports a worker's requests and errors, but not what a security policy denies it."""
        with suppress(Error):  # the tab has already closed
            session = self.context.new_cdp_session(page)
            session.on("Log.entryAdded", lambda added: self._note_broken_policy(added["entry"]["text"]))
            session.send("Log.enable")

    def address(self, path):
        return f"{self.url}#{path}"

    def open_first_page(self):
        """Loading the page anew would start Python again, which takes seconds."""
        self.page.goto(self.address("/") if self.page.url.startswith(self.url) else self.url)

    def services_worker(self, page=None):
        """Waits for the worker that runs a page's services. A blank page is sent to the site first."""
        page = page or self.page
        if page.url == "about:blank":
            page.goto(self.url)
        for _ in range(1200):
            for worker in page.workers:
                with suppress(Error):  # it has just ended
                    if worker is self._services or worker.evaluate("'oddtrick' in self"):
                        self._services = worker
                        return worker
            page.wait_for_timeout(50)
        raise AssertionError("The page has started no worker for its services.")

    def reply(self, name, *arguments):
        """Calls the services as the page's transport does, and returns their answer or refusal."""
        return json.loads(self.services_worker().evaluate(CALL, [name, json.dumps(arguments)]))

    def call(self, name, *arguments):
        reply = self.reply(name, *arguments)
        assert "answer" in reply, reply
        return reply["answer"]
