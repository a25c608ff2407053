import re

import pytest
from layouts import arranged, play
from playouts import played_out, shuffled, whole_game
from playwright.sync_api import expect
from slips import Screen, check_reload, check_room, check_sheet, pause_between_taps, tap_twice
from visitor import PHONE

import oddtrick
from oddtrick.services.hand_link import read_code

SMALL = Screen(360, 560)
AT_A_GLANCE = ".story", ".position", ".steps button", ".verdict .explained"


def learn(visit, home, title):
    learner = visit(home, PHONE)
    learner.learn(title)
    learner.await_turn()
    return learner


def test_a_hand_is_played_again_reviewed_shared_and_tried_from_a_moment(visit, shared_home):
    player = learn(visit, shared_home, "Widow Whist")
    page, dealt = player.page, player.hand
    for again in True, False:
        while (phase := player.await_turn()) != "game-over":
            player.act(phase)
        player.button("Play it again" if again else "Review this hand").click()
        if again:
            expect(page.locator("[data-move=swap]")).to_be_visible()
            assert player.hand == dealt
    expect(page.locator(".swing .line").first).to_be_attached()
    expect(page.locator("progress")).to_have_count(0)
    page.get_by_role("slider", name="Move").fill("0")
    page.get_by_role("slider", name="Move").blur()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".steps h2")).to_contain_text("Trick 1 · You")
    expect(page.locator("[data-tricks]")).to_have_count(13)
    page.locator(".moment-list button").last.click()
    player.check_screen()

    player.button("Share").click()
    friend = visit(shared_home)
    friend.page.goto(page.get_by_label("Link to this review").input_value())
    expect(friend.page.locator(".moment-list button").first).to_be_visible()
    assert friend.page.get_by_role("link", name="Table").count() == 0

    player.button("Close").click()
    held = page.locator("[data-turn=true] [role=img]").count()
    page.get_by_role("button", name="Try it from here").click()
    expect(page.locator(".title")).to_contain_text("Practice")
    expect(page.locator(".hand button")).to_have_count(held)


@pytest.mark.same_screens
def test_a_saved_game_is_reviewed_from_the_first_page(visit, home, tmp_path):
    player, record = visit(home, PHONE), tmp_path / "friday.json"
    player.page.goto(home.url)
    record.write_text("{oops")
    player.page.get_by_label("Review a saved game").set_input_files(record)
    refusal = player.page.get_by_role("alert").filter(has_text="not JSON")
    expect(refusal).to_contain_text("That is not a game that can be reviewed. Download")
    expect(refusal).to_contain_text("Line 1")
    expect(refusal).to_be_in_viewport(ratio=0.95)
    oddtrick.save(whole_game("bid", hands=2), record)
    player.page.get_by_label("Review a saved game").set_input_files(record)
    player.page.get_by_role("link", name="Hand 2").click()
    expect(player.page.get_by_text("Bid Whist, hand 2")).to_be_visible()
    player.page.get_by_role("slider", name="Move").fill("5")
    expect(player.page.locator("[data-turn=true] [role=img]")).to_have_count(18)
    player.check_screen()


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("whist", {0: "Trick 1", 51: "Trick 13"}),
        ("bid", {0: "Book 2", 47: "Book 13"}),  # the discards are the first book
        ("german", {0: "Stage 1, trick 1", 25: "Stage 1, trick 13", 26: "Stage 2, trick 1"}),
    ],
)
def test_a_review_numbers_each_trick_as_the_table_does(visit, server, name, labels):
    review = server.api.post("/reviews", content=oddtrick.dumps(whole_game(name, hands=1))).json()["id"]
    steps = server.api.get(f"/reviews/{review}/hands/0").json()["steps"]
    cards = [number for number, step in enumerate(steps) if len(step["move"] or "") == 2]
    page = visit(server, PHONE).page
    page.goto(f"{server.url}/r/{review}/1")
    for played, label in labels.items():
        page.get_by_role("slider", name="Move").fill(str(cards[played]))
        expect(page.locator(".steps h2")).to_contain_text(f"{label} · ")


def one_bad_card():
    """Two-player Whist in which the second stage is played perfectly, but for one card of seat 0's."""
    game, player = shuffled("german", 1), oddtrick.bot("medium")
    has_erred = False
    while game.turn is not None:
        move = player.choose(game.view(game.turn))
        if game.phase == "play":
            tricks = oddtrick.solve_moves(game)
            errs = game.turn == 0 and not has_erred and max(tricks.values()) - min(tricks.values()) >= 2
            move, has_erred = (min if errs else max)(tricks, key=tricks.get), has_erred or errs
        game = game.after(move)
    return game


