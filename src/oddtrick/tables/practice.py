"""The coach's commands: beginning a practice table, allowing hints and taking a move back."""

from dataclasses import replace

from oddtrick.coach.take_back import last_choice, rewind_point
from oddtrick.rules import Game, IllegalMoveError
from oddtrick.rules.record import to_record
from oddtrick.tables import commands, tokens
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.table import Change, ChangeKind, Table


def begin(game: Game, seat: int, name: str, level: str, is_lesson: bool) -> tuple[Table, list[Change], str]:
    """Returns a table where one person goes on from this game, its changes, and the seat's token."""
    game.variant.check_seat("The seat", seat)
    kinds = [HUMAN if number == seat else level for number in range(game.variant.seats)]
    setup = commands.set_up(game.name, kinds, game.rules, tokens.digest(tokens.new_token()))
    start = Change(ChangeKind.START, seat, {"record": to_record(game), "lesson": is_lesson})
    table = Table.begin(replace(setup, dealer=game.sheet.first_dealer)).after(start)
    token, sit = commands.sit(table, seat, name, None)
    assert sit is not None
    return table.after(sit), [start, sit], token


def allow_hints(table: Table, seat: int, allowed: bool) -> Change | None:
    if table.is_solo:
        raise ConflictError("Alone with bots, hints are always allowed.")
    return None if allowed == table.hints else Change(ChangeKind.HINTS, seat, {"allowed": allowed})


def check_hint(table: Table, seat: int) -> None:
    if not table.allows_hints:
        raise ConflictError("Hints are off at this table. They can be turned on for everyone, in Settings.")
    if table.game.turn != seat:
        raise IllegalMoveError("A hint is for your own turn.")


def may_take_back(table: Table, seat: int) -> bool:
    return table.is_solo and not table.rematch and last_choice(table.game, seat) is not None


def take_back(table: Table, seat: int, whole_hand: bool, command: str) -> Change:
    if not table.is_solo:
        raise ConflictError("A move cannot be taken back at a table with other people.")
    if table.rematch:
        raise ConflictError("This game is closed, since its rematch has begun.")
    hand, moves = rewind_point(table.game, seat)
    return Change(ChangeKind.TAKE_BACK, seat, {"hand": hand, "kept": 0 if whole_hand else moves}, command)
