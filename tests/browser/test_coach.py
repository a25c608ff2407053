import pytest
from playwright.sync_api import expect
from visitor import PHONE, SIDEWAYS

COVERED = """() => {
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(part => [part.textContent || part.className, part.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".tools button, .panel").flatMap(([cover, a]) =>
        boxes(".seat :is(.plate, .note, .backs)").flatMap(([name, b]) => meet(a, b) ? [[cover, name]] : []));
}"""


def learn(visit, home, title):
    learner = visit(home, PHONE)
    learner.learn(title)
    learner.await_turn()
    return learner


def read_advice(learner):
    """Turns to the last page of the lesson's card, and returns the title of each page."""
    title = learner.page.locator(".advice b")
    titles = title.all_text_contents()
    while learner.button("Next").count():
        learner.button("Next").press("Enter")
        expect(title).not_to_have_text(titles[-1])
        titles += title.all_text_contents()
    return [each.strip() for each in titles]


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
        ideas.update(read_advice(learner))
        learner.act(phase)
    tricks = "Books." if title == "Bid Whist" else "Tricks."
    assert {tricks, "Which card wins.", "Trumps.", "Scoring.", own} <= ideas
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
    assert read_advice(learner)[-1] == "Following suit."
    learner.button("follow suit").press("Enter")
    expect(page.get_by_text("Follow suit: To play a card")).to_be_visible()
    learner.button("Count").press("Enter")
    expect(page.locator(".count")).to_contain_text("Trumps out9")
    learner.button("Hint").press("Enter")
    expect(page.locator("[data-hinted]")).to_be_visible()
    for left in ["Following suit."], []:
        learner.button("Close the advice").press("Enter")
        expect(page.locator(".advice b")).to_have_text(left)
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
