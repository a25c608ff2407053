"""Makes hints, each of which is the expert's move and one sentence that is true of the position."""

from typing import NamedTuple

from oddtrick.bots import DEFAULT_SECONDS, Bot, advise, bot
from oddtrick.bots.base import check_seconds, check_turn
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games import COACHES
from oddtrick.coach.topics import ALWAYS
from oddtrick.rules import Move, View
from oddtrick.solver import is_compiled

_SHARE_FOR_FIGURES = 0.2


class Hint(NamedTuple):
    move: Move
    reason: str
    topic: str
    """The name of the reason, or `figures` where no simple one fits."""


def hint(view: View, seconds: float | None = None) -> Hint:
    """Suggests a move from this view alone, in about `seconds`. With no compiled solver it is `medium`'s."""
    check_turn(view)
    check_seconds(seconds)
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    if not is_compiled():
        move, rule, reason = advise(view)
        return Hint(move, reason, rule)
    move = bot("expert", seconds=(1 - _SHARE_FOR_FIGURES) * seconds).choose(view)
    return explain(view, move, bot("expert", seconds=_SHARE_FOR_FIGURES * seconds))


def hint_in_full(view: View, seconds: float | None = None) -> tuple[tuple[Move, ...], str]:
    """The moves of a whole choice, such as all the cards of a discard, and their reason."""
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    if not (choice := COACHES[view.game].grouped_choices.get(view.phase)):
        move, reason, _ = hint(view, seconds)
        return (move,), reason
    # The seat's own view comes out the same whichever deal stands in for the real one.
    game, moves = view.sample(), []
    expert = bot("expert", seconds=seconds / choice.most_moves)
    while game.phase == view.phase:
        view = game.view(view.seat)
        moves.append(expert.choose(view))
        game = game.after(moves[-1])
    reason = _figures(Position(view), moves[-1], expert) if is_compiled() else choice.reason_without_solver
    return tuple(moves), reason


def explain(view: View, move: Move, expert: Bot) -> Hint:
    """The first reason that is true of this move, or else what `expert` forecasts for it."""
    position = Position(view)
    for topic, reason in (*ALWAYS, *COACHES[view.game].topics(position)):
        if sentence := reason(position, move):
            return Hint(move, sentence, topic)
    return Hint(move, _figures(position, move, expert), "figures")


def _figures(position: Position, move: Move, expert: Bot) -> str:
    from oddtrick.bots.expert import ExpertBot

    assert isinstance(expert, ExpertBot)
    return COACHES[position.view.game].figures(position, move, expert.forecast)


def why_better(view: View, better: Move, played: Move) -> str:
    """A sentence on why one move is better than another, from this view alone. It is the same each time."""
    return explain(view, better, bot("expert", seed=0, samples=20)).reason