def test_an_upload_asks_for_the_seat_and_opens_at_the_moment_with_its_reason_and_line(visit, home, tmp_path):
    game, record = one_bad_card(), tmp_path / "friday.json"
    (bad,) = (entry for entry in oddtrick.review(game, seconds=0) if entry.cost)
    oddtrick.save(game, record)
    player = visit(home, SMALL[:2])
    page = player.page
    page.goto(home.url)
    page.get_by_label("Review a saved game").set_input_files(record)
    question = page.get_by_role("group", name="Which seat is yours?")
    expect(question).to_be_visible()
    check_room(player, in_view=[".story"])
    board = page.locator(".position").bounding_box()
    question.get_by_role("button", name="Lark").click()

    expect(page.locator(".story")).to_contain_text(
        f"your {bad.move.label} ", ignore_case=True, timeout=90_000
    )
    expect(page).to_have_url(re.compile(rf"move={bad.number}\b"))
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"^Mistake.*Better was the \w+.\. \w+ "))
    expect(page.locator("[data-better=true]")).to_have_attribute("data-tricks", str(max(bad.tricks.values())))
    assert page.locator(".position").bounding_box() == board
    check_room(player, in_view=AT_A_GLANCE, screens=[SMALL])
    check_room(player, *AT_A_GLANCE)
    kept = page.evaluate("Object.values(JSON.parse(localStorage['oddtrick.mistakes']))")
    assert bad.number in [mistake["move"] for mistake in kept]
    assert any(f"the {bad.move.label}" in mistake["label"] for mistake in kept)
    assert read_code(kept[0]["code"]).judgements[bad.number].better

    player.button("Show that line").click()
    expect(page.locator(".verdict")).to_contain_text(f"you would take {max(bad.tricks.values())} tricks")
    expect(page).to_have_url(re.compile(r"line=[1-9]"))  # it plays on by itself
    pause_between_taps(page)
    player.button("Previous move").click()
    page.wait_for_timeout(500)  # for the address
    check_reload(player)
    player.button("Back to the hand").click()
    expect(page.locator("[data-better=true]")).to_be_visible()

    pause_between_taps(page)
    player.button("Show that line").click()
    expect(page).to_have_url(re.compile("line="))
    page.go_back()
    expect(page.locator("[data-better=true]")).to_be_visible()
    expect(page).to_have_url(re.compile(rf"^(?!.*line=).*move={bad.number}\b"))
    pause_between_taps(page)
    player.button("Show that line").click()
    expect(page).to_have_url(re.compile("line="))
    page.get_by_role("slider", name="Move").fill("3")
    expect(page).to_have_url(re.compile(r"^(?!.*line=).*move=3\b"))
    expect(page.locator(".open-hands")).to_contain_text("is the prize")
    expect(page.locator(".stepper .key")).not_to_contain_text("A number")

    page.get_by_label("Your seat").select_option(label="Wren")
    expect(page.locator(".story")).not_to_contain_text(f"your {bad.move.label} ", ignore_case=True)
    kept = page.evaluate("Object.values(JSON.parse(localStorage['oddtrick.mistakes']))")
    assert bad.number not in [mistake["move"] for mistake in kept]


def test_the_contract_stays_in_sight_and_a_viewer_who_has_begun_to_step_is_not_moved(visit, shared_server):
    game = played_out(
        play(arranged("bid", "9S 8S 7S 9H 8H 7H 9D 8D 7D 9C 8C 7C"), "7 nt, pass, pass, pass, low")
    )
    review = shared_server.api.post("/reviews", content=oddtrick.dumps(game)).json()["id"]
    player = visit(shared_server, SMALL[:2])
    page = player.page
    player.go(f"/r/{review}/1")
    page.get_by_role("slider", name="Move").fill("12")
    player.button("Lark").click()
    expect(page.locator(".story")).to_contain_text("The bid was the mistake", timeout=90_000)
    expect(page.get_by_role("slider", name="Move")).to_have_value("12")
    expect(page.locator(".position > p")).to_contain_text("You: 7 no-trump, low wins")
    expect(page.locator(".labelled")).to_contain_text("Discards")
    pause_between_taps(page)
    player.button("Go there").click()
    expect(page).to_have_url(re.compile("move=0"))
    check_room(player, in_view=AT_A_GLANCE, screens=[SMALL])
    check_sheet(player, player.button("Share"))
    player.button("Share").click()
    expect(page.get_by_label("Link to this review")).to_have_value(re.compile(r"/1\?move=0$"))
    player.button("Send to a friend").click()
    expect(page.get_by_label("Link to play this hand")).to_have_value(re.compile("/d/."))
    page.go_back()
    page.go_back()
    tap_twice(player, player.button("Try it from here"))
