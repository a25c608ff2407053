"""One table in brief, from one seat's side, for a list of someone's games. It has finished hands only."""

from collections.abc import Sequence
from typing import Any

from oddtrick.bots import LEVELS
from oddtrick.tables.seats import HUMAN
from oddtrick.tables.table import Table


def summary(table: Table, seat: int, findings: Sequence[list[dict[str, Any]] | None]) -> dict[str, Any]:
    """`findings` has each finished hand's reviewed moves, where it has been reviewed."""
    table.seat(seat)
    game, variant = table.game, table.game.variant
    side = variant.side_of(seat)
    opponents = [other.kind for number, other in enumerate(table.seats) if variant.side_of(number) != side]
    made = [
        row.outcome.tricks[side] >= needed[side]
        for hand, row in zip(game.finished_hands, game.sheet.rows, strict=True)
        if row.outcome.declarer == seat and (needed := variant.tricks_needed(hand, game.rules))
    ]
    return {
        "id": table.id,
        "game": game.name,
        "seat": seat,
        "seats": [{"kind": other.kind, "name": other.name} for other in table.seats],
        "against": HUMAN if HUMAN in opponents else max(opponents, key=LEVELS.index),
        "is_practice": table.is_practice,
        "is_lesson": table.is_lesson,
        "is_over": game.is_over,
        "is_won": side in game.winners,
        "scores": game.scores,
        "hands": len(game.finished_hands),
        "contracts": len(made),
        "contracts_made": sum(made),
        "given_away": [
            sum(move["cost"] or 0 for move in moves if move["seat"] == seat) for moves in findings if moves
        ],
    }
