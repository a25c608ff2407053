"""The server under load, on loopback. Linux only, since it reads /proc.

    python benchmarks/hosting [club] [experts] [rate] [growth] [pair] [OPTIONS]

With --postgres it starts a PostgreSQL of its own. `pair`, two servers that share every table, needs it.
With --beside, the Oddtrick that another Python has installed, such as a release, takes turns with this one.
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from pathlib import Path

sys.path += [str(Path(__file__).parents[1]), str(Path(__file__).parents[2] / "tests")]

import staging
import uvloop
from clients import play_for
from http_client import Connection
from measuring import typical_ratio, with_error, with_range
from postgres import Postgres

from oddtrick.storage.database import Database

TABLES, EXPERT_TABLES = 500, 20
SECONDS = 20
PAIR_TABLES = 200
"""Fewer, since two servers, the database and the clients all share the machine."""
CLIENTS = 32
UNLIMITED = ("--limit", "requests=1000000")
rng = random.Random(1)


def in_turn(contenders, number):
    """Each goes first every other time, so that a machine that is speeding up favours neither."""
    return list(contenders)[:: -1 if number % 2 else 1]


def club(new_database, pythons, run_count, table_count=TABLES, expert_tables=0, server_count=1):
    tables = staging.seat_tables(table_count, 300, rng)
    experts = staging.seat_tables(expert_tables, 0, rng, ("human", "expert", "expert", "expert"))
    runs = {name: [] for name in pythons}
    for number in range(run_count):
        for name in in_turn(pythons, number):
            runs[name].append(one_run(pythons[name], new_database(), server_count, tables, experts, number))
    print(f"{table_count} tables, {expert_tables} of experts, on {server_count}: median (range) of runs")
    for figure in runs["ours"][0]:
        ours, *beside = ([run[figure] for run in runs[name]] for name in pythons)
        peer = "".join(
            f"; beside {with_range(its, 1)}; ours / beside {typical_ratio(ours, its)}" for its in beside
        )
        print(f"  {figure}: {with_range(ours, 1)}{peer}", flush=True)


def one_run(python, database, server_count, tables, experts, seed):
    with ExitStack() as stack:
        servers = [stack.enter_context(staging.oddtrick(python, database)) for _ in range(server_count)]
        staging.store(database, tables + experts)
        gc.disable()  # a pause of the clients would be counted against the server
        stack.callback(gc.enable)
        ports = [server.port for server in servers]
        delays, moves = uvloop.run(play_for(ports, tables, experts, SECONDS, random.Random(seed)))
        figures = {
            "the median move, ms": 1000 * statistics.median(delays),
            "99% of moves within, ms": 1000 * statistics.quantiles(delays, n=100)[-1],
            "the servers' CPU time, s": sum(server.cpu_seconds() for server in servers),
            "peak memory, MB": max(server.peak_megabytes() for server in servers),
        }
        return figures | ({"moves at the experts' tables": moves} if experts else {})


def hand_of_requests(seated):
    """Every move of the first hand, chosen beforehand so that the client has nothing to read."""
    table, requests = seated.table, []
    while table.game.turn is not None:
        change = staging.random_change(table, rng)
        body = {"id": change.command[:32], "version": table.version, "move": change.data["moves"][0]}
        requests.append((f"/api/tables/{table.id}/moves", body, seated.tokens[change.seat]))
        table = table.after(change)
    return requests


async def per_second(port, hands):
    async def send(requests):
        with closing(Connection(port)) as connection:
            for request in requests:
                await connection.post(*request)

    start = time.perf_counter()
    await asyncio.gather(*map(send, hands))
    return sum(map(len, hands)) / (time.perf_counter() - start)


def rate(new_database, pythons, rounds):
    tables = staging.seat_tables(CLIENTS * (rounds + 1), 0, rng)
    hands = list(map(hand_of_requests, tables))
    with ExitStack() as stack:
        contenders = {}
        for name, python in pythons.items():
            server = stack.enter_context(staging.oddtrick(python, database := new_database(), *UNLIMITED))
            staging.store(database, tables)
            contenders[name] = server.port, hands
        bare = stack.enter_context(staging.bare(new_database()))
        for path in "threaded", "blocking":
            same = [[(f"/{path}", *request[1:]) for request in hand] for hand in hands]
            contenders[f"bare, {path}"] = bare.port, same
        rates = {name: [] for name in contenders}
        for number in range(rounds + 1):
            for name in in_turn(contenders, number):
                port, its_hands = contenders[name]
                rates[name].append(uvloop.run(per_second(port, its_hands[number * CLIENTS :][:CLIENTS])))
    ours = rates.pop("ours")[1:]  # the first round warms up
    print(f"Flat out, {CLIENTS} clients: {with_error(ours, 0)} moves a second")
    for name, (_, *its) in rates.items():
        print(f"  {name}: {with_error(its, 0)}; ours / that {typical_ratio(ours, its)}", flush=True)


def growth(new_database, _pythons):
    hands, times = {}, {100: [], 100_000: []}
    with ExitStack() as stack:
        for games in times:
            Database(database := new_database()).close()
            staging.fill(database, games, rng)
            staging.store(database, tables := staging.seat_tables(62, 0, rng))
            server = stack.enter_context(staging.oddtrick(sys.executable, database, *UNLIMITED))
            hands[games] = server.port, list(map(hand_of_requests, tables))
        for first in range(0, 62, 2):
            for games, (port, some) in hands.items():
                times[games].append(1000 / uvloop.run(per_second(port, [some[first] + some[first + 1]])))
    few, many = (each[1:] for each in times.values())
    print(f"A move takes {with_error(few)} ms with 100 stored games, and {with_error(many)} ms with 100,000:")
    print(f"  {typical_ratio(many, few)} times as long", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=4, help="of club, experts and pair, each on new servers")
    parser.add_argument("--rounds", type=int, default=20, help="of rate")
    options = parser.parse_args()
    clubs = partial(club, run_count=options.runs)
    runs = {
        "club": clubs,
        "experts": partial(clubs, expert_tables=EXPERT_TABLES),
        "rate": partial(rate, rounds=options.rounds),
        "growth": growth,
    }
    pythons = {"ours": sys.executable} | ({"beside": options.beside} if options.beside else {})
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with ExitStack() as stack:
        # Beside the project, since the usual temporary folder may be in memory, where nothing is durable.
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=Path(__file__).parents[2] / ".venvs"))
        new_database = (f"sqlite:///{folder}/{number}.db" for number in count()).__next__
        if options.postgres:
            new_database = stack.enter_context(Postgres(fsync=True)).new_database
            runs["pair"] = partial(clubs, table_count=PAIR_TABLES, server_count=2)
        for name in options.names or runs:
            runs[name](new_database, pythons)


if __name__ == "__main__":
    main()
