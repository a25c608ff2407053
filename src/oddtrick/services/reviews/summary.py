"""One table in brief, from one seat's side, for a list of someone's games. It has finished hands only."""

from collections.abc import Sequence
from typing import TypedDict

from oddtrick.bots import LEVELS
from oddtrick.services.reviews.store import Findings
from oddtrick.tables.seats import HUMAN, Occupant
from oddtrick.tables.table import Table


class Summary(TypedDict):
    id: str
    game: str
    seat: int
    seats: list[Occupant]
    has_played: bool
    changed_at: float | None
    against: str
    is_practice: bool
    is_lesson: bool
    is_in_lobby: bool
    is_over: bool
    rematch: str | None
    is_won: bool
    scores: tuple[int, ...]
    hands: int
    contracts: int
    contracts_made: int
    given_away: list[int]


def occupants(table: Table) -> list[Occupant]:
    return [
        {"kind": seat.kind, "name": seat.name, "label": label}
        for seat, label in zip(table.seats, table.labels, strict=True)
    ]


def summary(table: Table, seat: int, findings: Sequence[Findings]) -> Summary:
    """`findings` is of the hands that have been reviewed."""
    table.seat(seat)
    game, variant = table.game, table.game.variant
    side = variant.side_of(seat)
    opponents = [other.kind for number, other in enumerate(table.seats) if variant.side_of(number) != side]
    made = [variant.made_contract(row.outcome, seat) for row in game.sheet.rows]
    return {
        "id": table.id,
        "game": game.name,
        "seat": seat,
        "seats": occupants(table),
        "has_played": table.seats[seat].has_played,
        "changed_at": table.changed_at,
        "against": HUMAN if HUMAN in opponents else max(opponents, key=LEVELS.index),
        "is_practice": table.is_practice,
        "is_lesson": table.is_lesson,
        "is_in_lobby": table.is_in_lobby,
        "is_over": game.is_over,
        "rematch": table.rematch,
        "is_won": side in game.winners,
        "scores": game.scores,
        "hands": len(game.finished_hands),
        "contracts": len(made) - made.count(None),
        "contracts_made": made.count(True),
        "given_away": [
            sum(move["cost"] or 0 for move in moves if move["seat"] == seat) for moves in findings
        ],
    }
