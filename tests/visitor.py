"""A person at the browser table, for the browser tests and benchmarks."""

import json
import re
import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# The same engine without a browser's windows. It starts sooner, and draws a tab that is behind another as
# often as one in front, where Chromium draws it once a second and each click waits for that.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")
UNWANTED_FEATURES = [
    # Each new window would start processes for its address bar: a third of a short test's work.
    "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
    # Chromium reads only the last --disable-features, so those that Playwright turns off are named again.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # A name that is not loopback, so that the page is denied what browsers keep for secure contexts.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--no-proxy-server",
]
# The page's pauses are for people, and would make a whole game take minutes.
HURRY = (
    "{ const wait = setTimeout; window.setTimeout = (then, ms, ...rest) => wait(then, ms / 200, ...rest); }"
)
API = "**/api/**"
PAD_POLL = re.compile(r"/api/pads/[^/]+$")
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Visitor:
    is_site = False
    tries_every_size = True
    """If not, each check of a screen is made at the first of its sizes only."""
    outage_words = re.compile("connection|cannot be reached|offline", re.IGNORECASE)

    def __init__(self, browser, url, size=DESKTOP, hurry=True, **options):
        self.url = url
        # A service worker would refuse a seeded copy of the site, and hide requests from `page.route`.
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        if hurry:
            self.context.add_init_script(HURRY)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", lambda line: self._note_broken_policy(line.text))
        self.context.on("request", self._note_stray_request)
        self.page = self.context.new_page()

    def _note_broken_policy(self, message):
        if re.search(r"Security Policy|-src'", message):
            self.faults.append(message)

    def _note_stray_request(self, sent):
        # A blob is the page's own.
        if not sent.url.startswith((self.url, "blob:")):
            self.faults.append(sent.url)

    def address(self, path):
        return self.url + path

    def go(self, path):
        """Opens a path such as `/games`. On the static site that moves within the page, if it is open."""
        self.page.goto(self.address(path))

    def open_first_page(self):
        self.page.goto(self.url)

    def await_start(self):
        """Waits until the home is ready for requests, which a server always is."""

    @contextmanager
    def requests_held(self):
        """Holds back the page's requests. It yields a function that lists those which would change something.

        When the block ends they are let go, and those changes are answered. A score pad's poll is not held,
        since it can begin at any moment, and the pad sends nothing until it has been answered.
        """
        held = []

        def hold(route):
            if PAD_POLL.search(route.request.url):
                route.fallback()
            else:
                held.append(route.request)

        def changes():
            return [request for request in held if request.method != "GET"]

        self.page.route(API, hold)
        yield changes
        # Playwright lets held requests go when their handler is removed.
        self.page.unroute(API, hold)
        for request in changes():
            request.response()

    @contextmanager
    def outage(self):
        """Puts the place where games are kept out of reach."""
        self.page.route(API, lambda route: route.abort())
        yield
        self.page.unroute(API)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def start(self, title, **rules):
        """From the first page to a game against bots."""
        self.open_first_page()
        if not rules:
            return self.button(f"Play {title}").click()
        self.button(f"Options: {title}").click()
        for name, value in rules.items():
            self.page.fill(f"[name={name}]", str(value))
        return self.button("Deal").click()

    def open_guided_hand(self, title):
        """From the first page to a game's guided hand. Returns the button that opens its table."""
        self.open_first_page()
        self.page.get_by_role("link", name="Learn", exact=True).click()
        self.page.get_by_role("link", name="All steps").press("Enter")
        chapter = self.page.get_by_role("region", name=title, exact=True)
        chapter.get_by_role("link", name="A guided hand").press("Enter")
        return self.page.get_by_role("button", name="the guided hand")

    def learn(self, title):
        self.open_guided_hand(title).press("Enter")

    def store(self, key, value):
        """Puts a value in the browser's storage, from a page that is quick to open and holds no table."""
        self._leave_the_table()
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])

    def _leave_the_table(self):
        self.go("/notices.txt")

    def open_seat(self, table, token):
        self.store("oddtrick.tables", {table: {"token": token, "seat": 0}})
        self.go(f"/t/{table}")

    @property
    def table_id(self):
        self.page.wait_for_url("**/t/*")
        return self.page.url.rsplit("/", 1)[1]

    @property
    def hand(self):
        return self.page.eval_on_selector_all(".hand button", "all => all.map(card => card.dataset.card)")

    def cut_short(self, selector):
        """The texts of those elements that are wider than their room."""
        cut = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
        return self.page.eval_on_selector_all(selector, cut)

    def has_turn(self):
        return self.page.locator("[data-first]").count() > 0

    def await_turn(self):
        """Waits until there is something to do, and returns the phase."""
        ready = "() => document.querySelector('[data-first]')?.closest('.table').dataset.phase"
        return self.page.wait_for_function(ready).json_value()

    def act(self, phase, press=lambda target: target.click()):
        """Makes one decision. It bids if it can, so as to meet the kitty."""
        if phase == "discard":
            for card in self.hand[-6:]:
                press(self.page.locator(f"[data-card='{card}']"))
        press(self.page.locator("[data-legal=true], [data-move]:enabled").last)

    def axe_violations(self):
        # Axe.run would load axe anew and send back every check that passed, which takes longer than checking.
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        options = {"runOnly": AXE_TAGS, "resultTypes": ["violations"]}
        found = self.page.evaluate("async options => (await axe.run(options)).violations", options)
        return [
            (fault["id"], node["html"], node["failureSummary"]) for fault in found for node in fault["nodes"]
        ]

    def scrolls_sideways(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll('html, .result, [class^=dialog-], .bar, .facts')]
                .some(box => box.scrollWidth > box.clientWidth + 1)"""
        )

    def sizes_to_try(self, sizes):
        return sizes if self.tries_every_size else sizes[:1]

    def check_screen(self, sizes=(PHONE, SIDEWAYS, DESKTOP)):
        original = self.page.viewport_size
        for width, height in self.sizes_to_try(sizes):
            self.resize(width, height)
            assert not self.scrolls_sideways(), (width, height)
            violations = self.axe_violations()
            assert not violations, (width, height, violations)
        self.resize(**original)

    def resize(self, width, height):
        if (size := {"width": width, "height": height}) != self.page.viewport_size:
            self.page.set_viewport_size(size)
        self.next_frame()

    def next_frame(self):
        self.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
