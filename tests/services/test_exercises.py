"""What goes with an exercise's answer: its reason, and the rating that it changed."""

from own_mistakes import mistake_in

from oddtrick.coach.hints import why_better
from oddtrick.coach.puzzles import THEMES, puzzles, read_standing
from oddtrick.services.exercises.service import _attempt
from oddtrick.services.exercises.tasks import find_task


def attempt(kind, wanted, *moves, show=False):
    return _attempt(kind, wanted, moves, show, read_standing())


def test_a_puzzles_idea_comes_only_with_its_answer():
    puzzle = puzzles("whist")[0]
    idea = THEMES[puzzle.theme].summary
    assert idea in attempt("puzzle", puzzle.id, show=True)["beats"][-1]["text"]
    assert idea not in attempt("puzzle", puzzle.id)["beats"][-1]["text"]
    assert idea not in attempt("puzzle", puzzle.id, puzzle.natural, show=True)["beats"][-1]["text"]


def test_a_mistakes_answer_comes_with_its_reason():
    wanted = mistake_in("widow", "swap").id
    exercise = find_task("mistake", wanted).exercise
    reason = why_better(exercise.game.view(exercise.game.turn), exercise.better, exercise.played)
    assert attempt("mistake", wanted, show=True)["beats"][-1]["text"] == reason


def test_a_first_miss_says_where_the_rating_began():
    puzzle = puzzles("whist")[0]
    missed = attempt("puzzle", puzzle.id, puzzle.natural)
    assert missed["standing"]["rating"] < missed["rating_before"] == 400
