"""Databases with games in them, and servers on loopback."""

import os
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from oddtrick.storage import schema
from oddtrick.storage.admin.connections import connected, writing
from oddtrick.storage.engine import read_url
from oddtrick.storage.table_store import SqlTableStore
from oddtrick.tables import commands, lobby
from oddtrick.tables.change import Change
from oddtrick.tables.table import Table

PEOPLE = ("human",) * 4
# No game ends during a run.
LONG_GAMES = [("whist", {"hands": 100}), ("bid", {"hands": 100})]


class Seated(NamedTuple):
    table: Table
    changes: list[Change]
    tokens: dict[int, str]


class Server(NamedTuple):
    port: int
    pid: int

    def cpu_seconds(self) -> float:
        ticks = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def new_table(game: str, seats: tuple[str, ...], rules: dict[str, int]) -> Table:
    """Leaves out the default house rules, since an earlier release refuses those that it does not know."""
    return Table.begin(replace(commands.set_up(game, seats, rules, ""), rules=rules))


def random_change(table: Table, rng: random.Random) -> Change:
    move = rng.choice(table.game.legal_moves or [commands.READY])
    return commands.move(table, table.waiting_for[0], table.version, move, f"{rng.getrandbits(256):064x}")


def seat_tables(count: int, most_moves: int, rng: random.Random, seats=PEOPLE) -> list[Seated]:
    """Makes Whist and Bid Whist tables in turn, each after a random number of moves."""
    seated = []
    for number in range(count):
        game, rules = LONG_GAMES[number % 2]
        table, changes, tokens = new_table(game, seats, rules), [], {}
        for seat in (n for n, kind in enumerate(seats) if kind == "human"):
            tokens[seat], change = lobby.sit(table, seat, f"Player {seat}", None)
            table = table.after(change)
            changes.append(change)
        for _ in range(rng.randint(0, most_moves)):
            changes.append(random_change(table, rng))
            table = table.after(changes[-1])
        seated.append(Seated(table, changes, tokens))
    return seated


def store(database: str, tables: list[Seated]) -> None:
    """Leaves the schema as the server made it, so that an earlier release can be measured too."""
    with connected(read_url(database)) as connection, writing(connection):
        for table, changes, _ in tables:
            SqlTableStore.insert(connection, table, changes)


def fill(database: str, games: int, rng: random.Random) -> None:
    """Stores copies of one whole hand, each under an id of its own."""
    ((table, changes, _),) = seat_tables(1, 0, rng)
    while table.game.turn is not None:
        changes.append(random_change(table, rng))
        table = table.after(changes[-1])
    store(database, [Seated(replace(table, setup=replace(table.setup, id="model")), changes, {})])
    ids = sa.Table("ids", sa.MetaData(), sa.Column("new", sa.Text), prefixes=["TEMPORARY"])
    with connected(read_url(database)) as connection, writing(connection):
        ids.create(connection)
        new_ids = sorted("".join(rng.choices(_ID_LETTERS, k=22)) for _ in range(games))
        connection.execute(sa.insert(ids), [{"new": new} for new in new_ids])
        for key in schema.tables.c.id, schema.changes.c.table_id:
            columns = [ids.c.new if column is key else column for column in key.table.c]
            copies = sa.select(*columns).select_from(ids.join(key.table, key == "model"))
            order = [ids.c.new if column is key else column for column in key.table.primary_key]
            connection.execute(sa.insert(key.table).from_select(key.table.c.keys(), copies.order_by(*order)))
        ids.drop(connection)


_ID_LETTERS = "-_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def oddtrick(python: str, database: str, *options: str):
    return _serving(
        python, "-I", "-m", "oddtrick", "serve", "--database", database, *options, "--port", "{port}"
    )


def checkout(folder: Path, database: str, *options: str):
    """Serves the source in another checkout, with this Python's packages."""
    command = "-m", "oddtrick", "serve", "--database", database, *options, "--port", "{port}"
    return _serving(sys.executable, *command, env=os.environ | {"PYTHONPATH": str(folder / "src")})


def bare(database: str):
    return _serving(sys.executable, str(Path(__file__).with_name("bare.py")), "{port}", database)


@contextmanager
def _serving(*arguments: str, env: dict[str, str] | None = None) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
    command = [argument.format(port=port) for argument in arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env) as process:
        try:
            for _ in range(600):
                with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=60)) as http:
                    http.request("GET", "/healthz")
                    http.getresponse()  # any answer means that its schema is made
                    break
                if process.poll() is not None:
                    sys.exit("The server did not start.")
                time.sleep(0.1)
            time.sleep(3)  # for its workers to start
            yield Server(port, process.pid)
        finally:
            process.terminate()
