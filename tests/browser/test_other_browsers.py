"""Browsers other than a recent Chromium: WebKit, the oldest that are supported, and those that are older."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from slips import ROOM
from visitor import HURRY, PHONE

from oddtrick.server.routes.pages import STATIC

TOO_NEW = {
    "css": {
        "a range in a media query, from Safari 16.4": r"@media[^{]*[<>]",
        "color-mix, from Safari 16.2": r"color-mix\(",
        "a nested rule, from Safari 16.5": r"[{;}]&",
        "a length in lines, from Safari 16.4": r"\dr?lh\b",
    },
    "js": {
        "a look behind, from Safari 16.4": r"\(\?<[=!]",
        "a class's static block, from Safari 16.4": r"\bstatic\s*\{",
        "an interface from after Safari 16.0": r"CompressionStream|\.groupBy\(|\.canParse\(|AbortSignal\.any",
    },
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_the_bundle_has_nothing_that_ios_16_cannot_read(kind):
    bundle = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob(f"*.{kind}"))
    assert len(bundle) > 10_000
    assert [name for name, pattern in TOO_NEW[kind].items() if re.search(pattern, bundle)] == []


@pytest.mark.parametrize(
    "ageing", ["delete AbortSignal.timeout", "CSS.supports = name => name !== 'container-type'"]
)
def test_an_older_browser_is_told_so(visit, server, ageing):
    player = visit(server, PHONE)
    player.context.add_init_script(ageing)
    player.page.goto(f"{server.url}/t/any")
    expect(player.page.get_by_role("heading")).to_have_text("This browser is too old for Oddtrick")
    expect(player.page.locator("body")).to_contain_text("iOS 16 or later")
    expect(player.page.locator("body")).not_to_contain_text("connection")


@pytest.fixture
def webkit(monkeypatch, tmp_path):
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        pytest.skip("no WebKit on PATH: install the packages webkit2gtk-driver and xvfb")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    with Display(manage_global_env=False) as display:
        environment = {**os.environ, "DISPLAY": display.new_display_var, "HOME": str(tmp_path)}
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment)) as browser:
            browser.set_window_size(450, 680)  # about the narrowest that its toolbar allows
            # WebKit times a script with the page's own setTimeout, which HURRY makes 200 times as quick.
            browser.set_script_timeout(200 * 60)
            yield browser
            # pytest shows this after a failure, since a timeout does not say what the page was doing.
            print(browser.current_url, *browser.execute_script("return document.body.innerText").split())


@pytest.mark.slow
def test_a_whole_hand_of_bid_whist_in_webkit(webkit, home):
    wait = WebDriverWait(webkit, 180, 0.05, [StaleElementReferenceException])

    def find(selector):
        return wait.until(lambda _: webkit.find_elements(By.CSS_SELECTOR, selector))

    def press(element):
        # A fan shows only each card's left edge.
        offset = 6 - element.size["width"] / 2
        webdriver.ActionChains(webkit, 0).move_to_element_with_offset(element, offset, 0).click().perform()

    def totals():
        return [cell.get_attribute("textContent") for cell in find(".result tfoot td")]

    webkit.get(home.url)
    if home.is_site:
        # The expert is the one level that needs the compiled solver to load in this engine.
        webkit.execute_script("""localStorage["oddtrick.choices.bid"] = '{"level": "expert", "rules": {}}'""")
    webkit.execute_script(f"{HURRY} addEventListener('error', ({{ message }}) => (window.fault = message))")
    find("[aria-label='Play Bid Whist']")[0].click()
    turn = "return document.querySelector('[data-first]')?.closest('.table').dataset.phase"
    cards_are_still = "return !document.getAnimations().some(({ effect }) => effect.target.closest('.card'))"
    room = {"needed": [], "inView": [], "insets": dict.fromkeys(("top", "right", "bottom", "left"), 0)}
    phases = set()
    while not (phase := wait.until(lambda _: webkit.execute_script(turn))).endswith("-over"):
        if phase not in phases:
            phases.add(phase)
            wait.until(lambda _: webkit.execute_script(cards_are_still))
            assert webkit.execute_script(f"const check =\n{ROOM}\nreturn check(arguments[0])", room) == []
        if phase == "auction":
            # The expert goes by the clock, and now and then outbids anything less.
            find("[aria-label='Level 7']")[0].send_keys(" ")
            find("[data-move='7 nt']")
        if phase == "discard":
            for card in find(".hand button")[-6:]:
                press(card)
        press(find("[data-legal=true], [data-move]:enabled")[-1])
    assert phases == {"auction", "contract", "discard", "play"}
    assert webkit.execute_script("return window.fault") is None
    shown = totals()
    if home.is_site:
        webkit.refresh()  # after which they can come only from what was stored
        assert totals() == shown != ["0", "0"]
    else:
        state = home.api.get(f"/tables/{webkit.current_url.rsplit('/', 1)[1]}").json()
        assert shown == [str(score).replace("-", "−") for score in state["scores"]]
