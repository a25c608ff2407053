"""Databases with games in them, and servers on loopback."""

import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from oddtrick.storage import schema
from oddtrick.storage.database import Store
from oddtrick.tables import commands
from oddtrick.tables.table import Change, Table

PEOPLE = ("human",) * 4
# No game ends during a run.
LONG_GAMES = [("whist", {"hands": 100}), ("bid", {"hands": 100})]


class Seated(NamedTuple):
    table: Table
    tokens: dict[int, str]


class Server(NamedTuple):
    port: int
    pid: int

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def random_change(table: Table, rng: random.Random) -> Change:
    move = rng.choice(table.game.legal_moves or [commands.READY])
    return commands.move(table, table.waiting_for[0], table.version, move, f"{rng.getrandbits(256):064x}")


def seat_tables(store: Store, count: int, most_moves: int, rng: random.Random, seats=PEOPLE) -> list[Seated]:
    """Whist and Bid Whist in turn, each after a random number of moves."""
    seated = []
    for number in range(count):
        game, rules = LONG_GAMES[number % 2]
        table, changes, tokens = Table.begin(commands.set_up(game, seats, rules, "")), [], {}
        for seat in (n for n, kind in enumerate(seats) if kind == "human"):
            tokens[seat], change = commands.sit(table, seat, f"Player {seat}", None)
            table = table.after(change)
            changes.append(change)
        for _ in range(rng.randint(0, most_moves)):
            changes.append(random_change(table, rng))
            table = table.after(changes[-1])
        store.create(table, changes)
        seated.append(Seated(table, tokens))
    return seated


def fill(store: Store, games: int, rng: random.Random) -> None:
    """Stores copies of one whole hand, each under an id of its own."""
    ((table, _),) = seat_tables(store, 1, 0, rng)
    changes = store.changes(table.id)
    while table.game.turn is not None:
        changes.append(random_change(table, rng))
        table = table.after(changes[-1])
    model = replace(table, setup=replace(table.setup, id="model"))
    store.create(model, changes)
    ids = sa.Table("ids", sa.MetaData(), sa.Column("new", sa.Text), prefixes=["TEMPORARY"])
    with store.writing() as connection:
        if store.is_shared:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        ids.create(connection)
        new_ids = sorted("".join(rng.choices(_ID_LETTERS, k=22)) for _ in range(games))
        connection.execute(sa.insert(ids), [{"new": new} for new in new_ids])
        for key in schema.tables.c.id, schema.changes.c.table_id:
            columns = [ids.c.new if column is key else column for column in key.table.c]
            copies = sa.select(*columns).select_from(ids.join(key.table, key == "model"))
            connection.execute(
                sa.insert(key.table).from_select(key.table.c.keys(), copies.order_by(ids.c.new))
            )
        ids.drop(connection)


_ID_LETTERS = "-_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def oddtrick(database: str, *options: str):
    return _serving("-m", "oddtrick", "serve", "--database", database, *options, "--port", "{port}")


def bare(database: str):
    return _serving(str(Path(__file__).with_name("bare.py")), "{port}", database)


@contextmanager
def _serving(*arguments: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
    command = [sys.executable, *(argument.format(port=port) for argument in arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            time.sleep(3)  # for its workers to start
            yield Server(port, process.pid)
        finally:
            process.terminate()
