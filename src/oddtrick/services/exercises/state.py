"""All that is ever sent about an exercise. While a closed one is in play, its cards come from one view."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from oddtrick.coach.exercise import Exercise, Result
from oddtrick.coach.puzzles import Standing, clues
from oddtrick.rules import Card, Game
from oddtrick.services.exercises.attempt import Moment, played_on
from oddtrick.tables.change import Setup
from oddtrick.tables.seats import HUMAN, STAND_IN_LEVEL, PresenceStatus, Seat
from oddtrick.tables.state import Snapshot, State
from oddtrick.tables.table import Table

_NAMES = {2: ("South", "North"), 3: ("South", "West", "East"), 4: ("South", "West", "North", "East")}
"""The seats clockwise from the player's, as the coach's words name them."""
_FEW_CARDS = 6


class Task(NamedTuple):
    """An exercise, with what its kind adds to the screen."""

    exercise: Exercise
    table_id: str
    goal: int | None = None
    level: str | None = None
    hidden: tuple[str, ...] = ()
    has_clues: bool = False
    """Whether the player joins a hand late, and must be told what has gone."""
    idea: Callable[[], str] | None = None
    """Gives the reason that goes with the answer, where the task's own words have none."""


class Beat(TypedDict):
    """One position to show, with the coach's words. `taken` counts the side's tricks since the start."""

    state: State
    text: str
    cards: tuple[Card, ...]
    result: Result
    taken: int
    clues: tuple[str, ...]
    hands: tuple[tuple[Card, ...], ...] | None


class Attempt(TypedDict):
    """`beats` run from before the player's last move until their next. Once it is over, `line` plays on."""

    title: str
    is_open: bool
    goal: int | None
    level: str | None
    hidden: tuple[str, ...]
    cards_at_first: int
    tricks_at_first: int
    beats: list[Beat]
    line: list[Beat]
    answer: list[str] | None
    standing: Standing | None
    rating_before: int | None


def attempt_state(task: Task, moments: tuple[Moment, ...], with_answer: bool) -> Attempt:
    if with_answer:
        moments = (*moments[:-1], _with_idea(task, moments[-1]))
    exercise, last = task.exercise, moments[-1]
    is_over, line = last.remark.result != "playing", played_on(last)
    # Long hands would crowd out the verdict, and any would puzzle someone who is still learning the table.
    is_ending = max(last.game.view(None).hand_sizes) <= _FEW_CARDS and not task.hidden
    ends_open = is_over and (bool(line) or is_ending)
    start = exercise.game.view(exercise.game.turn)
    return {
        "title": exercise.title,
        "is_open": exercise.is_open,
        "goal": task.goal,
        "level": task.level,
        "hidden": task.hidden,
        "cards_at_first": len(start.hand),
        "tricks_at_first": len(start.past_tricks),
        "beats": [_beat(task, each, exercise.is_open or (ends_open and each is last)) for each in moments],
        "line": [_beat(task, each, True) for each in line],
        "answer": list(map(str, exercise.answer(last.game))) if with_answer and not is_over else None,
        "standing": None,
        "rating_before": None,
    }


def _with_idea(task: Task, moment: Moment) -> Moment:
    """At the start the idea takes the task's place, since a phone has no room for both."""
    game, remark = moment
    if task.idea is None or remark.result != "playing":
        return moment
    so_far = "" if game is task.exercise.game else f"{remark.text} "
    return Moment(game, remark._replace(text=so_far + task.idea()))


def _beat(task: Task, moment: Moment, shows_hands: bool) -> Beat:
    (game, remark), start = moment, task.exercise.game
    assert start.turn is not None and game.latest_hand is not None
    side = start.variant.side_of(start.turn)
    return {
        "state": _table_state(task.table_id, game, start.turn),
        "text": remark.text,
        "cards": remark.cards,
        "result": remark.result,
        "taken": game.tricks[side] - start.tricks[side],
        "clues": clues(game.view(start.turn)) if task.has_clues and not shows_hands else (),
        "hands": game.latest_hand.stage.play.hands if shows_hands else None,
    }


def _table_state(table_id: str, game: Game, player: int) -> State:
    count = game.variant.seats
    kinds = tuple(HUMAN if seat == player else STAND_IN_LEVEL for seat in range(count))
    seats = tuple(Seat(kind, _NAMES[count][(seat - player) % count]) for seat, kind in enumerate(kinds))
    table = Table(Setup(table_id, game.name, game.rules, game.dealer, kinds, ""), game, seats)
    state = Snapshot.of(table, (PresenceStatus.PRESENT,) * count).state(player)
    # A claim would give the answer away.
    return {**state, "claim": None, "hints": False, "may_take_back": False}
