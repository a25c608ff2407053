"""The state: all that is ever sent about a table. Its cards come from the seat's view and nowhere else."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from oddtrick.bots.certainty.claim import sure_winner
from oddtrick.coach import count
from oddtrick.coach.counting import unplayed_pile
from oddtrick.coach.lessons import Step, step_for
from oddtrick.rules import Card, Game, IllegalMoveError, Suit, View
from oddtrick.rules.announcements import Ending, Sweep
from oddtrick.rules.scoring import SetCount
from oddtrick.rules.view import ViewFacts
from oddtrick.tables import lobby
from oddtrick.tables.challenge import ChallengeFacts, challenge_facts
from oddtrick.tables.commands import READY, why_not_say
from oddtrick.tables.phrases import PHRASES, Phrase, Said
from oddtrick.tables.practice import may_take_back
from oddtrick.tables.seats import PresenceStatus
from oddtrick.tables.table import Table
from oddtrick.tables.tally import Tally


class SeatState(TypedDict):
    kind: str
    name: str | None
    label: str
    taken: bool
    stand_in: bool
    ready: bool
    present: bool
    may_stand_in: bool
    is_idle: bool
    missed_moves: int
    has_played: bool


class LessonPage(TypedDict):
    title: str
    text: str


class LessonStep(LessonPage):
    before: list[LessonPage]


class BestCard(TypedDict):
    """A suit's best card goes by its rank alone, so that no card that the seat has not seen is sent."""

    suit: Suit
    rank: int
    is_yours: bool


class CardCount(TypedDict):
    trumps_out: int | None
    best_left: list[BestCard]
    voids: list[list[Suit]]
    pile: str | None


class State(TypedDict):
    """A table as one seat, or a spectator, sees it."""

    id: str
    game: str
    version: int
    changed_at: float | None
    seat: int | None
    host: int | None
    host_starts: bool
    may_start: bool
    turn: int | None
    legal_moves: list[str]
    refusals: dict[str, str]
    claim: str | None
    scores: list[int]
    sets: SetCount | None
    results: tuple[tuple[str, ...], ...]
    extras: tuple[tuple[str, ...], ...]
    sweep: Sweep | None
    overtime: str | None
    ending: Ending | None
    is_over: bool
    winners: list[int]
    rematch: str | None
    tally: Tally
    phrases: tuple[Phrase, ...]
    said: tuple[Said, ...]
    hints: bool
    is_practice: bool
    is_lesson: bool
    challenge: ChallengeFacts | None
    may_take_back: bool
    take_back_makes_practice: bool
    lesson: LessonStep | None
    may_count: bool
    count: CardCount | None
    seats: list[SeatState]
    view: ViewFacts


class SeatPresence(NamedTuple):
    present: bool
    is_long_gone: bool
    is_idle: bool

    @property
    def may_stand_in(self) -> bool:
        return self.is_long_gone or self.is_idle


