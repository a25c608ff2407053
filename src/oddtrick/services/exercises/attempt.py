"""Plays a player's moves in an exercise, with the others' replies and what the coach says of each."""

from typing import NamedTuple

from oddtrick.coach.exercise import Exercise, Remark
from oddtrick.rules import Game, IllegalMoveError


class Moment(NamedTuple):
    game: Game
    remark: Remark
    """Where the coach has nothing new to say, this has the words from before."""


def begun(exercise: Exercise) -> tuple[Moment, ...]:
    return (Moment(exercise.game, exercise.remark(exercise.game)),)


def continued(exercise: Exercise, before: Moment, move: str) -> tuple[Moment, ...]:
    """Returns each moment from `before` until the player must choose again, or the exercise is over."""
    if before.remark.result != "playing":
        raise IllegalMoveError("This exercise is over. Begin it again, or go on to the next.")
    moments = [before, _moment(exercise, before.game.after(move), before)]
    while _awaits_reply(last := moments[-1], exercise):
        moments.append(_moment(exercise, last.game.after(exercise.reply(last.game)), last))
    return tuple(moments)


def played_on(last: Moment) -> list[Moment]:
    """Returns the moments of the line that shows why the last move missed, or worked."""
    moments = [last]
    for move in last.remark.line:
        moments.append(Moment(moments[-1].game.after(move), last.remark._replace(cards=())))
    return moments[1:]


def _awaits_reply(moment: Moment, exercise: Exercise) -> bool:
    return moment.remark.result == "playing" and moment.game.turn not in (None, exercise.game.turn)


def _moment(exercise: Exercise, game: Game, before: Moment) -> Moment:
    remark = exercise.remark(game)
    return Moment(game, remark._replace(text=remark.text or before.remark.text))
