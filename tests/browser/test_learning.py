"""The door to learning, the course, puzzles and a player's own mistakes, in both homes."""

import json
import re

import pytest
from kept_games import choose_file, save_file
from own_mistakes import mistake_in
from playwright.sync_api import expect
from slips import (
    SCREENS,
    check_offline,
    check_reload,
    check_room,
    check_sheet,
    check_slips,
    pause_between_taps,
)
from visitor import PHONE

from oddtrick.coach import course
from oddtrick.coach.course.guided import GUIDED_HANDS
from oddtrick.coach.puzzles import puzzles

AT_THE_TABLE = (".advice .words", ".hand [data-card]", ".tools button")
TIGHTEST = (SCREENS[0], SCREENS[4])


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def play(visitor, move):
    """Makes a move by keyboard, since a test's taps come fast enough to pass for double ones."""
    page = visitor.page
    page.locator("[data-first]:is([data-card], [data-move])").first.wait_for()
    if re.fullmatch(r"\d \w+", move) and (level := visitor.button(f"Level {move[0]}")).count():
        level.press("Enter")
    kind, *cards = move.split()
    for card in cards if kind == "discard" else ():
        page.locator(f"[data-card='{card}']").press("Enter")
    move = kind if kind == "discard" else move
    page.locator(f"[data-card='{move}'], [data-move='{move}']").press("Enter")


def solve(visitor, exercise):
    game = exercise.game
    while exercise.remark(game).result == "playing":
        if game.turn != exercise.game.turn:
            game = game.after(exercise.reply(game))
            continue
        first, *others = exercise.answer(game)
        move = " ".join([first, *(other.card for other in others)])
        play(visitor, move)
        game = game.after(move)
    expect_result(visitor, "solved")


def expect_result(visitor, result):
    expect(visitor.page.locator(".exercise")).to_have_attribute("data-result", result)


def kept(visitor, key):
    return json.loads(visitor.page.evaluate("key => localStorage[key]", f"oddtrick.{key}"))


@pytest.mark.same_screens
def test_a_beginner_goes_from_the_first_page_through_a_step(visit, home):
    learner = visit(home, PHONE, has_touch=True)
    page = learner.page
    learner.open_first_page()
    link(learner, "Learn").click()
    expect(link(learner, "Your mistakes")).to_have_count(0)
    expect(link(learner, "Begin")).to_be_visible()
    check_slips(learner, "h1", ".carry-on p", in_view=[".primary"])
    link(learner, "Begin").press("Enter")
    expect(page.locator(".advice")).to_contain_text("highest wins")
    assert not re.search("Trump|Whist|partner|Dealer|score", page.locator(".table").inner_text())
    check_slips(learner, in_view=AT_THE_TABLE, tap=page.locator("[data-card='4H']"))
    expect_result(learner, "missed")
    expect(page.locator(".played")).to_have_count(4)

    learner.button("Show me").press("Enter")
    expect(page.locator("[data-hinted]")).to_have_attribute("data-card", "TH")
    assert not learner.axe_violations()
    for exercise in course.step("ranks").exercises:
        expect(page).to_have_url(re.compile(rf"/{exercise.id}(\?|$)"))
        solve(learner, exercise)
        learner.button("Next").press("Enter")
    link(learner, "Course").press("Enter")
    expect(link(learner, "Which card wins")).to_contain_text("Done")
    expect(page.locator("[aria-current=step]")).to_contain_text("Winning tricks")
    check_room(learner, ".rows a", screens=(*TIGHTEST, SCREENS[6]))
    assert not learner.axe_violations()


def test_a_move_made_with_no_connection_is_said_to_wait_and_then_made(visit, server):
    learner = visit(server, PHONE)
    learner.go("/learn/course/ranks")
    expect(learner.page.locator(".advice")).to_be_visible()
    check_sheet(learner, learner.button("Played"), screens=TIGHTEST)
    check_offline(learner, lambda: play(learner, "TH"), *AT_THE_TABLE)
    expect_result(learner, "solved")
    learner.go("/learn/course/ranks.2?moves=banana")
    expect(learner.page.locator(".prompt")).to_contain_text("begins again")
    solve(learner, course.exercise("ranks.2"))
    learner.go("/learn/course/no-such-step")
    expect(learner.page.get_by_role("heading")).to_have_text("There is no such step")


def test_every_kind_of_choice_can_be_made(visit, server):
    learner = visit(server, (320, 550))
    steps = [step for chapter in course.CHAPTERS for step in chapter.steps]
    by_phase = {each.game.phase: each for step in steps for each in step.exercises}
    for phase in "auction", "contract", "discard", "swap", "first-stage":
        learner.go(f"/learn/course/{by_phase[phase].id}")
        expect(learner.page.locator(".table")).to_have_attribute("data-phase", phase)
        check_room(learner, in_view=AT_THE_TABLE, screens=TIGHTEST)
        solve(learner, by_phase[phase])


