"""The state: all that is ever sent about a table. Its cards come from the seat's view and nowhere else."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from oddtrick.bots.heuristics.claim import sure_winner
from oddtrick.coach import count
from oddtrick.coach.lessons import step_for
from oddtrick.rules import Card, Game, IllegalMoveError, Suit, View
from oddtrick.rules.view import ViewFacts
from oddtrick.tables.commands import READY
from oddtrick.tables.practice import may_take_back
from oddtrick.tables.seats import Occupant, PresenceStatus
from oddtrick.tables.table import Table


class SeatState(Occupant):
    taken: bool
    stand_in: bool
    ready: bool
    present: bool
    may_stand_in: bool


class LessonStep(TypedDict):
    title: str
    text: str


class BestCard(TypedDict):
    """A suit's best card goes by its rank alone, so that no card that the seat has not seen is sent."""

    suit: Suit
    rank: int
    is_yours: bool


class CardCount(TypedDict):
    trumps_out: int | None
    best_left: list[BestCard]
    voids: list[list[Suit]]


class State(TypedDict):
    """A table as one seat, or a spectator, sees it."""

    id: str
    game: str
    version: int
    seat: int | None
    turn: int | None
    legal_moves: list[str]
    refusals: dict[str, str]
    claim: str | None
    scores: list[int]
    results: tuple[tuple[str, ...], ...]
    is_over: bool
    winners: list[int]
    rematch: str | None
    hints: bool
    is_practice: bool
    is_lesson: bool
    may_take_back: bool
    lesson: LessonStep | None
    may_count: bool
    count: CardCount | None
    seats: list[SeatState]
    view: ViewFacts


class SeatPresence(NamedTuple):
    present: bool
    may_stand_in: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table and who was at it, at one moment."""

    table: Table
    presence: tuple[SeatPresence, ...]

    @classmethod
    def of(cls, table: Table, statuses: tuple[PresenceStatus, ...]) -> "Snapshot":
        presence = tuple(
            SeatPresence(
                present=where is PresenceStatus.PRESENT if seat.has_person else seat.is_taken,
                may_stand_in=where is PresenceStatus.LONG_GONE
                and seat.has_person
                and not seat.stand_in
                and table.is_under_way,
            )
            for seat, where in zip(table.seats, statuses, strict=True)
        )
        return cls(table, presence)

    def state(self, viewer: int | None, with_count: bool = False) -> State:
        """The count is half of the work, so where there are several people it is made only on request."""
        table, game = self.table, self.table.game
        view = game.view(viewer)
        may_say_ready = table.is_between_hands and viewer in table.waiting_for
        is_to_play_a_card = bool(view.legal_moves) and isinstance(view.legal_moves[0], Card)
        claim = sure_winner(view) if is_to_play_a_card else None
        lesson = step_for(game) if table.is_lesson and viewer is not None else None
        may_count = viewer is not None and view.phase in game.variant.card_phases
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
            "results": game.sheet.results,
            "is_over": game.is_over,
            "winners": list(game.winners),
            "rematch": table.rematch,
            "hints": table.allows_hints,
            "is_practice": table.is_practice,
            "is_lesson": table.is_lesson,
            "may_take_back": viewer is not None and may_take_back(table, viewer),
            "lesson": {"title": lesson.title, "text": lesson.text} if lesson else None,
            "may_count": may_count,
            "count": _count(view) if may_count and (with_count or table.is_solo) else None,
            "seats": [
                {
                    "kind": seat.kind,
                    "name": seat.name,
                    "taken": seat.is_taken,
                    "stand_in": seat.stand_in,
                    "ready": seat.ready or (table.is_between_hands and not seat.has_person),
                    "present": presence.present,
                    "may_stand_in": presence.may_stand_in,
                }
                for seat, presence in zip(table.seats, self.presence, strict=True)
            ],
            "view": view.facts(),
        }


def _count(view: View) -> CardCount:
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
