"""The course, the puzzles and a player's own mistakes over HTTP, and every byte that they send."""

import json

import pytest
from card_spotting import cards_in
from own_mistakes import mistake_in
from playouts import GAMES

from oddtrick.coach import course
from oddtrick.coach.puzzles import clues, puzzles, read_standing
from oddtrick.services.exercises.tasks import find_task


def ask(server, kind, wanted, *moves, **more):
    return server.http.post("/api/exercises", json={"kind": kind, "id": wanted, "moves": moves, **more})


def seen_by(game, seat):
    """The cards that a seat has held, or that lay face up, going by the deal and not by any view."""
    hand = game.latest_hand
    positions = [game.rewound(hand.number, made) for made in range(len(hand.moves) + 1)]
    held = {card for each in positions for card in each.latest_hand.stage.play.hands[seat]}
    played = {move for move in hand.moves if len(move) == 2}
    face_up = {"whist": hand.deal.extra, "german": hand.deal.extra[::2][: len(hand.moves) // 2 + 1]}
    return held | played | set(face_up.get(game.name, ()))


def check_secrecy(server, kind, wanted):
    """Plays an exercise by its answers, and checks all that is sent until it is over."""
    exercise, moves = find_task(kind, wanted).exercise, []
    game, seat = exercise.game, exercise.game.turn
    while (attempt := ask(server, kind, wanted, *moves).json())["beats"][-1]["result"] == "playing":
        assert (attempt["answer"], attempt["line"], attempt["standing"]) == (None, [], None)
        for beat in attempt["beats"]:
            assert (beat["hands"], beat["state"]["claim"]) == (None, None)
            # A clue or a step's words may name a card that is out, without having seen where it lies.
            told = beat.pop("clues")
            if kind == "step":
                assert beat.pop("text")
        assert kind == "step" or tuple(told) == clues(game.view(seat).sample().view(seat))
        assert cards_in(json.dumps(attempt, ensure_ascii=False)) <= seen_by(game, seat), wanted
        moves.append(ask(server, kind, wanted, *moves, show=True).json()["answer"][0])
        game = game.after(moves[-1])
        while exercise.remark(game).result == "playing" and game.turn != seat:
            game = game.after(exercise.reply(game))
    assert moves and attempt["beats"][-1]["result"] == "solved", wanted


def test_no_closed_step_sends_an_unseen_card_or_its_answer(server):
    steps = [step for chapter in course.CHAPTERS for step in chapter.steps]
    closed = [each for step in steps for each in step.exercises if not each.is_open]
    assert len(closed) > 10
    for each in closed:
        check_secrecy(server, "step", each.id)


def test_no_closed_puzzle_or_mistake_sends_an_unseen_card_or_its_answer(server):
    for name in GAMES:
        closed = [puzzle for puzzle in puzzles(name) if not puzzle.is_open]
        for puzzle in closed[0], closed[len(closed) // 2]:
            check_secrecy(server, "puzzle", puzzle.id)
    phases = (
        ("whist", "play"),
        ("german", "first-stage"),
        ("widow", "swap"),
        ("bid", "auction"),
        ("bid", "discard"),
    )
    for name, phase in phases:
        check_secrecy(server, "mistake", mistake_in(name, phase).id)


def test_a_miss_opens_the_hands_plays_on_and_lowers_the_standing(server):
    puzzle = next(each for each in puzzles("whist") if not each.is_open)
    before = server.http.post("/api/puzzles/next", json={"game": "whist"}).json()["standing"]
    attempt = ask(server, "puzzle", puzzle.id, puzzle.natural, standing=before).json()
    first, last = attempt["beats"]
    assert (first["hands"], last["result"]) == (None, "missed")
    assert last["hands"] == list(map(list, puzzle.game.after(puzzle.natural).latest_hand.stage.play.hands))
    assert attempt["line"][-1]["taken"] < attempt["goal"] == puzzle.goal
    assert attempt["standing"]["missed"] == [puzzle.id]
    assert attempt["standing"]["rating"] <= before["rating"]
    assert ask(server, "puzzle", puzzle.id, show=True).json()["standing"]["missed"] == [puzzle.id]


def test_the_next_puzzle_follows_the_standing_the_theme_and_a_skip(server):
    def pick(**wish):
        answer = server.http.post("/api/puzzles/next", json={"game": "bid", **wish}).json()
        return next(each for each in puzzles("bid") if each.id == answer["id"]), answer["standing"]

    first, standing = pick()
    assert pick(standing=standing | {"rating": 1600})[0].rating > first.rating
    other, after_skip = pick(skipped=first.id)
    assert other != first and after_skip["rating"] == standing["rating"]
    themes = server.http.get("/api/puzzles").json()["games"]["bid"]
    assert sum(theme["count"] for theme in themes) == len(puzzles("bid"))
    assert pick(theme=themes[-1]["name"])[0].theme == themes[-1]["name"]


def test_bad_input_is_refused_with_its_cause(server):
    mistake = mistake_in("whist")
    for request, status, words in [
        (("lesson", "ranks"), 422, '"kind" must be'),
        (("step", "whist-hand"), 404, "no exercise"),
        (("puzzle", "../whist"), 404, "no puzzle"),
        (("step", "r" * 3000), 422, "characters at most"),
        (("step", "ranks", *["4H"] * 41), 422, "up to 40 moves"),
        (("step", "ranks", "4H" * 101), 422, "up to 200 characters"),
        (("step", "ranks", "banana"), 422, "banana"),
        (("step", "ranks", "AH"), 422, "A♥"),
        (("step", "ranks", "4H", "7H"), 422, "is over"),
        (("mistake", mistake.code), 404, "full stop"),
        (("mistake", mistake.id[:-1]), 422, "cut short"),
        (("mistake", f"999.{mistake.code}"), 404, "no mistake"),
    ]:
        answer = ask(server, *request)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True), answer.text
    for damage in {"rating": "high"}, {"solved": ["\ud800"]}:
        wish = json.dumps({"game": "bid", "standing": read_standing() | damage})
        answer = server.http.post(
            "/api/puzzles/next", content=wish, headers={"Content-Type": "application/json"}
        )
        assert "progress cannot be read" in answer.json()["detail"]
    for wish in {"game": "snap"}, {"game": "bid", "theme": "snap"}:
        assert "snap" in server.http.post("/api/puzzles/next", json=wish).json()["detail"]


@pytest.mark.parametrize("spelling", ["TH", "10♥", " 10h "])
def test_a_move_may_be_spelt_as_people_write_it(server, spelling):
    assert ask(server, "step", "ranks", spelling).json()["beats"][-1]["result"] == "solved"
