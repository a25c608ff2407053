"""Finds the damage to a stored table that replaying alone lets through."""

from oddtrick.bots import LEVELS
from oddtrick.rules import SetupError
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.table import Table


def check_sound(table: Table) -> None:
    """Raises a `SetupError` for a table that no commands could have made."""
    if len(table.seats) != table.game.variant.seats or table.game.name != table.setup.game:
        raise SetupError("The seats are not those of the game.")
    for seat in table.seats:
        if seat.kind not in (HUMAN, *LEVELS):
            raise SetupError("A seat is neither a person's nor a bot's.")
        salt = seat.arrival.salt if seat.arrival else None
        if not all(isinstance(text, str | None) for text in (seat.name, seat.token_hash, salt)):
            raise SetupError("A seat's name or key is not text.")
        if type(seat.name_number) is not int:
            raise SetupError("A namesake's number is not a whole number.")
    times = [table.changed_at, table.waiting_since.at, *(s.arrival.at for s in table.seats if s.arrival)]
    if not all(isinstance(time, int | float | None) for time in times):
        raise SetupError("A time is not a number.")
    tally = table.tally
    if len(tally.wins) != table.game.variant.sides or {
        *map(type, (tally.games, tally.ties, *tally.wins))
    } != {int}:
        raise SetupError("The tally is not a count for each side.")
