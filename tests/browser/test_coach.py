import pytest
from playouts import whole_game
from playwright.sync_api import expect
from visitor import PHONE, SIDEWAYS

import oddtrick

COVERED = """() => {
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(part => [part.textContent || part.className, part.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".tools button, .panel").flatMap(([cover, a]) =>
        boxes(".seat :is(.plate, .note, .backs)").flatMap(([name, b]) => meet(a, b) ? [[cover, name]] : []));
}"""


def learn(visit, home, title):
    learner = visit(home, PHONE)
    learner.page.goto(home.url)
    learner.button(f"Learn {title}").click()
    learner.await_turn()
    return learner


@pytest.mark.parametrize(
    ("title", "own"),
    [
        ("Whist", "Leading."),
        pytest.param("Two-player Whist", "Losing on purpose.", marks=pytest.mark.slow),
        pytest.param("Widow Whist", "The widow.", marks=pytest.mark.slow),
        pytest.param("Bid Whist", "The jokers.", marks=pytest.mark.slow),
    ],
)
def test_a_lesson_teaches_to_the_end_of_the_hand(visit, home, title, own):
    learner, ideas = learn(visit, home, title), set()
    while (phase := learner.await_turn()) != "game-over":
        ideas.update(learner.page.locator(".advice b").all_text_contents())
        learner.act(phase)
    assert {"Following suit.", "Trumps.", "Scoring.", own} <= set(map(str.strip, ideas))
    expect(learner.page.get_by_text("How the hand scored.")).to_be_visible()
    lesson = learner.table_id
    learner.button("Play a whole game").click()
    learner.page.wait_for_url(lambda url: lesson not in url)


@pytest.mark.parametrize("title", ["Two-player Whist", "Widow Whist", "Bid Whist"])
def test_the_seats_and_the_prompt_have_room_beside_the_coach(visit, server, title):
    learner = learn(visit, server, title)
    page = learner.page
    for _ in range(3):
        phase = learner.await_turn()
        if phase == "swap":
            expect(page.locator(".panel")).to_contain_text("3, or 4 for whoever took the widow")
            expect(page.locator(".fact").first).to_contain_text("Clubs")
        elif phase == "discard":
            expect(page.locator(".advice")).to_contain_text("A joker wins nothing in no-trump.")
        for closed in page.get_by_role("button", name="Count", pressed=False).all():
            closed.click()
        for size in SIDEWAYS, PHONE:
            learner.resize(*size)
            assert page.evaluate(COVERED) == [], (phase, size)
            assert page.locator(".prompt").bounding_box()["height"] < 60, (phase, size)
        learner.act(phase)


@pytest.mark.same_screens
def test_terms_hints_the_count_and_taking_back_by_keyboard(visit, home):
    learner = learn(visit, home, "Whist")
    page, dealt = learner.page, learner.hand
    learner.button("follow suit").press("Enter")
    expect(page.get_by_text("Follow suit: To play a card")).to_be_visible()
    learner.button("Count").press("Enter")
    expect(page.locator(".count")).to_contain_text("Trumps out9")
    learner.button("Close the advice").press("Enter")
    learner.button("Hint").press("Enter")
    hinted = page.locator("[data-hinted]")
    expect(hinted).to_have_attribute("data-legal", "true")
    learner.check_screen()
    hinted.press("Enter")
    expect(page.locator(".hand button")).to_have_count(12)
    learner.await_turn()
    learner.button("Take back").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Taken back.")
    assert learner.hand == dealt


def test_friends_have_no_take_back_and_both_see_hints_come_on(visit, server):
    table = server.api.post("/tables", json={"game": "german", "seats": ["human", "human"]}).json()["id"]
    players = [visit(server), visit(server)]
    for seat, player in enumerate(players):
        token = server.api.post(f"/tables/{table}/seats/{seat}", json={"name": "Ann"}).json()["token"]
        player.open_seat(table, token)
    ann, bob = players
    expect(bob.button("Count")).to_be_visible()
    assert bob.button("Hint").count() == bob.button("Take back").count() == 0
    ann.button("Settings").click()
    ann.page.get_by_label("Hints at this table").click()
    expect(bob.page.get_by_text("Hints are on")).to_be_visible()
    expect(bob.button("Hint")).to_be_visible()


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
    expect(refusal).to_contain_text("That is not a game that can be reviewed. Line 1")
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
