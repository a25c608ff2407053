"""A hint at the table: what it lights, what it leaves alone, and that it does not vary."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE

from oddtrick import Move


@pytest.fixture
def bidder(visit, home):
    learner = visit(home, PHONE)
    learner.learn("Bid Whist")
    learner.await_turn()
    return learner


def test_a_lessons_first_pages_are_read_in_turn_and_outlast_a_hint(bidder):
    page, titles = bidder.page, []
    while bidder.button("Next").count():
        titles.append(page.locator(".advice b").inner_text())
        bidder.check_screen()
        bidder.button("Next").press("Enter")
        expect(page.locator(".advice b")).not_to_have_text(titles[-1])
    assert len(titles) > 1
    card = page.locator(".advice .words").inner_text()
    bidder.button("Hint").press("Enter")
    expect(page.locator(".panel [data-hinted]")).to_be_visible()
    bidder.button("Close the advice").press("Enter")
    expect(page.locator(".advice .words")).to_have_text(card, use_inner_text=True)


def test_a_hint_lights_its_bid_from_any_level_and_is_the_same_when_asked_again(bidder):
    page, lit = bidder.page, bidder.page.locator(".panel [data-hinted]")
    bidder.button("Hint").press("Enter")
    bid = Move(lit.get_attribute("data-move"))
    expect(page.locator(".advice b")).to_contain_text(bid.label)
    words = page.locator(".advice .words").inner_text()
    bidder.button("Close the advice").press("Enter")
    bidder.button("Level 7").press("Enter")
    bidder.button("Hint").press("Enter")
    expect(lit).to_have_accessible_name(f"Level {bid.level}")
    expect(page.locator(".advice .words")).to_have_text(words, use_inner_text=True)
    lit.press("Enter")
    expect(lit).to_have_attribute("data-move", bid)


def test_the_count_says_that_a_card_may_be_in_the_stock(visit, server):
    learner = visit(server, PHONE)
    learner.learn("Two-player Whist")
    learner.await_turn()
    learner.button("Count").press("Enter")
    expect(learner.page.locator(".count")).to_contain_text("Cards still out may be in the stock.")
