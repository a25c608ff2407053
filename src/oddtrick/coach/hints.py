"""Makes hints, each of which is the expert's move and why it is good."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from oddtrick.bots import Bot, advise
from oddtrick.bots.base import check_seconds, check_turn
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import by_rule_of_thumb
from oddtrick.coach.games import COACHES
from oddtrick.coach.reasons.cards import why_card
from oddtrick.coach.topics import ALWAYS, Why
from oddtrick.rules import Card, Discard, Move, View
from oddtrick.rules.scoring import Outcome
from oddtrick.solver import is_compiled

if TYPE_CHECKING:
    from oddtrick.bots.expert import ExpertBot
    from oddtrick.bots.expert.calls import CallSearch


class Work(NamedTuple):
    """A part of a hint's budget: its fixed samples, or where seconds are given, its share of those."""

    samples: int
    share: float


_TO_CHOOSE_A_CARD, _TO_CHOOSE_A_CALL, _TO_EXPLAIN = Work(50, 0.8), Work(30, 0.8), Work(16, 0.1)
_CLOSE = 0.5
"""Calls are close within this share of the loss that is a mistake, and up to as much again for doubt."""


class Hint(NamedTuple):
    move: Move
    reason: str
    topic: str
    """The name of the reason, or `figures` where no reason about the cards was found."""


def hint(view: View, seconds: float | None = None) -> Hint:
    """Suggests a move from this view alone. With no compiled solver it is `medium`'s.

    It takes about `seconds`, or without them a fixed amount of work, so that a view always has one hint.
    """
    check_turn(view)
    check_seconds(seconds)
    coach = COACHES[view.game]
    if view.phase in coach.grouped_choices:
        moves = _whole_choice(view, seconds)[0]
        return _hint(moves[0], coach.why_group(Position(view), moves, about=moves[0]))
    if not is_compiled():
        move, rule, reason = advise(view)
        if isinstance(move, Card):
            return Hint(move, reason, rule)
        return _hint(move, coach.why_call(Position(view), move))
    if not isinstance(view.legal_moves[0], Card):
        return _call_hint(view, seconds)
    return explain(view, hinted_move(view, seconds), _expert(_TO_EXPLAIN, seconds))


def hinted_move(view: View, seconds: float | None = None) -> Move:
    """The move of `hint`, without the work of explaining it."""
    if not is_compiled():
        return advise(view).move
    if most := COACHES[view.game].grouped_choices.get(view.phase):
        work = Work(2 * _TO_CHOOSE_A_CARD.samples // most, _TO_CHOOSE_A_CARD.share / most)
        return _expert(work, seconds).choose(view)
    if isinstance(view.legal_moves[0], Card):
        return _expert(_TO_CHOOSE_A_CARD, seconds).choose(view)
    return _close_calls(view, _expert(_TO_CHOOSE_A_CALL, seconds).search_calls(view))[0]


def hint_in_full(view: View, seconds: float | None = None) -> tuple[tuple[Move, ...], str]:
    """The moves of a whole choice, such as all the cards of a discard, and their reason."""
    coach = COACHES[view.game]
    if view.phase not in coach.grouped_choices:
        move, reason, _ = hint(view, seconds)
        return (move,), reason
    moves, last = _whole_choice(view, seconds)
    why = coach.why_group(Position(view), moves)
    if is_compiled():
        why = why.adding(coach.figures(Position(last), moves[-1], _expert(_TO_EXPLAIN, seconds).forecast))
    return moves, why.text


def explain(view: View, move: Move, expert: Bot) -> Hint:
    """The hint for a move that has been chosen, with what `expert` finds in its lines."""
    from oddtrick.bots.expert import ExpertBot

    assert isinstance(expert, ExpertBot)
    position, coach = Position(view), COACHES[view.game]
    if isinstance(move, Card):
        return _hint(move, _settled(position, move) or why_card(position, move, expert))
    why = coach.why_group(position, [move]) if isinstance(move, Discard) else coach.why_call(position, move)
    return _hint(move, why.adding(coach.figures(position, move, expert.forecast)))


def why_better(view: View, better: Move, played: Move, seconds: float | None = None) -> str:
    """Why one move is better than another, from this view alone. With no `seconds` it never varies."""
    position, coach = Position(view), COACHES[view.game]
    if view.phase in coach.grouped_choices:
        return coach.why_in_group(position, better, played).text
    if not isinstance(better, Card):
        return coach.why_call(position, better, played).text
    settled, also_settled = _settled(position, better), _settled(position, Card(played))
    if settled and not (also_settled and also_settled.topic == settled.topic):
        return settled.text
    return why_card(position, better, _expert(_TO_EXPLAIN, seconds), Card(played)).text


def _hint(move: Move, why: Why) -> Hint:
    return Hint(move, why.text, why.topic)


def _expert(work: Work, seconds: float | None) -> "ExpertBot":
    from oddtrick.bots.expert import ExpertBot

    return ExpertBot(seconds=work.share * seconds) if seconds else ExpertBot(seed=0, samples=work.samples)


def _settled(position: Position, card: Card) -> Why | None:
    """A reason that leaves nothing to weigh."""
    return next((Why(topic, text) for topic, reason in ALWAYS if (text := reason(position, card))), None)


def _close_calls(view: View, search: "CallSearch") -> list[Move]:
    """The calls that the search cannot tell apart. A club player's comes first, as it can be learnt."""
    from oddtrick.bots.expert.games import EXPERTISE

    margin, usual = _CLOSE * EXPERTISE[view.game].clear_gain, by_rule_of_thumb(Position(view)).move
    close = [call for call, (lead, doubt) in search.behind.items() if lead < margin + min(margin, doubt / 2)]
    return sorted(close, key=lambda call: (call is not usual, call is not search.best))


def _call_hint(view: View, seconds: float | None) -> Hint:
    position, coach = Position(view), COACHES[view.game]
    search = _expert(_TO_CHOOSE_A_CALL, seconds).search_calls(view)
    call, *rivals = _close_calls(view, search)
    forecast = _remembering(view, search.outcomes, _expert(_TO_EXPLAIN, seconds))
    why = coach.why_call(position, call).adding(coach.figures(position, call, forecast))
    if rivals:
        why = why.adding(
            f"It is close: {coach.move_names.get(rivals[0], rivals[0].label)} does nearly as well."
        )
    return _hint(call, why)


def _remembering(
    searched: View, outcomes: Mapping[Move, Counter[Outcome]], expert: "ExpertBot"
) -> Callable[[View, Move], Counter[Outcome]]:
    """A forecast that uses what the search has already found."""
    return lambda view, move: (view is searched and outcomes.get(move)) or expert.forecast(view, move)


def _whole_choice(view: View, seconds: float | None) -> tuple[tuple[Move, ...], View]:
    """The moves of a grouped choice, and the view before the last of them."""
    # The seat's own view comes out the same whichever deal stands in for the real one.
    game, moves = view.sample(), []
    while game.phase == view.phase:
        view = game.view(view.seat)
        moves.append(hinted_move(view, seconds))
        game = game.after(moves[-1])
    return tuple(moves), view
