import pytest
from playouts import whole_game
from playwright.sync_api import expect
from visitor import PHONE

import oddtrick


def learn(visit, home, title):
    learner = visit(home, PHONE)
    learner.page.goto(home.url)
    learner.button(f"Learn {title}").click()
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
