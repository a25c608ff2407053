"""The course: a path of short steps, from a first trick to the craft of each game."""

from itertools import pairwise

from oddtrick.coach.course.chapters import Chapter, ChapterInfo, Step, described
from oddtrick.coach.course.steps import CHAPTERS
from oddtrick.coach.exercise import Exercise

__all__ = ["CHAPTERS", "Chapter", "ChapterInfo", "Step", "after", "exercise", "outline", "step"]


def _ids(step: Step) -> list[str]:
    return [each.id for each in step.exercises] or [step.id]


_STEPS = {place: each for chapter in CHAPTERS for each in chapter.steps for place in _ids(each)}
_PATHS = [[place for each in chapter.steps for place in _ids(each)] for chapter in CHAPTERS]
_NEXT = {place: following for path in _PATHS for place, following in pairwise(path)}


def outline() -> list[ChapterInfo]:
    return [described(chapter) for chapter in CHAPTERS]


def step(place: str) -> Step | None:
    """The step with this id, or the one that has an exercise with it."""
    return _STEPS.get(place)


def exercise(place: str) -> Exercise | None:
    """The exercise with this id. A guided hand is not one: `lessons` has those."""
    found = step(place)
    return next((each for each in found.exercises if each.id == place), None) if found else None


def after(place: str) -> str | None:
    """The id of the next exercise or guided hand in the same chapter."""
    return _NEXT.get(place)
