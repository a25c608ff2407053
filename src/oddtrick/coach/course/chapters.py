"""Steps and chapters, and the outline of them that a screen is sent."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from oddtrick.coach.course.tasks import Choice, Goal

Untaught = Literal["trump", "partners", "score"]


class Step(NamedTuple):
    """A minute or two on one idea: a few exercises, or else a game's guided hand."""

    id: str
    """Learners' progress is stored under it, so it never changes."""
    title: str
    summary: str
    exercises: tuple[Choice | Goal, ...] = ()
    teaches: tuple[str, ...] = ()
    """The card table's words that it explains, and that later steps may then use."""
    hidden: tuple[Untaught, ...] = ()
    """What the table should leave out, since it has not been taught yet."""
    guided_game: str | None = None


class Chapter(NamedTuple):
    id: str
    title: str
    game: str | None
    steps: tuple[Step, ...]


class StepInfo(TypedDict):
    id: str
    title: str
    summary: str
    exercises: int
    """How many it has. The first has the step's id, and the next that id with `.2`."""
    guided_game: str | None


class ChapterInfo(TypedDict):
    id: str
    title: str
    game: str | None
    steps: list[StepInfo]


def exercise_step(
    step_id: str,
    title: str,
    summary: str,
    *tasks: Choice | Goal,
    teaches: tuple[str, ...] = (),
    hidden: tuple[Untaught, ...] = (),
) -> Step:
    exercises = tuple(
        replace(task, id=f"{step_id}.{number}" if number > 1 else step_id, title=title)
        for number, task in enumerate(tasks, 1)
    )
    return Step(step_id, title, summary, exercises, teaches, hidden)


def guided_step(game: str) -> Step:
    summary = "Play a whole hand, with the coach beside you."
    return Step(f"{game}-hand", "A guided hand", summary, guided_game=game)


def described(chapter: Chapter) -> ChapterInfo:
    steps: list[StepInfo] = [
        {
            "id": step.id,
            "title": step.title,
            "summary": step.summary,
            "exercises": len(step.exercises),
            "guided_game": step.guided_game,
        }
        for step in chapter.steps
    ]
    return {"id": chapter.id, "title": chapter.title, "game": chapter.game, "steps": steps}
