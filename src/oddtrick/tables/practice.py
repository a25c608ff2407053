"""The coach's commands: beginning or copying a practice table, allowing hints and taking a move back."""

from collections.abc import Sequence
from dataclasses import replace

from oddtrick.bots import available_levels
from oddtrick.coach.take_back import last_choice, rewind_point
from oddtrick.rules import Game, IllegalMoveError
from oddtrick.rules.player_names import read_name
from oddtrick.rules.record import to_record
from oddtrick.tables import commands, tokens
from oddtrick.tables.challenge import Challenge
from oddtrick.tables.change import Change, ChangeKind
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.table import Table

_ID_LENGTH = 22
_UNAIDED = "This hand is played once, with no hints or taking back. Afterwards you can practise it with both."


def begin(game: Game, seat: int, name: str, level: str, is_lesson: bool) -> tuple[Table, list[Change], str]:
    """Returns a table where one person goes on from this game, its changes, and the seat's token."""
    game.variant.check_seat("The seat", seat)
    token = tokens.new_token()
    return *_seated(game, [level] * game.variant.seats, seat, read_name(name), is_lesson, token), token


def take_up(challenge: Challenge, game: Game, seat: int, name: str, token: str) -> tuple[Table, list[Change]]:
    """Returns the table of one person's first attempt at a challenge, and its changes."""
    levels = [available_levels()[-1]] * game.variant.seats
    return _seated(game, levels, seat, read_name(name), False, token, challenge)


def copy_token(table: Table, token: str, command_id: str, whole_hand: bool) -> str:
    """Returns a practice copy's token. Only the seat's owner can make it, and a retry makes the same."""
    return tokens.token_for(f"practice {table.id} {whole_hand} {command_id}", token)


def table_id_for(token: str) -> str:
    """A practice table's id follows from its token, so that a retry finds the table that it made before."""
    return tokens.token_for("table", token)[:_ID_LENGTH]


def copy(table: Table, seat: int, whole_hand: bool, token: str) -> tuple[Table, list[Change]]:
    """Returns a finished game as it was in its last hand, with bots in the seats of any other people."""
    game, name = table.game, table.seats[seat].name
    if not game.is_over:
        raise ConflictError("Finish this game before you practise on a copy of it.")
    assert name is not None
    hand, moves = (len(game.finished_hands) - 1, 0) if whole_hand else rewind_point(game, seat)
    levels = [available_levels()[-1] if other.has_person else other.kind for other in table.seats]
    replay = table.challenge._replace(is_replay=True) if table.challenge else None
    return _seated(game.rewound(hand, moves), levels, seat, name, table.is_lesson, token, replay)


def _seated(
    game: Game,
    levels: Sequence[str],
    seat: int,
    name: str,
    is_lesson: bool,
    token: str,
    challenge: Challenge | None = None,
) -> tuple[Table, list[Change]]:
    kinds = [HUMAN if number == seat else level for number, level in enumerate(levels)]
    setup = commands.set_up(game.name, kinds, game.rules, tokens.digest(tokens.new_token()))
    facts = {"record": to_record(game), "lesson": is_lesson}
    start = Change.now(
        ChangeKind.START, seat, facts | {"challenge": challenge.written()} if challenge else facts
    )
    table = Table.begin(replace(setup, id=table_id_for(token), dealer=game.sheet.first_dealer))
    # This is the table after `start`, without replaying what may be a very long game.
    table = replace(table, game=game, version=1, is_practice=True, is_lesson=is_lesson, challenge=challenge)
    person = {"name": name, "hash": tokens.digest(token), "salt": None}
    sit = commands.with_any_deal(table, Change.now(ChangeKind.SIT, seat, person))
    return table.after(sit), [start, sit]


def allow_hints(table: Table, seat: int, allowed: bool) -> Change | None:
    _check_help_allowed(table)
    if table.is_solo:
        raise ConflictError("Alone with bots, hints are always allowed.")
    return None if allowed == table.hints else Change.now(ChangeKind.HINTS, seat, {"allowed": allowed})


def check_hint(table: Table, seat: int) -> None:
    _check_help_allowed(table)
    if not table.allows_hints:
        raise ConflictError("Hints are off at this table. They can be turned on for everyone, in Settings.")
    if table.game.turn != seat:
        raise IllegalMoveError("A hint is for your own turn.")


def may_take_back(table: Table, seat: int) -> bool:
    is_open = table.is_solo and not table.rematch and not table.is_first_attempt
    return is_open and last_choice(table.game, seat) is not None


def take_back(table: Table, seat: int, whole_hand: bool, command: str) -> Change:
    _check_help_allowed(table)
    if not table.is_solo:
        raise ConflictError("A move cannot be taken back at a table with other people.")
    if table.rematch:
        raise ConflictError("This game is closed, since its rematch has begun.")
    hand, moves = rewind_point(table.game, seat)
    return Change.now(ChangeKind.TAKE_BACK, seat, {"hand": hand, "kept": 0 if whole_hand else moves}, command)


def _check_help_allowed(table: Table) -> None:
    if table.is_first_attempt:
        raise ConflictError(_UNAIDED)