class Company(NamedTuple):
    """All that can change about a table with no change being stored."""

    presence: tuple[SeatPresence, ...]
    host: int | None
    anyone_may_start: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table and who was at it, at one moment."""

    table: Table
    company: Company

    @classmethod
    def of(cls, table: Table, statuses: tuple[PresenceStatus, ...], is_stalled: bool = False) -> "Snapshot":
        """A table is stalled once it has waited far longer than anyone needs to think."""
        holding_up, is_under_way = _holding_up(table) if is_stalled else (), table.is_under_way
        presence = []
        for number, (seat, where) in enumerate(zip(table.seats, statuses, strict=True)):
            is_needed = is_under_way and seat.has_person and not seat.stand_in
            is_long_gone = where is PresenceStatus.LONG_GONE or where is PresenceStatus.VANISHED
            presence.append(
                SeatPresence(
                    present=where is PresenceStatus.PRESENT if seat.has_person else seat.is_taken,
                    is_long_gone=is_needed and is_long_gone,
                    is_idle=is_needed and not is_long_gone and number in holding_up,
                )
            )
        anyone_may_start = is_stalled and table.is_in_lobby and table.lobby.host_starts
        return cls(table, Company(tuple(presence), lobby.host(table, statuses), anyone_may_start))

    def may_start(self, seat: int | None) -> bool:
        """Whether a seat's owner may add bots and start the game, which a host who dozes must not prevent."""
        return seat is not None and (seat == self.company.host or self.company.anyone_may_start)

    def state(self, viewer: int | None, with_count: bool = False) -> State:
        """The count is half of the work, so where there are several people it is made only on request."""
        table, game = self.table, self.table.game
        view = game.view(viewer)
        may_say_ready = table.is_between_hands and viewer in table.waiting_for
        is_to_play_a_card = bool(view.legal_moves) and isinstance(view.legal_moves[0], Card)
        claim = sure_winner(view) if is_to_play_a_card else None
        lesson = step_for(game) if table.is_lesson and viewer is not None else None
        may_count = viewer is not None and view.phase in game.variant.card_phases
        may_undo = viewer is not None and may_take_back(table, viewer)
        return {
            "id": table.id,
            "game": game.name,
            "version": table.version,
            "changed_at": table.changed_at,
            "seat": viewer,
            "host": self.company.host,
            "host_starts": table.lobby.host_starts,
            "may_start": table.is_in_lobby and self.may_start(viewer),
            "turn": game.turn,
            "legal_moves": [READY] if may_say_ready else list(map(str, view.legal_moves)),
            "refusals": _refusals(game, view) if is_to_play_a_card else {},
            "claim": claim and str(claim),
            "scores": list(game.scores),
            "sets": game.sheet.set_count,
            "results": game.sheet.results,
            "extras": game.sheet.extras,
            "sweep": game.sheet.sweep,
            "overtime": game.sheet.overtime,
            "ending": game.sheet.ending,
            "is_over": game.is_over,
            "winners": list(game.winners),
            "rematch": table.rematch,
            "tally": table.tally,
            "phrases": () if viewer is None or why_not_say(table, viewer) else PHRASES,
            "said": table.said,
            "hints": table.allows_hints,
            "is_practice": table.is_practice,
            "is_lesson": table.is_lesson,
            "challenge": challenge_facts(table.challenge, game, viewer) if table.challenge else None,
            "may_take_back": may_undo,
            "take_back_makes_practice": may_undo and not table.is_practice,
            "lesson": _lesson_step(lesson) if lesson else None,
            "may_count": may_count,
            "count": _count(view) if may_count and (with_count or table.is_solo) else None,
            "seats": self._seats(),
            "view": view.facts(),
        }

    def _seats(self) -> list[SeatState]:
        table, is_between_hands = self.table, self.table.is_between_hands
        return [
            {
                "kind": seat.kind,
                "name": seat.name,
                "label": label,
                "taken": seat.is_taken,
                "stand_in": seat.stand_in,
                "ready": seat.ready or (is_between_hands and not seat.has_person),
                "present": presence.present,
                "may_stand_in": presence.may_stand_in,
                "is_idle": presence.is_idle,
                "missed_moves": seat.missed_moves,
                "has_played": seat.has_played,
            }
            for seat, label, presence in zip(table.seats, table.labels, self.company.presence, strict=True)
        ]


def _holding_up(table: Table) -> tuple[int, ...]:
    """Returns the seats that another person is waiting for. While nobody is ready, it is a shared break."""
    if table.is_solo or (table.is_between_hands and not table.is_anyone_ready):
        return ()
    return table.waiting_for


def _lesson_step(step: Step) -> LessonStep:
    before: list[LessonPage] = [{"title": page.title, "text": page.text} for page in step.before]
    return {"title": step.title, "text": step.text, "before": before}


def _count(view: View) -> CardCount:
    trumps_out, best_left, voids = count(view)
    return {
        "trumps_out": trumps_out,
        "best_left": [
            {"suit": suit, "rank": card.rank, "is_yours": card in view.hand}
            for suit, card in best_left.items()
        ],
        "voids": [list(voids.get(seat, ())) for seat in range(view.variant.seats)],
        "pile": unplayed_pile(view),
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
