"""Checks each command against a table, and returns the change to store or raises the reason why not."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from oddtrick.bots import LEVELS
from oddtrick.rules import IllegalMoveError, SetupError, new_game, variant_named
from oddtrick.rules.notation import read_moves
from oddtrick.tables import tokens
from oddtrick.tables.errors import ConflictError, TokenError
from oddtrick.tables.seats import HUMAN, read_kind, read_name
from oddtrick.tables.table import Change, ChangeKind, Setup, Table

READY = "ready"


def set_up(game: str, seats: Sequence[str], rules: Mapping[str, object], host_hash: str) -> Setup:
    variant = variant_named(game)
    if len(seats) != variant.seats:
        raise SetupError(f"{variant.title} has {variant.seats} seats, not {len(seats)}.")
    kinds = tuple(map(read_kind, seats))
    if HUMAN not in kinds:
        raise SetupError(f"At least one seat must be {HUMAN}.")
    fresh = new_game(variant.name, None, **variant.rules(rules))
    return Setup(secrets.token_urlsafe(16), variant.name, dict(fresh.rules), fresh.dealer, kinds, host_hash)


def sit(table: Table, number: int, name: str, secret: str | None) -> tuple[str, Change | None]:
    """Returns the seat's token, with no change if the same secret has taken this seat before."""
    seat, name = table.seat(number), read_name(name)
    if secret and seat.salt and tokens.matches(token := tokens.token_for(secret, seat.salt), seat.token_hash):
        return token, None
    _check_empty(table, number)
    salt = tokens.new_token()
    token = tokens.token_for(secret or tokens.new_token(), salt)
    person = {"name": name, "hash": tokens.digest(token), "salt": salt}
    return token, _with_any_deal(table, Change(ChangeKind.SIT, number, person))


def seat_bot(table: Table, number: int, level: str, host_token: str | None) -> Change:
    table.seat(number)
    if not tokens.matches(host_token, table.setup.host_hash):
        raise TokenError("Only whoever made this table can seat a bot.")
    level = read_kind(level, LEVELS)
    _check_empty(table, number)
    if sum(seat.kind == HUMAN for seat in table.seats) == 1:
        raise ConflictError("That is the last seat for a person. Bots cannot have them all.")
    return _with_any_deal(table, Change(ChangeKind.SEAT_BOT, number, {"level": level}))


def move(table: Table, seat: int, version: int, text: str, command: str | None = None) -> Change:
    is_ready = text.strip().lower() == READY
    # People say `ready` at the same moment, so one must not make another's stale.
    oldest = table.last_move_at if is_ready and table.is_between_hands else table.version
    if not oldest <= version <= table.version:
        raise ConflictError("The table has changed since you saw it. Look again, then make your move.")
    if seat not in table.waiting_for or is_ready != table.is_between_hands:
        raise IllegalMoveError(_why_not_now(table, seat))
    if is_ready:
        return _with_any_deal(table, Change(ChangeKind.READY, seat, command=command))
    table.game.after(text)  # as one text, for the refusals that speak of several discards together
    return Change(ChangeKind.MOVE, seat, {"moves": list(map(str, read_moves(text)))}, command)


def stand_in(table: Table, number: int, is_long_gone: bool) -> Change | None:
    seat = table.seat(number)
    if not seat.has_person:
        raise ConflictError("Nobody is away from that seat: a bot can only sit in for a person.")
    if not table.is_under_way:
        raise ConflictError("A bot can only sit in while a game is being played.")
    if seat.stand_in:
        return None
    if not is_long_gone:
        raise ConflictError(f"{seat.name} is here, or has only just left. Give them a little longer.")
    return Change(ChangeKind.STAND_IN, number)


def come_back(table: Table, number: int) -> Change | None:
    return Change(ChangeKind.RETURN, number) if table.seats[number].stand_in else None


def rematch(table: Table) -> tuple[Table, list[Change]]:
    """Returns a new table with the same people seated and a hand dealt, and the changes that made it."""
    if not table.game.is_over:
        raise ConflictError("Finish this game before a rematch.")
    kinds = [seat.kind for seat in table.seats]
    new = Table.begin(set_up(table.setup.game, kinds, table.setup.rules, table.setup.host_hash))
    changes = []
    for number, seat in enumerate(table.seats):
        if seat.has_person:
            person = {"name": seat.name, "hash": seat.token_hash, "salt": seat.salt}
            changes.append(_with_any_deal(new, Change(ChangeKind.SIT, number, person)))
            new = new.after(changes[-1])
    return new, changes


def _check_empty(table: Table, number: int) -> None:
    seat = table.seats[number]
    if seat.is_taken:
        raise ConflictError(f"That seat is taken by {seat.name or 'a bot'}.")


def _with_any_deal(table: Table, change: Change) -> Change:
    if not table.after(change).is_due_a_deal:
        return change
    hand = table.game.deal().in_play
    assert hand is not None
    return replace(change, data={**change.data, "deal": table.game.variant.write_deal(hand.deal)})


def _why_not_now(table: Table, seat: int) -> str:
    if table.game.is_over:
        return "The game is over."
    if table.is_between_hands:
        if table.seats[seat].ready:
            return "You are ready. The next hand is dealt when the others are."
        return f"The hand is over. Say {READY} for the next."
    if table.game.turn is None:
        return "The first hand is dealt when every seat is taken."
    if table.game.turn == seat:
        return "This hand is still being played, and it is your turn."
    return f"It is not your turn. Wait for {table.seats[table.game.turn].name or 'the bot'}."
