"""The server under load, on loopback. Linux only, since it reads /proc.

    .venvs/test/bin/python benchmarks/hosting [club] [experts] [rate] [growth] [pair] [--postgres]

With --postgres it starts a PostgreSQL of its own. `pair`, two servers that share every table, needs it.
"""

import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

sys.path += [str(Path(__file__).parents[1]), str(Path(__file__).parents[2] / "tests")]

import stage
import uvloop
from evening import evening
from measuring import ratios, with_error
from postgres import Postgres
from wire import Connection

from oddtrick.storage.database import Store

TABLES, EXPERT_TABLES, SECONDS = 500, 20, 60
PAIR_TABLES = 200
"""Fewer, since two servers, the database and the clients all share the machine."""
ROUNDS, CLIENTS = 10, 32
UNLIMITED = ("--limit", "requests=1000000")
rng = random.Random(1)


def club(new_database, table_count=TABLES, expert_tables=0, server_count=1):
    with closing(Store(database := new_database())) as store:
        tables = stage.seat_tables(store, table_count, 300, rng)
        experts = stage.seat_tables(store, expert_tables, 0, rng, ("human", "expert", "expert", "expert"))
    gc.disable()  # a pause of the clients would be counted against the server
    with ExitStack() as stack:
        servers = [stack.enter_context(stage.oddtrick(database)) for _ in range(server_count)]
        delays, moves = uvloop.run(
            evening([server.port for server in servers], tables, experts, SECONDS, rng)
        )
        megabytes = max(server.peak_megabytes() for server in servers)
    gc.enable()
    delays = sorted(1000 * delay for delay in delays)
    # The ranks between which the true 99th percentile lies, 95 times in 100.
    rank, spread = 0.99 * len(delays), 1.96 * (0.99 * 0.01 * len(delays)) ** 0.5
    low, middle, high = (delays[int(rank + step)] for step in (-spread, 0, spread))
    print(f"{len(delays):,} moves at {table_count} tables, and {moves:,} at {expert_tables} of experts")
    print(
        f"  median {statistics.median(delays):.1f} ms, 99% within {middle:.1f} ({low:.1f} to {high:.1f}) ms,"
    )
    print(
        f"  {sum(delay > 100 for delay in delays)} over 100 ms, worst {delays[-1]:.0f} ms; {megabytes:.0f} MB"
    )


def hand_of_requests(seated):
    """Every move of the first hand, chosen beforehand so that the client has nothing to read."""
    table, requests = seated.table, []
    while table.game.turn is not None:
        change = stage.random_change(table, rng)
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


def rate(new_database):
    with closing(Store(database := new_database())) as store:
        hands = [
            hand_of_requests(seated) for seated in stage.seat_tables(store, CLIENTS * (ROUNDS + 1), 0, rng)
        ]
    rates = {"ours": [], "/threaded": [], "/blocking": []}
    with stage.oddtrick(database, *UNLIMITED) as ours, stage.bare(new_database()) as bare:
        for first in range(0, len(hands), CLIENTS):
            some = hands[first : first + CLIENTS]
            rates["ours"].append(uvloop.run(per_second(ours.port, some)))
            for path in "/threaded", "/blocking":
                same = [[(path, *request[1:]) for request in hand] for hand in some]
                rates[path].append(uvloop.run(per_second(bare.port, same)))
    print(f"Flat out, {CLIENTS} clients: {with_error(rates['ours'][1:], 0)} moves a second")
    for path in "/threaded", "/blocking":
        ratio = with_error(ratios(rates["ours"][1:], rates[path][1:]))
        print(f"  bare, {path[1:]}: {with_error(rates[path][1:], 0)}; ours / bare {ratio}")


def growth(new_database):
    hands, times = {}, {100: [], 100_000: []}
    with ExitStack() as stack:
        for games in times:
            with closing(Store(database := new_database())) as store:
                stage.fill(store, games, rng)
                requests = map(hand_of_requests, stage.seat_tables(store, 62, 0, rng))
                hands[games] = stack.enter_context(stage.oddtrick(database, *UNLIMITED)).port, list(requests)
        for first in range(0, 62, 2):
            for games, (port, some) in hands.items():
                times[games].append(1000 / uvloop.run(per_second(port, [some[first] + some[first + 1]])))
    few, many = (each[1:] for each in times.values())
    print(f"A move takes {with_error(few)} ms with 100 stored games, and {with_error(many)} ms with 100,000:")
    print(f"  {with_error(ratios(many, few))} times as long")


def main(arguments):
    runs = {
        "club": club,
        "experts": lambda new: club(new, TABLES, EXPERT_TABLES),
        "rate": rate,
        "growth": growth,
    }
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with ExitStack() as stack:
        # Beside the project, since the usual temporary folder may be in memory, where nothing is durable.
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=Path(__file__).parents[2] / ".venvs"))
        new_database = (f"sqlite:///{folder}/{number}.db" for number in count()).__next__
        if "--postgres" in arguments:
            new_database = stack.enter_context(Postgres(fsync=True)).new_database
            runs["pair"] = lambda new: club(new, PAIR_TABLES, server_count=2)
        for name in [name for name in arguments if name != "--postgres"] or runs:
            runs[name](new_database)


main(sys.argv[1:])
