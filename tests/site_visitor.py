"""A person at the static site, whose games are in their own browser."""

import json
import re
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect
from site_api import site_api
from visitor import Visitor

CALL = "([name, text]) => self.oddtrick.call(name, text)"
# A call of the services is a message to their worker, with an id that its answer bears too.
HOLD_CALLS = """() => {
    const post = Worker.prototype.postMessage, held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
        const name = message.path?.[0] === "call" && message.argumentList[0].value;
        if (!name || name === "get_pad") return post.call(this, message, ...rest);
        const answered = new Promise(done =>
            this.addEventListener("message", ({ data }) => data.id === message.id && done()));
        const send = () => post.call(this, message, ...rest);
        held.push({ name, send, answered });
    };
    const changes = () => held.filter(({ name }) => !/^get_|_download$/.test(name));
    async function release() {
        Worker.prototype.postMessage = post;
        held.forEach(({ send }) => send());
        await Promise.all(changes().map(({ answered }) => answered));
    }
    return { changes: () => changes().map(({ name }) => name), release };
}"""
FILL_STORAGE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    return () => void (IDBObjectStore.prototype.put = put);
}"""


class SiteVisitor(Visitor):
    is_site = True
    outage_words = re.compile("no room", re.IGNORECASE)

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

    def _leave_the_table(self):
        self.open_first_page()
        expect(self.button("Play Whist")).to_be_visible()

    def await_start(self):
        """Waits until the page no longer shows Python's start."""
        expect(self.page.locator("[data-device=downloading], [data-device=starting]")).to_have_count(0)

    @contextmanager
    def requests_held(self):
        calls = self.page.evaluate_handle(HOLD_CALLS)
        yield lambda: calls.evaluate("calls => calls.changes()")
        calls.evaluate("calls => calls.release()")

    @contextmanager
    def outage(self):
        """The site needs no connection. What it has in place of a lost one is storage that takes no more."""
        make_room = self.services_worker().evaluate_handle(FILL_STORAGE)
        yield
        make_room.evaluate("makeRoom => makeRoom()")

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
