"""The check of slips that every screen must pass: a second tap, Back, a reload, no signal and a small phone.

`check_slips` runs them all on the screen that a `Visitor` has open. Each part can also be called alone.
"""

from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

ROOM = Path(__file__).with_name("room.js").read_text(encoding="utf-8")


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 16
    notch: tuple = (0, 0, 0, 0)
    """What is lost at the top, right, bottom and left."""


SCREENS = (
    Screen(320, 550),
    Screen(360, 560),
    Screen(360, 640),
    Screen(375, 812, notch=(47, 0, 34, 0)),
    Screen(568, 320),
    Screen(812, 375, notch=(0, 47, 21, 47)),
    Screen(320, 550, text=32),
    Screen(640, 360, text=32),
    Screen(1280, 800),
)

# New timers wait for `resumeTime`, so that a slow machine's two taps are still quick ones. For the same
# reason, a request that is made meanwhile is never given up.
STOP_TIME = """() => {
    const wait = setTimeout, { timeout } = AbortSignal;
    let isStopped = true;
    AbortSignal.timeout = () => new AbortController().signal;
    window.setTimeout = (then, ms, ...rest) => {
        let isDue = false;
        wait(() => (isDue = true), ms);
        const timer = setInterval(() => isDue && !isStopped && (clearInterval(timer), then(...rest)), 20);
        return timer;
    };
    window.resumeTime = () => {
        isStopped = false;
        const lapse = new Promise(done => setTimeout(done, 1000));
        window.setTimeout = wait;
        AbortSignal.timeout = timeout;
        return lapse;
    };
}"""


def check_slips(visitor, *needed, in_view=(), sheets=(), offline=None, tap=None):
    """Tries every slip on the open screen.

    `needed` and `in_view` are as for `check_room`, and `sheets` are the buttons that open dialogs.
    `offline` is a function that does something which must be stored. `tap` is the screen's main button,
    which is pressed last.
    """
    check_room(visitor, *needed, in_view=in_view)
    check_reload(visitor)
    for opener in sheets:
        check_sheet(visitor, opener)
    if offline:
        check_offline(visitor, offline, *needed)
    if tap:
        tap_twice(visitor, tap)


def check_room(visitor, *needed, in_view=(), screens=SCREENS):
    """Checks the page, or its open dialog, at each size.

    No control, and nothing that the selectors `needed` match, may be covered, cut off or under a notch once
    it is scrolled to. What `in_view` matches must show with no scrolling, unless the text is enlarged. No
    text is under 12 px or broken in mid-word. Only a box marked `data-scrolls-sideways` may do that.
    """
    faults = []
    with _changing_screens(visitor) as show:
        for screen in visitor.sizes_to_try(screens):
            show(screen)
            is_large = screen.text > 16
            asked = {
                "needed": [*needed, *(in_view if is_large else ())],
                "inView": [] if is_large else list(in_view),
                "insets": _insets(screen),
            }
            faults += [f"{screen}: {fault}" for fault in visitor.page.evaluate(ROOM, asked)]
    assert not faults, "\n".join(["", *faults])


@contextmanager
def shown_on(visitor, screen):
    """Gives the page a screen's size, notch and size of text for a while, as for a screenshot."""
    with _changing_screens(visitor) as show:
        show(screen)
        yield


@contextmanager
def _changing_screens(visitor):
    """Yields a function that changes the screen. Each change is costly, so it is put back only at the end."""
    original = visitor.page.viewport_size
    session = visitor.context.new_cdp_session(visitor.page)

    def show(screen):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": screen.text}})
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": _insets(screen)})
        visitor.resize(screen.width, screen.height)

    try:
        yield show
    finally:
        show(Screen(**original))
        session.detach()


def check_reload(visitor):
    """A reload keeps the address, and all that is shown, typed and chosen. The screen must be at rest."""
    page = visitor.page
    visitor.await_start()
    _settle(page)
    address, before = page.url, _contents(page)
    page.reload()
    for _ in range(300):
        if _contents(page) == before:
            break
        page.wait_for_timeout(100)
    assert (page.url, _contents(page)) == (address, before)


