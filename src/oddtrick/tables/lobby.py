"""Checks the commands of a table before its first deal: who sits where, and when the game starts."""

from collections.abc import Sequence
from itertools import count

from oddtrick.bots import LEVELS
from oddtrick.rules.player_names import read_name
from oddtrick.tables import clock, tokens
from oddtrick.tables.change import Change, ChangeKind
from oddtrick.tables.commands import with_any_deal, with_deal
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.labels import look_alike
from oddtrick.tables.seats import HUMAN, PresenceStatus, Seat, read_kind
from oddtrick.tables.table import Table

RETRY_SECONDS = 300
"""For how long the id that took a seat can fetch its token again."""
MOST_EDITS = 200
"""How many changes of seat or name, and departures, one table stores."""


def sit(
    table: Table, number: int, name: str, secret: str | None, is_maker: bool = False
) -> tuple[str, Change | None]:
    """Returns the seat's token, with no change if this is a retry of the request that took the seat."""
    table.seat(number)
    name = read_name(name)
    # Were this let in, someone who has left could retry their way to a later namesake's token.
    if any(_token_made_by(seat, number, name, secret) for seat in table.lobby.departed):
        raise ConflictError("You have left that seat, or it was freed. To sit again, send a new id.")
    for seat in table.seats:
        if _has_just_arrived(seat) and (token := _token_made_by(seat, number, name, secret)):
            return token, None
    _check_empty(table, number)
    salt = tokens.new_token()
    token = tokens.token_for(secret or tokens.new_token(), salt)
    person: dict[str, object] = {"name": name, "hash": tokens.digest(token), "salt": salt, "maker": is_maker}
    person["number"] = _name_number(table, number, name)
    return token, with_any_deal(table, Change.now(ChangeKind.SIT, number, person))


def seat_bot(table: Table, number: int, level: str) -> Change:
    level = read_kind(level, LEVELS)
    _check_empty(table, number)
    if table.is_solo:
        raise ConflictError("That is the last seat for a person. Bots cannot have them all.")
    return with_any_deal(table, Change.now(ChangeKind.SEAT_BOT, number, {"level": level}))


def change_seat(
    table: Table, seat: int, number: int, version: int, is_host: bool, command: str
) -> Change | None:
    """Whoever has the other seat gets this one. Only the host can do that to a person."""
    other = table.seat(number)
    if number == seat:
        return None
    _check_editable(table, "Seats cannot be changed once the cards are dealt.")
    if other.has_person and not is_host:
        _check_empty(table, number)
    if other.is_taken:
        _check_seen(table, number, version)
    return Change.now(ChangeKind.CHANGE_SEAT, seat, {"to": number}, command)


def rename(table: Table, seat: int, name: str, command: str) -> Change | None:
    name = read_name(name)
    if name == table.seats[seat].name:
        return None
    _check_edits_left(table)
    named = {"name": name, "number": _name_number(table, seat, name)}
    return Change.now(ChangeKind.RENAME, seat, named, command)


def leave(table: Table, seat: int) -> Change:
    _check_editable(table, "The cards are dealt, so the seat stays yours. If you go, a bot can play for you.")
    return Change.now(ChangeKind.LEAVE, seat)


def free_seat(table: Table, number: int, version: int) -> Change | None:
    if not table.seats[number].is_taken:
        return None
    _check_editable(table, "A seat cannot be freed once the cards are dealt.")
    _check_seen(table, number, version)
    return Change.now(ChangeKind.LEAVE, number)


def start(table: Table, version: int) -> Change:
    if not table.lobby.seated_at <= version <= table.version:
        raise ConflictError("The seats have changed since you saw them. Look again, then start.")
    if not all(seat.is_taken for seat in table.seats):
        raise ConflictError("A seat is still empty. Wait for someone to take it, or add a bot.")
    return with_deal(table, Change.now(ChangeKind.FIRST_DEAL, 0))


def host(table: Table, statuses: Sequence[PresenceStatus]) -> int | None:
    """Returns the maker's seat. Where a host must start the game, whoever has sat longest can take over."""
    in_line = [
        (table.is_in_lobby and status is PresenceStatus.VANISHED, not arrival.is_maker, arrival.version, n)
        for n, (seat, status) in enumerate(zip(table.seats, statuses, strict=True))
        if (arrival := seat.arrival) and (arrival.is_maker or table.lobby.host_starts)
    ]
    return min(in_line)[-1] if in_line else None


def _name_number(table: Table, seat: int, name: str) -> int:
    """Returns the lowest number that no namesake has, so that nobody else's changes."""
    if look_alike(name, table.seats[seat].name):
        return table.seats[seat].name_number
    held = {other.name_number for other in table.seats if look_alike(name, other.name)}
    return next(number for number in count(1) if number not in held)


def _has_just_arrived(seat: Seat) -> bool:
    at = seat.arrival.at if seat.arrival else None
    return at is not None and abs(clock.now() - at) <= RETRY_SECONDS


def _token_made_by(seat: Seat, number: int, name: str, secret: str | None) -> str | None:
    """Returns the person's token, if they first sat down with this very request."""
    arrival = seat.arrival
    if not (secret and arrival and arrival.salt and (arrival.seat, arrival.name) == (number, name)):
        return None
    token = tokens.token_for(secret, arrival.salt)
    return token if tokens.matches(token, seat.token_hash) else None


def _check_empty(table: Table, number: int) -> None:
    if table.seats[number].is_taken:
        raise ConflictError(f"That seat is taken by {_who(table, number)}.")


def _check_seen(table: Table, number: int, version: int) -> None:
    if not table.seats[number].since <= version <= table.version:
        raise ConflictError(f"That seat has just been taken by {_who(table, number)}. Look again.")


def _who(table: Table, number: int) -> str:
    return table.labels[number] if table.seats[number].kind == HUMAN else "a bot"


def _check_editable(table: Table, too_late: str) -> None:
    if not table.is_in_lobby:
        raise ConflictError(too_late)
    _check_edits_left(table)


def _check_edits_left(table: Table) -> None:
    if table.lobby.edits >= MOST_EDITS:
        raise ConflictError(
            f"Seats and names have been changed {MOST_EDITS} times here, which is all that a table allows."
        )
