"""Finds the exercise that a request names: a step of the course, a puzzle or a player's own mistake."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal

from oddtrick.coach import course
from oddtrick.coach.course.tasks import Goal
from oddtrick.coach.hints import why_better
from oddtrick.coach.puzzles import THEMES, Puzzle, own_mistake, puzzle_by_id
from oddtrick.coach.reviews import position_to_judge
from oddtrick.rules import SetupError
from oddtrick.rules.wording import quote
from oddtrick.services.exercises.state import Task
from oddtrick.services.hand_link import read_code
from oddtrick.tables.errors import NotFoundError

Kind = Literal["step", "puzzle", "mistake"]

_MISTAKE = re.compile(r"(\d{1,3})\.(.*)", re.ASCII | re.DOTALL)


def find_puzzle(wanted: str) -> Puzzle:
    try:
        return puzzle_by_id(wanted)
    except SetupError as error:
        raise NotFoundError(str(error)) from None


def _step(wanted: str) -> Task:
    exercise, step = course.exercise(wanted), course.step(wanted)
    if exercise is None or step is None:
        raise NotFoundError(f"The course has no exercise {quote(wanted)}.")
    goal = exercise.tricks if isinstance(exercise, Goal) else None
    return Task(exercise, f"step-{exercise.id}", goal, hidden=step.hidden)


def _puzzle(wanted: str) -> Task:
    puzzle = find_puzzle(wanted)
    theme = THEMES[puzzle.theme]
    idea = f"The idea is “{theme.title}”. {theme.summary}"
    return Task(
        puzzle, f"puzzle-{puzzle.id}", puzzle.goal, puzzle.level_name, has_clues=True, idea=lambda: idea
    )


def _mistake(wanted: str) -> Task:
    if not (found := _MISTAKE.fullmatch(wanted)):
        raise NotFoundError("A mistake is named by its move’s number, a full stop and its hand’s code.")
    number, shared = int(found[1]), read_code(found[2])
    judgement = (shared.judgements or {}).get(number)
    if judgement is None or judgement.better is None:
        raise NotFoundError("The review of that hand found no mistake at that move.")
    position = position_to_judge(shared.game, shared.hand, number)
    exercise = own_mistake(position, shared.game.finished_hands[shared.hand].moves[number], judgement.better)
    idea = partial(why_better, position.view(position.turn), exercise.better, exercise.played)
    return Task(exercise, exercise.id, has_clues=True, idea=idea)


FINDERS: dict[str, Callable[[str], Task]] = {"step": _step, "puzzle": _puzzle, "mistake": _mistake}


@lru_cache(maxsize=32)
def find_task(kind: str, wanted: str) -> Task:
    return FINDERS[kind](wanted)
