"""Checks each command of a game, and returns the change to store or raises the reason why not."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from oddtrick.rules import IllegalMoveError, SetupError, new_game, variant_named
from oddtrick.rules.notation import read_moves
from oddtrick.tables.change import Change, ChangeKind, Setup
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.phrases import PHRASES_A_BREAK, read_phrase
from oddtrick.tables.seats import HUMAN, read_kind
from oddtrick.tables.table import Table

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


def move(table: Table, seat: int, version: int, text: str, command: str | None = None) -> Change:
    is_ready = text.strip().lower() == READY
    # People say `ready` at the same moment, so one must not make another's stale.
    oldest = table.last_move_at if is_ready and table.is_between_hands else table.fresh_from
    if not oldest <= version <= table.version:
        raise ConflictError("The table has changed since you saw it. Look again, then make your move.")
    if seat not in table.waiting_for or is_ready != table.is_between_hands:
        raise IllegalMoveError(_why_not_now(table, seat))
    if is_ready:
        return with_any_deal(table, Change.now(ChangeKind.READY, seat, command=command))
    table.game.after(text)  # as one text, for the refusals that speak of several discards together
    return Change.now(ChangeKind.MOVE, seat, {"moves": list(map(str, read_moves(text)))}, command)


def stand_in(table: Table, number: int, is_long_gone: bool, is_idle: bool) -> Change | None:
    seat = table.seat(number)
    if not seat.has_person:
        raise ConflictError("Nobody is away from that seat: a bot can only sit in for a person.")
    if not table.is_under_way:
        raise ConflictError("A bot can only sit in while a game is being played.")
    if seat.stand_in:
        return None
    if not (is_long_gone or is_idle):
        raise ConflictError(
            f"{table.labels[number]} is here, or has only just left. Give them a little longer."
        )
    return Change.now(ChangeKind.STAND_IN, number, {"idle": not is_long_gone})


def come_back(table: Table, number: int, is_idle: bool = False) -> Change | None:
    """Ends a stand-in. For someone who has only kept the others waiting, it starts that wait afresh."""
    return Change.now(ChangeKind.RETURN, number) if table.seats[number].stand_in or is_idle else None


def reconnect(table: Table, number: int) -> Change | None:
    """Ends a stand-in as a socket opens, unless the owner walked off from a page that was open."""
    return None if table.seats[number].was_idle else come_back(table, number)


def why_not_say(table: Table, seat: int) -> str | None:
    if table.is_solo:
        return "Only bots are here with you, and they have nothing to say."
    if not (table.is_between_hands or table.game.is_over):
        return "Phrases are for between hands, so that they can give nothing away."
    if sum(said.seat == seat for said in table.said) >= PHRASES_A_BREAK:
        return f"You have sent {PHRASES_A_BREAK} phrases, which is all until another hand has been played."
    return None


def say(table: Table, seat: int, code: str, command: str) -> Change:
    phrase = read_phrase(code)
    if reason := why_not_say(table, seat):
        raise ConflictError(reason)
    return Change.now(ChangeKind.SAY, seat, {"phrase": phrase.code}, command)


def rematch(table: Table) -> tuple[Table, list[Change]]:
    """Returns a new table with the same people seated and a hand dealt, and the changes that made it."""
    if not table.game.is_over:
        raise ConflictError("Finish this game before a rematch.")
    kinds = [seat.kind for seat in table.seats]
    new = Table.begin(set_up(table.setup.game, kinds, table.setup.rules, table.setup.host_hash))
    changes: list[Change] = []
    for number, seat in enumerate(table.seats):
        if seat.arrival:
            # With no salt, the id that took the old seat cannot fetch the token through this one.
            person = {
                "name": seat.name,
                "number": seat.name_number,
                "hash": seat.token_hash,
                "salt": None,
                "maker": seat.arrival.is_maker,
            }
            tally = {} if changes else {"tally": list(table.tally)}
            changes.append(with_any_deal(new, Change.now(ChangeKind.SIT, number, person | tally)))
            new = new.after(changes[-1])
    return new, changes


def with_any_deal(table: Table, change: Change) -> Change:
    return with_deal(table, change) if table.after(change).is_due_a_deal else change


def with_deal(table: Table, change: Change) -> Change:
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
        when = "the host starts the game" if table.lobby.host_starts else "every seat is taken"
        return f"The first hand is dealt when {when}."
    if table.game.turn == seat:
        return "This hand is still being played, and it is your turn."
    who = table.labels[table.game.turn] if table.seats[table.game.turn].has_person else "the bot"
    return f"It is not your turn. Wait for {who}."