@pytest.mark.same_screens
def test_a_missed_puzzle_is_played_out_and_counts_once(visit, home):
    player = visit(home, PHONE)
    page = player.page
    puzzle = max(
        (each for each in puzzles("bid") if each.is_open), key=lambda each: len(each.game.view(0).hand)
    )
    player.go(f"/learn/puzzles/bid/all/{puzzle.id}")
    expect(page.locator(".holding")).to_have_count(3)
    check_room(player, in_view=(*AT_THE_TABLE, ".holding", ".goal"))
    play(player, puzzle.natural)
    expect(player.button("Watch again")).to_be_visible()
    expect(page.locator(".title")).to_contain_text(f"Rating 400 → {kept(player, 'puzzles')['bid']['rating']}")
    check_reload(player)
    assert player.hand == []
    after_miss = kept(player, "puzzles")
    assert after_miss["bid"]["missed"] == [puzzle.id]

    player.button("Try again").press("Enter")
    solve(player, puzzle)
    assert kept(player, "puzzles") == after_miss
    player.button("Next").press("Enter")
    page.wait_for_url(lambda url: "/all/bid-" in url and puzzle.id not in url)
    second = next(each for each in puzzles("bid") if page.url.endswith(each.id))
    solve(player, second)
    link(player, "Puzzles").press("Enter")
    rating = kept(player, "puzzles")["bid"]["rating"]
    assert rating > after_miss["bid"]["rating"]
    expect(page.get_by_role("region", name="Bid Whist")).to_contain_text(f"Rating {rating} · 1 of")
    player.button("Themes: Bid Whist").press("Enter")
    check_room(player, ".rows a", screens=TIGHTEST)


@pytest.mark.same_screens
def test_own_mistakes_come_back_and_move_with_a_saved_copy(visit, home):
    player, mistake = visit(home, PHONE), mistake_in("widow", "swap")
    page = player.page
    fresh = {"code": mistake.code, "move": mistake.move, "game": "widow", "right": 0, "tried": 0, "found": 1}
    player.store("oddtrick.mistakes", {"damaged": {"code": 7}, "first": fresh})
    player.go("/learn")
    link(player, "Your mistakes").press("Enter")
    for move, result, standing in (
        (mistake.played, "missed", "Missed"),
        (mistake.better, "solved", "in 3 days"),
    ):
        link(player, "Practise").press("Enter")
        play(player, move)
        expect_result(player, result)
        player.button("Next").press("Enter")
        expect(page.locator(".rows a")).to_contain_text(standing)
    check_room(player, ".rows a", screens=TIGHTEST)

    practised = kept(player, "mistakes")
    player.go("/games")
    copy = save_file(player)
    player.store("oddtrick.mistakes", {})
    player.go("/games")
    choose_file(player, copy)
    pause_between_taps(page)
    player.button("Add to this browser").click()
    expect(page.get_by_text("Added: your practice of 1 mistake.")).to_be_visible()
    assert kept(player, "mistakes") == practised


def test_a_bid_that_is_too_low_says_why_and_a_new_try_begins_at_the_lowest_level(visit, server):
    learner = visit(server, PHONE)
    learner.go("/learn/course/bid-bidding.2")
    learner.page.get_by_role("button", name="4 low").press("Enter")
    expect(learner.page.locator(".prompt")).to_contain_text("4 low does not beat 4 high")
    play(learner, "6 low")
    expect_result(learner, "missed")
    learner.button("Try again").press("Enter")
    expect(learner.button("Level 4")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("is_prepared", [True, False])
def test_opening_pages_are_left_out_after_the_steps_and_are_never_read_twice(visit, server, is_prepared):
    learner = visit(server, PHONE)
    earlier = [*(step.id for step in course.CHAPTERS[0].steps), "whist-rules"]
    learner.store("oddtrick.course", {"done": earlier if is_prepared else earlier[:-1]})
    learner.learn("Whist")
    phase, title = learner.await_turn(), learner.page.locator(".advice b")
    for page in () if is_prepared else GUIDED_HANDS["whist"].primer:
        expect(title).to_contain_text(page.title)
        learner.button("Next").press("Enter")
    expect(title).to_contain_text("Following suit")
    expect(learner.page.locator(".played:has([data-mark=led])")).to_have_attribute("data-place", "right")
    learner.act(phase)
    learner.await_turn()
    learner.button("Take back").press("Enter")
    expect(learner.page.locator(".hand [data-card]")).to_have_count(13)
    expect(title).to_contain_text("Following suit")


def test_a_guided_hand_is_resumed_and_then_ticked_and_leads_on(visit, server):
    learner = visit(server, PHONE)
    page = learner.page
    learner.store("oddtrick.choices.widow", {"rules": {"hands": 6}})
    begin = learner.open_guided_hand("Widow Whist")
    expect(page.get_by_text("uses the usual rules of Widow Whist")).to_be_visible()
    check_slips(learner, ".carry-on p", offline=begin.click, tap=begin)
    table = learner.table_id
    learner.act(learner.await_turn())
    learner.learn("Widow Whist")
    assert learner.table_id == table

    other_tab = learner.context.new_page()
    other_tab.goto(server.address("/learn"))
    while (phase := learner.await_turn()) != "game-over":
        learner.act(phase)
    expect(other_tab.get_by_role("region", name="The course")).to_contain_text(re.compile(r"course 1 of"))
    learner.button("Next step").press("Enter")
    page.wait_for_url(f"**/learn/course/{course.after('widow-hand')}")
    learner.go("/learn/course/widow/end")
    learner.button("Play Widow Whist").press("Enter")
    assert learner.table_id != table
