"""A table: an immutable value, made by applying its stored changes in order to its set-up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, NamedTuple

from oddtrick.rules import Game, new_game
from oddtrick.rules.record import from_record
from oddtrick.tables import tokens
from oddtrick.tables.challenge import Challenge
from oddtrick.tables.change import Change, ChangeKind, Setup
from oddtrick.tables.errors import NotFoundError, TokenError
from oddtrick.tables.labels import labels_for
from oddtrick.tables.phrases import Said, read_phrase
from oddtrick.tables.seats import HUMAN, Arrival, Seat
from oddtrick.tables.tally import Tally

SEAT_LOST = "That seat is no longer yours: you left it, or the host freed it."


_SEATING = {ChangeKind.SIT, ChangeKind.SEAT_BOT, ChangeKind.CHANGE_SEAT, ChangeKind.LEAVE}
_EDITS = {ChangeKind.CHANGE_SEAT, ChangeKind.LEAVE, ChangeKind.RENAME}
_ASIDES = {ChangeKind.RENAME, ChangeKind.SAY}
"""These have no bearing on the game, so they make no move stale."""
_PROGRESS = {ChangeKind.MOVE, ChangeKind.TAKE_BACK, *_SEATING} - {ChangeKind.SEAT_BOT}
"""After one of these, the table waits afresh. Adding a bot is left out, so that a guest can add several."""


class Moment(NamedTuple):
    version: int = 0
    at: float | None = None


class Lobby(NamedTuple):
    """What a table remembers of its comings and goings."""

    host_starts: bool = False
    seated_at: int = 0
    """The version at which the seating last changed."""
    departed: tuple[Seat, ...] = ()
    """The people who left, or whose seats were freed."""
    edits: int = 0


@dataclass(frozen=True, slots=True)
class Table:
    setup: Setup
    game: Game
    seats: tuple[Seat, ...]
    version: int = 0
    last_move_at: int = 0
    """The version of the latest move in the game: between hands, the one that ended the hand."""
    rematch: str | None = None
    hints: bool = False
    """Whether the people here have allowed hints."""
    is_practice: bool = False
    is_lesson: bool = False
    challenge: Challenge | None = None
    lobby: Lobby = field(default_factory=Lobby)
    said: tuple[Said, ...] = ()
    """The phrases sent since the last deal."""
    earlier_games: Tally | None = None
    changed_at: float | None = None
    fresh_from: int = 0
    """The oldest version at which a move is not stale."""
    waiting_since: Moment = field(default_factory=Moment)

    @classmethod
    def begin(cls, setup: Setup) -> Table:
        return cls(setup, new_game(setup.game, setup.dealer, **setup.rules), tuple(map(Seat, setup.seats)))

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_solo(self) -> bool:
        """Whether one person is alone with bots."""
        return sum(seat.kind == HUMAN for seat in self.seats) == 1

    @property
    def is_first_attempt(self) -> bool:
        """Whether this is the one play of a challenge that counts, and so has no hints or taking back."""
        return self.challenge is not None and not self.challenge.is_replay

    @property
    def allows_hints(self) -> bool:
        return (self.hints or self.is_solo) and not self.is_first_attempt

    @property
    def labels(self) -> tuple[str, ...]:
        return labels_for(tuple(s.name for s in self.seats), tuple(s.name_number for s in self.seats))

    @property
    def tally(self) -> Tally:
        """The games before this one, and this one once it is over. Practice is not counted."""
        tally = self.earlier_games or Tally(0, (0,) * self.game.variant.sides, 0)
        return tally.after(self.game.winners) if self.game.is_over and not self.is_practice else tally

    @property
    def is_in_lobby(self) -> bool:
        return self.game.phase == "new"

    @property
    def is_between_hands(self) -> bool:
        return self.game.phase == "hand-over"

    @property
    def is_under_way(self) -> bool:
        return self.game.phase not in ("new", "game-over")

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seat to move, or between hands the people who are not yet ready."""
        if self.is_between_hands:
            return tuple(n for n, seat in enumerate(self.seats) if seat.has_person and not seat.ready)
        return () if self.game.turn is None else (self.game.turn,)

    @property
    def is_anyone_ready(self) -> bool:
        """Whether a person, and not their stand-in, is waiting for the next hand."""
        return any(seat.ready and not seat.stand_in for seat in self.seats)

    @property
    def is_due_a_deal(self) -> bool:
        if self.is_in_lobby:
            return not self.lobby.host_starts and all(seat.is_taken for seat in self.seats)
        return self.is_between_hands and not self.waiting_for

    @property
    def awaits_bot(self) -> bool:
        """Whether play goes on with nobody there. A stand-in does not count: it waits for company."""
        return self.game.turn is not None and not self.seats[self.game.turn].has_person

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotFoundError(f"There is no such seat. This table has seats 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise TokenError("Only a seated player can do that. Send your seat's token.")
        if (number := self.seat_with(token)) is not None:
            return number
        if self.has_departed(token):
            raise TokenError(SEAT_LOST)
        raise TokenError("That token is not for a seat at this table.")

    def seat_with(self, token: str | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if tokens.matches(token, seat.token_hash)), None)

    def has_departed(self, token: str | None) -> bool:
        return any(tokens.matches(token, seat.token_hash) for seat in self.lobby.departed)

    def next_person(self, number: int) -> int:
        """Returns the `Arrival.person` of someone who takes this seat in the next change."""
        used = {seat.arrival.person for seat in (*self.seats, *self.lobby.departed) if seat.arrival}
        return len(self.seats) + self.version + 1 if number in used else number

    def after(self, change: Change) -> Table:
        kind, data, version = change.kind, change.data, self.version + 1
        table = self._applied(change)
        facts: dict[str, Any] = {"version": version, "changed_at": data.get("at")}
        if kind not in _ASIDES:
            facts["fresh_from"] = version
        if self._restarts_the_wait(change):
            facts["waiting_since"] = Moment(version, data.get("at"))
        if kind in _SEATING or kind in _EDITS:
            facts["lobby"] = table.lobby._replace(
                seated_at=version if kind in _SEATING else table.lobby.seated_at,
                edits=table.lobby.edits + (kind in _EDITS),
            )
        if "tally" in data:
            games, wins, ties = data["tally"]
            facts["earlier_games"] = Tally(games, tuple(wins), ties)
        if "deal" in data:
            seats = tuple(replace(seat, ready=False) for seat in table.seats)
            facts |= {"game": table.game.deal(**data["deal"]), "seats": seats, "said": ()}
        return replace(table, **facts)

    def _restarts_the_wait(self, change: Change) -> bool:
        if change.kind in _PROGRESS or "deal" in change.data:
            return True
        if change.kind is ChangeKind.READY:
            return change.command is not None and not self.is_anyone_ready
        return change.kind is ChangeKind.RETURN and change.seat in self.waiting_for

    def _applied(self, change: Change) -> Table:
        seat, data, version = change.seat, change.data, self.version + 1
        match change.kind:
            case ChangeKind.MOVE:
                game = reduce(Game.after, data["moves"], self.game)
                return replace(self._played(change), game=game, last_move_at=version)
            case ChangeKind.READY:
                return self._played(change)._with_seat(seat, ready=True)
            case ChangeKind.SIT:
                return self._with_person(seat, data)
            case ChangeKind.SEAT_BOT:
                return self._with_seat(seat, kind=data["level"], since=version)
            case ChangeKind.STAND_IN:
                return self._with_seat(seat, stand_in=True, was_idle=data.get("idle", False))
            case ChangeKind.RETURN:
                # Someone who first comes when the game is over has only looked at the result.
                has_played = self.seats[seat].has_played or not self.game.is_over
                return self._with_seat(seat, stand_in=False, has_played=has_played)
            case ChangeKind.REMATCH:
                return replace(self, rematch=data["id"])
            case ChangeKind.HINTS:
                return replace(self, hints=data["allowed"])
            case ChangeKind.TAKE_BACK:
                game = self.game.rewound(data["hand"], data["kept"])
                return replace(self, game=game, is_practice=True, last_move_at=version)
            case ChangeKind.START:
                game = from_record(data["record"])
                challenge = Challenge.read(data["challenge"], game) if "challenge" in data else None
                return replace(
                    self, game=game, is_practice=True, is_lesson=data["lesson"], challenge=challenge
                )
            case ChangeKind.HOST_STARTS:
                return replace(self, lobby=self.lobby._replace(host_starts=True))
            case ChangeKind.CHANGE_SEAT:
                mover, other = (replace(self.seats[n], since=version) for n in (seat, data["to"]))
                return self._with(data["to"], mover)._with(seat, other)
            case ChangeKind.LEAVE:
                gone = (self.seats[seat],) if self.seats[seat].has_person else ()
                lobby = self.lobby._replace(departed=self.lobby.departed + gone)
                return replace(self._with(seat, Seat(HUMAN)), lobby=lobby)
            case ChangeKind.FIRST_DEAL:
                return self
            case ChangeKind.RENAME:
                return self._with_seat(seat, name=data["name"], name_number=data.get("number", 1))
            case ChangeKind.SAY:
                return replace(self, said=(*self.said, Said(seat, *read_phrase(data["phrase"]), version)))

    def _played(self, change: Change) -> Table:
        """Notes whether a seat's owner made a move, which ends any stand-in, or a bot made it for them."""
        seat = self.seats[change.seat]
        if change.command is None:
            is_missed = seat.stand_in and change.kind is ChangeKind.MOVE
            return self._with_seat(change.seat, missed_moves=seat.missed_moves + 1) if is_missed else self
        if seat.has_played and not seat.stand_in and not seat.missed_moves:
            return self
        return self._with_seat(change.seat, stand_in=False, missed_moves=0, has_played=True)

    def _with_person(self, number: int, data: Mapping[str, Any]) -> Table:
        version, name = self.version + 1, data["name"]
        person = self.next_person(number)
        arrival = Arrival(
            person, version, number, name, data.get("at"), data["salt"], data.get("maker", False)
        )
        seat = Seat(HUMAN, name, data["hash"], arrival, version, name_number=data.get("number", 1))
        return self._with(number, seat)

    def _with_seat(self, number: int, **facts: Any) -> Table:
        return self._with(number, replace(self.seats[number], **facts))

    def _with(self, number: int, seat: Seat) -> Table:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
