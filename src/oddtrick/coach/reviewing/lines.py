"""Plays a hand out after another move than the one that was made, to show what that comes to."""

from contextlib import suppress
from typing import NamedTuple

from oddtrick.bots import advise, bot
from oddtrick.coach.commentary import named
from oddtrick.coach.reviews import position_to_judge
from oddtrick.rules import Game, Move, SetupError
from oddtrick.rules.wording import counted, quote
from oddtrick.solver import NotCompiledError, is_compiled, solve_moves

_SAMPLES = 6
"""The expert's work for each move that the solver cannot make: a call, a discard or a card for a prize."""


class Line(NamedTuple):
    start: Game
    moves: tuple[Move, ...]
    """Every move from `start` to the end of the hand."""
    end: Game
    summary: str
    """What the line comes to. `{side}` stands for the side that made its first move, and `{declarer}`
    for the player who has the contract in it."""
    pays_off: bool
    """Whether it does better on this deal than the move that was made."""


def play_line(game: Game, hand: int, number: int, instead: str) -> Line:
    """Makes `instead` in place of a finished hand's move, and then the best moves. It is always the same."""
    made = game.finished_hands[hand].moves
    if not 0 <= number < len(made):
        raise SetupError(f"That hand's moves are numbered from 0 to {len(made) - 1}, not {quote(number)}.")
    start, moves = position_to_judge(game, hand, number), [Move(instead)]
    end = start.after(moves[0])
    while end.in_play:
        # Where it is as good, the card that was really played keeps the line close to what the player saw.
        moves.append(_best_move(end, made[len(end.in_play.history)]))
        end = end.after(moves[-1])
    return Line(start, tuple(moves), end, *_summary(game, start, end, moves[0], made[number]))


def _best_move(game: Game, preferred: Move) -> Move:
    view = game.view(game.turn)
    if game.phase != "play":
        return bot("expert", seed=0, samples=_SAMPLES).choose(view) if is_compiled() else advise(view).move
    tricks = _solved(game)
    best = [move for move in game.legal_moves if tricks.get(move) == max(tricks.values(), default=None)]
    if len(best) == 1 or (tricks and preferred in best):
        return preferred if preferred in best else best[0]
    usual = advise(view).move
    return usual if usual in best else best[-1]


def _solved(game: Game) -> dict[Move, int]:
    with suppress(NotCompiledError):
        return dict(solve_moves(game).items())
    return {}


def _summary(game: Game, start: Game, end: Game, instead: Move, played: Move) -> tuple[str, bool]:
    assert start.turn is not None
    side, word = game.variant.side_of(start.turn), game.variant.trick_word
    line, real = end.sheet.rows[-1], game.sheet.rows[len(end.sheet.rows) - 1]
    tricks, won = _solved(start) if start.phase == "play" else {}, line.outcome.tricks[side]
    taken = f"After {named(instead)}, {{side}} would take {counted(won, word)}"
    if tricks:
        # Like for like: the real hand had later slips too, which this card is not to answer for.
        sure, other = (start.tricks[side] + tricks[move] for move in (instead, played))
        is_gain = sure > other
        if game.variant.sides > 2:
            told = f"{taken}. It makes sure of {sure}, and {named(played)} of {other}."
        else:
            told = f"{taken}, against {other} after {named(played)}."
    else:
        is_gain = _lead(line.score.points, side) > _lead(real.score.points, side)
        declarer, bid = line.outcome.declarer, line.outcome.bid
        if declarer is not None and bid:
            ending = "make it" if game.variant.made_contract(line.outcome, declarer) else "be set"
            taken = f"After {named(instead)}, {{declarer}} would play {bid.label} and {ending}"
        would = _points(game, line.score.points, side, "would score", "would lose")
        told = f"{taken}, so {would}. As played, {_points(game, real.score.points, side, 'scored', 'lost')}."
    return told if is_gain else f"{told} It does not pay off as these cards lay.", is_gain


def _lead(points: tuple[int, ...], side: int) -> int:
    return points[side] - (points[1 - side] if len(points) == 2 else 0)


def _points(game: Game, points: tuple[int, ...], side: int, scores: str, loses: str) -> str:
    """Says whose points are whose. Among three, only the mover's are told."""
    sides = [("{side}", points[side])]
    if len(points) == 2:
        sides.append(("the other side" if game.variant.seats > 2 else "the other player", points[1 - side]))
    told = [f"{who} {scores if won > 0 else loses} {counted(abs(won), 'point')}" for who, won in sides if won]
    return " and ".join(told) or f"{{side}} {scores} nothing"