def check_sheet(visitor, opener, *needed, screens=SCREENS):
    """A double tap opens the dialog, which has room and outlasts a reload. Back closes it, and only it."""
    page = visitor.page
    dialogs = page.locator("dialog[open]")
    address, beneath = page.url, dialogs.count()
    tap_twice(visitor, opener)
    expect(dialogs).to_have_count(beneath + 1)
    for selector in needed:
        expect(page.locator(selector).first).to_be_attached()
    _settle(page)
    check_room(visitor, *needed, screens=screens)
    check_reload(visitor)
    page.go_back()
    expect(dialogs).to_have_count(beneath)
    expect(opener).to_be_visible()
    assert page.url == address


def tap_twice(visitor, control):
    """Presses a control, and checks that a second tap on the spot does nothing more.

    The answer of the server, or of the site's worker, is held back meanwhile. If the control sent a change,
    a later tap is tried too, as someone makes who thinks that the first was missed. Once that change has
    been answered, it is returned in a list.
    """
    page = visitor.page
    control.click(trial=True)
    pause_between_taps(page)  # the page counts that trial as a first tap
    box = control.bounding_box()
    is_card = control.get_attribute("data-card") is not None  # a fan shows only each card's left edge
    spot = box["x"] + (8 if is_card else box["width"] / 2), box["y"] + box["height"] / 2

    def tap():
        page.mouse.click(*spot)
        visitor.next_frame()
        return page.url, page.locator("dialog[open]").count()

    page.evaluate(STOP_TIME)
    with visitor.requests_held() as changes:
        tap()
        page.wait_for_timeout(100)  # for its request to be made, and for closed sheets to leave the history
        expect(page.get_by_text("Gathering your games…")).to_have_count(0)  # it would go between the taps
        before = _contents(page)
        place = page.url, page.locator("dialog[open]").count()
        place_now, after = tap(), _contents(page)
        assert (place_now, after) == (place, before), f"The second tap changed {set(before) ^ set(after)}."
        page.evaluate("resumeTime()")
        if changes():
            assert tap() == place, "A tap before the answer pressed something else."
        sent = changes()
        assert len(sent) <= 1, f"The taps sent {sent}."
    pause_between_taps(page)
    return sent


def check_offline(visitor, act, *needed, says=None):
    """With the server out of reach, `act()` leads to a message that says so, and that covers nothing.

    The static site needs no server, so there it is the browser's storage that is full.
    """
    with visitor.outage():
        act()
        notices = visitor.page.locator("[role=alert]:not(.unseen), [role=status]:not(.unseen), .prompt")
        expect(notices.filter(has_text=says or visitor.outage_words).first).to_be_visible()
        check_room(visitor, *needed)


def pause_between_taps(page):
    """Waits until the page no longer takes a tap on the same spot for a second one."""
    page.evaluate("new Promise(done => setTimeout(done, 700))")


def _insets(screen):
    return dict(zip(("top", "right", "bottom", "left"), screen.notch, strict=True))


def _settle(page):
    """Waits until the screen has stopped changing."""
    before = None
    while before != (before := _contents(page)):
        page.wait_for_timeout(150)


def _contents(page):
    """What a person can see and has entered, in the top dialog if one is open."""
    return page.evaluate(
        """() => {
            const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
            const unseen = [...scope.querySelectorAll(".unseen")].flatMap(box => box.innerText.split("\\n"));
            const fields = scope.querySelectorAll("input, select, details, [aria-pressed], [data-card]");
            return [
                ...scope.innerText.split("\\n").filter(line => line.trim() && !unseen.includes(line)),
                ...[...fields].map(({ value, checked, open, ariaPressed, dataset }) =>
                    [value, checked, open, ariaPressed, dataset.card].join()),
            ];
        }"""
    )
