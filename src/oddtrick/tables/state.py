"""The state: all that is ever sent about a table. Its cards come from the seat's view and nowhere else."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from oddtrick.bots.heuristics.claim import sure_winner
from oddtrick.coach import count
from oddtrick.coach.lessons import step_for
from oddtrick.rules import Card, Game, IllegalMoveError, View
from oddtrick.rules.scoring import Row
from oddtrick.rules.tricks import Trick
from oddtrick.tables.commands import READY
from oddtrick.tables.practice import may_take_back
from oddtrick.tables.presence import Whereabouts
from oddtrick.tables.table import Table

State = dict[str, Any]

_COUNTED_PHASES = ("play", "first-stage")


class Attendance(NamedTuple):
    present: bool
    may_stand_in: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table and who was at it, at one moment."""

    table: Table
    attendance: tuple[Attendance, ...]

    @classmethod
    def of(cls, table: Table, whereabouts: tuple[Whereabouts, ...]) -> "Snapshot":
        attendance = tuple(
            Attendance(
                present=where is Whereabouts.PRESENT if seat.has_person else seat.is_taken,
                may_stand_in=where is Whereabouts.LONG_GONE
                and seat.has_person
                and not seat.stand_in
                and table.is_under_way,
            )
            for seat, where in zip(table.seats, whereabouts, strict=True)
        )
        return cls(table, attendance)

    def state(self, viewer: int | None, with_count: bool = False) -> State:
        """The count is half of the work, so where there are several people it is made only on request."""
        table, game = self.table, self.table.game
        view = game.view(viewer)
        may_say_ready = table.is_between_hands and viewer in table.waiting_for
        is_to_play_a_card = bool(view.legal_moves) and isinstance(view.legal_moves[0], Card)
        claim = sure_winner(view) if is_to_play_a_card else None
        lesson = step_for(game) if table.is_lesson and viewer is not None else None
        may_count = viewer is not None and view.phase in _COUNTED_PHASES
        return {
            "id": table.id,
            "game": game.name,
            "version": table.version,
            "seat": viewer,
            "turn": game.turn,
            "legal_moves": [READY] if may_say_ready else list(map(str, view.legal_moves)),
            "refusals": _refusals(game, view) if is_to_play_a_card else {},
            "claim": claim and str(claim),
            "scores": list(game.scores),
            "is_over": game.is_over,
            "winners": list(game.winners),
            "rematch": table.rematch,
            "hints": table.allows_hints,
            "is_practice": table.is_practice,
            "is_lesson": table.is_lesson,
            "may_take_back": viewer is not None and may_take_back(table, viewer),
            "lesson": lesson and lesson._asdict(),
            "may_count": may_count,
            "count": _count(view) if may_count and (with_count or table.is_solitary) else None,
            "seats": [
                {
                    "kind": seat.kind,
                    "name": seat.name,
                    "taken": seat.is_taken,
                    "stand_in": seat.stand_in,
                    "ready": seat.ready or (table.is_between_hands and not seat.has_person),
                    "present": attendance.present,
                    "may_stand_in": attendance.may_stand_in,
                }
                for seat, attendance in zip(table.seats, self.attendance, strict=True)
            ],
            "view": view.facts(),
        }


def written(state: State) -> bytes:
    """As JSON."""
    return orjson.dumps(state, _as_object)


def _as_object(value: Any) -> object:
    if type(value) in (Row, Trick):
        return _written_once(value)
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else dict(value)


@lru_cache(maxsize=32_768)
def _written_once(value: Row | Trick) -> orjson.Fragment:
    """Past hands and tricks are the same for every seat, move after move."""
    return orjson.Fragment(written(value._asdict()))


def _count(view: View) -> dict[str, Any]:
    """A best card goes by its rank alone, so that no card that the seat has not seen is ever sent."""
    trumps_out, best_left, voids = count(view)
    return {
        "trumps_out": trumps_out,
        "best_left": [
            {"suit": suit, "rank": card.rank, "is_yours": card in view.hand}
            for suit, card in best_left.items()
        ],
        "voids": [list(voids.get(seat, ())) for seat in range(view.variant.seats)],
    }


def _refusals(game: Game, view: View) -> dict[str, str]:
    reasons = {}
    for card in view.hand:
        if card not in view.legal_moves:
            try:
                game.after(card)
            except IllegalMoveError as refusal:
                reasons[str(card)] = str(refusal)
    return reasons
