"""Begins an event."""

import hashlib
import secrets
from collections.abc import Iterable
from itertools import islice

from oddtrick.events.entrants import MOST_PLAYERS, Entrant, check_distinct, read_entrant_name
from oddtrick.events.event import Event
from oddtrick.events.games import scoring_of
from oddtrick.events.movements import movement_named
from oddtrick.events.numbers import read_number
from oddtrick.events.tally import Tally
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import quote


def new_event(
    game: str,
    movement: str,
    entrants: Iterable[str],
    rounds: int | None = None,
    seed: int | None = None,
    *,
    playoff: int | None = None,
    **rules: object,
) -> Event:
    """Returns an event in its first round, seated by lot. The same `seed` draws the same lot.

    `entrants` are the names of people, or of pairs for `partners` and `round-robin`. `rounds=None` is the
    movement's usual number. A round robin may end with a `playoff` among the best 2, 4 or 8.
    """
    scoring, moves = scoring_of(game).under(rules), movement_named(movement)
    if isinstance(entrants, str | bytes) or not isinstance(entrants, Iterable):
        raise SetupError(f"Give the entrants as a list of names, not {quote(entrants)}.")
    given = list(islice(entrants, MOST_PLAYERS + 1))
    moves.check_count(count := len(given))
    names = list(map(read_entrant_name, given))
    check_distinct(names)
    rounds = moves.usual_rounds(count) if rounds is None else rounds
    rounds = read_number("The number of rounds", rounds, 1, moves.most_rounds(count))
    order = _lot(count, secrets.randbits(64) if seed is None else seed)
    event = Event(scoring, moves, tuple(map(Entrant, names)), rounds, 0, order, (Tally(),) * count)
    return event._reseated().with_playoff(0 if playoff is None else playoff)


def _lot(count: int, seed: int) -> tuple[int, ...]:
    """Stored events are replayed from their seeds, and `random` does not promise its shuffles to last."""
    return tuple(sorted(range(count), key=lambda n: hashlib.sha256(f"{seed} {n}".encode()).digest()))
