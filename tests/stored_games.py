"""Tables that are played without a server, for storing behind its back, and ways to damage what is stored."""

import random
from typing import NamedTuple

from oddtrick.tables import commands, lobby
from oddtrick.tables.table import Table


class Played(NamedTuple):
    table: Table
    changes: list
    tokens: dict


def played_table(hands, moves=0, seats=("human", "human"), game="german"):
    """A table after some hands at random, and then some moves of the next."""
    rng, changes, tokens = random.Random(hands), [], {}
    table = Table.begin(commands.set_up(game, seats, {"hands": 200}, ""))
    for seat in (n for n, kind in enumerate(seats) if kind == "human"):
        tokens[seat], change = lobby.sit(table, seat, f"Player {seat}", None)
        changes.append(change)
        table = table.after(change)
    while len(table.game.finished_hands) < hands or len(table.game.latest_hand.moves) != moves:
        move = rng.choice(table.game.legal_moves or [commands.READY])
        changes.append(commands.move(table, table.waiting_for[0], table.version, move))
        table = table.after(changes[-1])
    return Played(table, changes, tokens)


def _change(setting):
    return f"UPDATE changes SET {setting} WHERE table_id = :id AND version = 5", 5


def _setup(setting):
    return f"UPDATE tables SET {setting} WHERE id = :id", 0


TABLE_DAMAGE = {
    "illegal move": _change(
        "data = (SELECT data FROM changes WHERE table_id = :id AND version = 4)"  # that card has gone
    ),
    "unknown kind": _change("kind = 'juggle'"),
    "missing key": _change("data = '{}'"),
    "wrong type": _change("data = '[1]'"),
    "bad JSON": _change("""data = '{"moves": ["9H'"""),
    "not text": _change("data = data || CAST(x'ff' AS TEXT)"),
    "gap": ("DELETE FROM changes WHERE table_id = :id AND version = 5", 5),
    "unknown game": _setup("game = 'snap'"),
    "unknown rule": _setup("""rules = '{"snap": true}'"""),
    "bad JSON in the set-up": _setup("seats = '[\"hum'"),
    "too many seats": ("""UPDATE tables SET seats = '["human", "easy", "easy"]' WHERE id = :id""", None),
    "unknown bot": ("""UPDATE tables SET seats = '["human", "genius"]' WHERE id = :id""", None),
}
"""By kind: a statement, and the version that the log should name, if it is not the last."""
