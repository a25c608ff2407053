"""A busy phone can hear a tap before it has drawn the screen's next frame. That tap counts like any other."""

from playwright.sync_api import expect
from visitor import PHONE

# Like a real tap, this is a task of its own that goes ahead of the page's timers.
TAP_ON_ARRIVAL = """([arrival, target]) => {
    const tap = () => {
        window.focusedAtTap = document.activeElement;
        [...document.querySelectorAll(target)].at(-1).click();
    };
    new MutationObserver((_, observer) => {
        if (!document.querySelector(arrival)) return;
        observer.disconnect();
        scheduler.postTask(tap, { priority: "user-blocking" });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
TURN = ".hand [data-first]"


def open_lesson_with_a_tap(visit, server, target):
    """The last `target` is tapped in the first moment of the learner's turn."""
    learner = visit(server, PHONE)
    opener = learner.open_guided_hand("Whist")
    expect(opener).to_be_visible()
    learner.page.evaluate(TAP_ON_ARRIVAL, [TURN, target])
    opener.press("Enter")
    learner.await_turn()
    learner.next_frame()
    return learner.page


def test_a_term_that_is_tapped_as_its_text_arrives_stays_open(visit, server):
    page = open_lesson_with_a_tap(visit, server, ".advice .term")
    expect(page.locator(".advice .term").last).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".advice .meaning")).to_contain_text(":")


def test_a_hint_that_is_asked_for_as_the_turn_arrives_is_given(visit, server):
    page = open_lesson_with_a_tap(visit, server, ".tools button")
    expect(page.locator("[data-hinted]")).to_be_visible()


def test_a_wrong_card_that_is_tapped_as_the_turn_arrives_is_explained(visit, server):
    page = open_lesson_with_a_tap(visit, server, ".hand [data-legal=false]")
    expect(page.get_by_role("alert")).to_contain_text("spade")


def test_the_keyboard_is_on_the_first_choice_before_any_key_can_be_pressed(visit, server):
    page = open_lesson_with_a_tap(visit, server, ".advice .words")
    assert page.evaluate("turn => focusedAtTap.matches(turn)", TURN)
