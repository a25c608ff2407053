"""Each part of the table has a room of its own, in every game and phase and on every screen."""

import pytest
from playwright.sync_api import expect
from seeded_server import Server
from slips import SCREENS, check_room, shown_on
from staged_tables import play_friends_until, play_lesson_until, play_until, seat_friends_until
from visitor import DESKTOP, PHONE, SIDEWAYS

CLUB_RULES = {"min_bid": 4, "low_beats_high": True, "show_kitty": "trump"}
ALWAYS_IN_VIEW = [".menu > *", ".fact", ".sides li", ".plate"]
IN_VIEW_IF_THERE = [
    *("[data-card]", ".panel button", ".prompt", ".absence", ".tools button", ".seat .note"),
    *(".played .card", ".shown .card", ".stock .card:last-child", ".banner", ".table > .offline:not(:empty)"),
]
BOXES = """selector => [...document.querySelectorAll(selector)].map(part => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x, y, width, height];
})"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("room"), "--stand-in-after", "1")
    yield running
    running.kill()


def at(phase, moves=0, trick=0, tricks=0):
    """The first turn of that phase with at least so many moves and tricks made, and cards on the table."""

    def wanted(state):
        view = state["view"]
        made = len(view["moves"]) >= moves and len(view["past_tricks"]) >= tricks
        return view["phase"] == phase and made and len(view["trick"]) >= trick

    return wanted


def open_table(player, staged):
    table, token, state = staged
    player.open_seat(table, token)
    player.await_turn()
    return state


def ask_the_coach(player):
    for closed in player.page.get_by_role("button", name="Count", pressed=False).all():
        closed.click()
        expect(player.page.locator(".count")).to_be_visible()
    player.button("Hint").click()
    expect(player.page.locator(".advice b")).to_be_visible()


def check_table(visitor):
    def shown(selectors):
        return [selector for selector in selectors if visitor.page.locator(selector).count()]

    coach = shown([".advice > .paper", ".count"])
    check_room(visitor, *coach, in_view=[*ALWAYS_IN_VIEW, *shown(IN_VIEW_IF_THERE)])


@pytest.mark.parametrize(
    ("game", "wanted", "rules"),
    [
        pytest.param("bid", at("auction"), {"min_bid": 1}, id="every bid"),
        pytest.param("bid", at("contract"), CLUB_RULES, id="contract"),
        pytest.param("whist", at("play", trick=3), {}, id="turn-up"),
        pytest.param("widow", at("swap", moves=2), {}, id="cast-off"),
        pytest.param("widow", at("play", trick=2, tricks=9), {}, id="voids"),
        pytest.param("german", at("first-stage", trick=1, tricks=1), {}, id="first stage"),
        pytest.param("german", at("play"), {}, id="second stage"),
    ],
)
def test_long_names_the_coach_and_an_outage_all_have_room(visit, server, game, wanted, rules):
    player = visit(server, PHONE)
    open_table(player, play_friends_until(server, game, wanted, **rules))
    ask_the_coach(player)
    player.context.set_offline(True)
    expect(player.page.locator(".offline")).to_contain_text("Offline")
    check_table(player)


def test_the_bidding_box_leaves_the_bids_in_sight(visit, server):
    def last_to_bid(state):
        return at("auction", moves=3)(state) and "6 nt" in state["legal_moves"]

    player = visit(server, PHONE)
    open_table(player, play_until(server, "bid", last_to_bid, **CLUB_RULES))
    expect(player.page.locator(".seat .note")).to_have_count(3)
    check_table(player)


def test_a_lesson_has_room_beside_eighteen_cards(visit, server):
    learner = visit(server, PHONE)
    open_table(learner, play_lesson_until(server, "bid", at("discard")))
    expect(learner.page.locator(".advice")).to_contain_text("The kitty.")
    check_table(learner)


def test_a_claim_has_room(visit, server):
    player = visit(server, PHONE)
    open_table(player, play_until(server, "german", lambda state: state["claim"]))
    expect(player.button("Play them out")).to_be_visible()
    check_table(player)


def test_an_absent_friend_and_a_spectator_have_room(visit, server):
    table, tokens, state = seat_friends_until(server, "whist", at("play", trick=3))
    player = visit(server, PHONE)
    player.page.goto(f"{server.url}/t/{table}")
    expect(player.page.locator(".watching")).to_be_visible()
    check_table(player)
    player.open_seat(table, tokens[state["turn"] - 1])
    expect(player.button("Let a bot sit in")).to_be_visible()
    check_table(player)


def test_nothing_under_the_finger_moves_when_a_hint_opens(visit, server):
    player = visit(server, PHONE)
    open_table(player, play_until(server, "bid", at("auction")))
    within_reach = "[data-card], .panel button, .tools button"
    for screen in SCREENS:
        with shown_on(player, screen):
            player.button("Hint").scroll_into_view_if_needed()
            before = player.page.evaluate(BOXES, within_reach)
            player.button("Hint").dispatch_event("click")
            expect(player.page.locator(".advice b")).to_be_visible()
            player.next_frame()
            after = player.page.evaluate(BOXES, within_reach)
            assert after == [pytest.approx(box, abs=0.5) for box in before], screen
            player.button("Close the advice").dispatch_event("click")


def test_the_turn_up_lies_by_the_dealer_wherever_that_is(visit, server):
    table, tokens, state = seat_friends_until(server, "whist", at("play"))
    dealer = state["view"]["dealer"]
    player = visit(server)
    for steps, place in (1, "right"), (2, "top"), (3, "left"):
        player.open_seat(table, tokens[(dealer + steps) % 4])
        expect(player.page.locator(f".seat[data-place={place}] .dealer")).to_be_visible()
        for size in PHONE, SIDEWAYS, DESKTOP:
            player.resize(*size)
            card, plate = (
                player.page.locator(part).bounding_box() for part in (".shown .card", ".plate:has(.dealer)")
            )
            gaps = [
                max(card[start] - plate[start] - plate[extent], plate[start] - card[start] - card[extent])
                for start, extent in (("x", "width"), ("y", "height"))
            ]
            assert 0 <= max(gaps) < 24, (place, size)
