"""A review keeps two things apart: what a card cost with all cards open, and whether it was a mistake."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, Self

from oddtrick.bots.base import check_seconds
from oddtrick.coach.games import COACHES
from oddtrick.coach.reviewing.judging import Judgement as Judgement
from oddtrick.coach.reviewing.judging import judge as judge
from oddtrick.rules import Card, Game, Move, SetupError, View
from oddtrick.rules.wording import quote
from oddtrick.solver import NotCompiledError, solve_moves

DEFAULT_SECONDS: float | None = None
"""The time for judging one move. With none the work is fixed, so a verdict is the same each time."""


class _MoveFields(NamedTuple):
    hand: int
    seat: int
    move: Move
    cost: int | None
    """The tricks that the move gave away with all cards open, or `None` where the solver does not apply."""
    better: Move | None
    number: int
    """The move's place among the hand's moves, from 0."""
    tricks: dict[Card, int]
    """The side's tricks in the whole hand after each card that was legal, with all cards open."""
    gain: float = 0


class ReviewedMove(_MoveFields):
    """One move of a finished hand, with its cost and its judgement.

    Programs unpack the tuple's eight fields, so `reason` lies beside them, as in `os.stat_result`.
    """

    reason: str | None = None
    """A sentence on why `better` was better."""

    def __new__(
        cls,
        hand: int,
        seat: int,
        move: Move,
        cost: int | None,
        better: Move | None,
        number: int,
        tricks: dict[Card, int],
        gain: float = 0,
        reason: str | None = None,
    ) -> Self:
        entry = super().__new__(cls, hand, seat, move, cost, better, number, tricks, gain)
        entry.reason = reason
        return entry

    def _asdict(self) -> dict[str, Any]:
        return super()._asdict() | {"reason": self.reason}

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    __replace__ = _replace

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, reason={self.reason!r})"

    def judged(self, judgement: Judgement | None) -> Self:
        if judgement is None:
            return self
        # A link carries thousandths, and finer noise would rank equal moments differently at its two ends.
        return self._replace(better=judgement.better, gain=round(judgement.gain, 3), reason=judgement.reason)


def review(game: Game, seconds: float | None = None) -> list[ReviewedMove]:
    """Reviews each move of the finished hands. With no `seconds`, the verdicts are the same each time.

    `seconds` is about the time to judge one move, and 0 leaves the judging out.
    """
    seconds = checked_seconds(seconds)
    if not isinstance(game, Game):
        raise SetupError(f"Only a whole game can be reviewed, not {quote(game)}.")
    hands = range(len(game.finished_hands))
    return [entry for hand in hands for entry in review_hand(game, hand, seconds)]


def checked_seconds(seconds: float | None) -> float | None:
    if seconds is None:
        return DEFAULT_SECONDS
    if seconds != 0:
        check_seconds(seconds)
    return seconds


def review_hand(
    game: Game, hand: int, seconds: float | None, seats: Container[int] | None = None
) -> Iterator[ReviewedMove]:
    """Yields an entry for each move of a hand. With `seats`, only their moves are judged."""
    for number, (position, move) in enumerate(positions(game, hand)):
        entry = _entry_with_cost(position, hand, number, move)
        is_wanted = seconds != 0 and (seats is None or entry.seat in seats)
        yield entry.judged(judge(view_to_judge(game, hand, number), move, seconds) if is_wanted else None)


def positions(game: Game, hand: int) -> Iterator[tuple[Game, Move]]:
    """The game before each move of a finished hand."""
    position = game.rewound(hand)
    for move in game.finished_hands[hand].moves:
        yield position, move
        position = position.after(move)


def position_to_judge(game: Game, hand: int, number: int) -> Game:
    """The game before a move. A move of a grouped choice is judged as if the others were already made."""
    before = game.rewound(hand, number)
    if before.phase in COACHES[game.name].grouped_choices:
        group = [made for made in positions(game, hand) if made[0].phase == before.phase]
        others = (move for position, move in group if position != before)
        before = reduce(Game.after, others, group[0][0])
    return before


def view_to_judge(game: Game, hand: int, number: int) -> View:
    position = position_to_judge(game, hand, number)
    return position.view(position.turn)


def _entry_with_cost(position: Game, hand: int, number: int, move: Move) -> ReviewedMove:
    assert position.turn is not None
    tricks: dict[Card, int] = {}
    if position.phase == "play":
        won = position.tricks[position.variant.side_of(position.turn)]
        with suppress(NotCompiledError):
            tricks = {card: won + to_come for card, to_come in solve_moves(position).items()}
    cost = max(tricks.values()) - tricks[Card(move)] if tricks else None
    return ReviewedMove(hand, position.turn, move, cost, None, number, tricks)
