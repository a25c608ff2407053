"""The two kinds of exercise that steps are made of: one choice, or a few tricks with a goal."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import by_rule_of_thumb
from oddtrick.coach.course.positions.filling import Setup
from oddtrick.coach.course.shorthand import cards_in, is_named
from oddtrick.coach.exercise import Remark
from oddtrick.coach.lesson_ideas import LEARNER
from oddtrick.rules import Card, Game, Move
from oddtrick.rules.moves import card_of
from oddtrick.solver import solve

Verdicts = Mapping[str, str]
"""What to say of the moves that each key names. The first key that fits is used.

A sentence may have `{move}` for the learner's move, and `{top}` for the card that won the latest trick.
"""

_NOTHING_NEW = Remark("")


@dataclass(frozen=True)
class Task:
    """What both kinds share. A step gives each of its tasks an `id` and a `title`."""

    setup: Setup
    ask: str
    _: KW_ONLY
    replies: str = ""
    """Cards that the other seats play when they can, in place of the rules of thumb."""
    id: str = ""
    title: str = ""

    @cached_property
    def game(self) -> Game:
        return self.setup()

    def _since_start(self, game: Game) -> Sequence[tuple[int, Move]]:
        assert game.latest_hand and self.game.latest_hand
        return game.latest_hand.history[len(self.game.latest_hand.history) :]

    def _usual(self, game: Game, moves: Sequence[Move]) -> Move:
        """The most natural of some moves, for the seat to move."""
        habit = by_rule_of_thumb(Position(game.view(game.turn))).move
        return next((move for move in (*cards_in(self.replies), habit) if move in moves), moves[-1])


@dataclass(frozen=True, kw_only=True)
class Choice(Task):
    """One card, call or discard. It is judged by the step's own words, once its trick has been played."""

    right: Verdicts
    wrong: Verdicts
    needed: Verdicts = field(default_factory=dict)
    """What to say of a discard that leaves out any of these cards."""
    is_open: bool = False

    def remark(self, game: Game) -> Remark:
        chosen = self._chosen(game)
        if not chosen:
            return Remark(self.ask)
        if len(chosen) < self._size or game.view(LEARNER).trick:
            return _NOTHING_NEW
        if faults := [move for move in chosen if not self._is_right(move)]:
            return Remark(_verdict(self.wrong, faults, game), "missed")
        for key, text in self.needed.items():
            if not {*cards_in(key)} <= {*map(card_of, chosen)}:
                return Remark(text, "missed")
        return Remark(_verdict(self.right, chosen, game), "solved")

    def reply(self, game: Game) -> Move:
        return self._usual(game, game.legal_moves)

    def answer(self, game: Game) -> tuple[Move, ...]:
        # The worst cards come last in a hand, and are the ones to part with.
        keys = (*self.needed, *self.right)
        moves = [move for key in keys for move in reversed(game.legal_moves) if is_named(move, key)]
        return tuple(dict.fromkeys(moves))[: self._size - len(self._chosen(game))]

    def _is_right(self, move: Move) -> bool:
        return any(is_named(move, key) for key in self.right)

    def _chosen(self, game: Game) -> list[Move]:
        return [move for seat, move in self._since_start(game) if seat == LEARNER]

    @cached_property
    def _size(self) -> int:
        """The moves that make up the choice: one, or else one for each card beyond a whole hand."""
        return max(1, len(self.game.view(LEARNER).hand) - self.game.variant.hand_size)


class Turn(NamedTuple):
    """What is said before one of a goal's later tricks, and of a card that then loses the goal."""

    ask: str
    wrong: Verdicts = MappingProxyType({})


@dataclass(frozen=True, kw_only=True)
class Goal(Task):
    """An ending in which to take some `tricks`. The solver judges each card, and plays the other hands."""

    tricks: int
    wrong: Verdicts
    then: Sequence[Turn] = ()
    solved: str
    is_open: bool = True

    def remark(self, game: Game) -> Remark:
        moves = self._since_start(game)
        own = [move for seat, move in moves if seat == LEARNER]
        turns = (Turn(self.ask, self.wrong), *self.then)
        if game.tricks[LEARNER] >= self._target:
            return Remark(self.solved, "solved")
        if _best_total(game) < self._target:
            why = _verdict(turns[len(own) - 1].wrong, own[-1:], game)
            return Remark(why, "missed", line=self._rest(game))
        is_new_trick = not moves or not game.view(LEARNER).trick
        return Remark(turns[len(own)].ask) if is_new_trick and len(own) < len(turns) else _NOTHING_NEW

    def reply(self, game: Game) -> Move:
        totals = {move: _best_total(game.after(move)) for move in game.legal_moves}
        best = (max if _is_learners_side(game) else min)(totals.values())
        return self._usual(game, [move for move, total in totals.items() if total == best])

    def answer(self, game: Game) -> tuple[Move, ...]:
        return (self.reply(game),)

    @property
    def _target(self) -> int:
        return self.game.tricks[LEARNER] + self.tricks

    def _rest(self, game: Game) -> tuple[Move, ...]:
        moves = []
        while game.turn is not None:
            moves.append(self.reply(game))
            game = game.after(moves[-1])
        return tuple(moves)


def _is_learners_side(game: Game) -> bool:
    return game.turn is not None and game.variant.side_of(game.turn) == LEARNER


def _best_total(game: Game) -> int:
    """The tricks that the learner's side ends with, if all the others play against it."""
    if game.turn is None:
        return game.tricks[LEARNER]
    if _is_learners_side(game):
        return game.tricks[LEARNER] + solve(game)
    return min(_best_total(game.after(move)) for move in game.legal_moves)


def _verdict(verdicts: Verdicts, moves: Sequence[Move], game: Game) -> str:
    text, move = next((text, move) for key, text in verdicts.items() for move in moves if is_named(move, key))
    view = game.view(LEARNER)
    top: Card | None = view.trick_rules.winning_card(view.past_tricks[-1].cards) if view.past_tricks else None
    return text.format(move=(card_of(move) or move).label, top=top and top.label)
