"""Drives on a server, on loopback, with every write durable and the default limits.

    python benchmarks/events.py [hall] [growth] [large] [--bursts N]

hall    100 tables report at once, until the hall screen in Chromium has drawn the next round: on SQLite,
        and on PostgreSQL with two servers that share the tables. The target is one second.
growth  A result's time in an event's first rounds, and in another's after 180.
large   1,000 players after 24 rounds: a result, the organiser's state, and the first request to a server that
        has not got the event in memory. Then 250 tables report at once, while 1,000 phones follow the event.

The peer is a bare route that commits each result and does nothing else. It takes turns in the same run.
"""

import argparse
import asyncio
import gzip
import json
import random
import resource
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, closing
from itertools import count
from pathlib import Path

sys.path += [str(Path(__file__).with_name("hosting")), str(Path(__file__).parents[1] / "tests")]

import staging
from http_client import Connection
from measuring import typical_ratio, with_error, with_range
from playwright.async_api import async_playwright
from postgres import Postgres
from visitor import CHROMIUM, FLAGS, HEADLESS_SHELL

from oddtrick.services.events.plan import EventSetup, read_plan
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.storage.admin.connections import connected, writing
from oddtrick.storage.engine import read_url
from oddtrick.storage.event_store import SqlEventStore
from oddtrick.tables.tokens import digest

HALL_TABLES, GROWTH_TABLES, LARGE_TABLES = 100, 25, 250
LATE_ROUND, LARGE_ROUND, ROUNDS_TO_COME = 180, 24, 20
SAMPLES, CROWDED_BURSTS = 10, 5
REST = 0.5
"""Seconds between bursts, in which the hall screen settles down to wait."""
TABLE_PAUSE, CARD_PAUSE, LOOKUP_PAUSE, LOOKUP_PHONES = 2.5, 5.0, 20.0, 100
"""Each table has a phone, some are looking up a name, and the rest show a card. All poll as pages do."""
PATIENCE = 30
TOKEN = "the organiser's"

# The second frame begins once the first, which has the new round, has been drawn.
WHEN_DRAWN = """round => { window.drawn = new Promise(resolve => {
    const observer = new MutationObserver(() => {
        if (!document.querySelector(`[data-round="${round}"][data-awaited]`)) return;
        observer.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-round"] });
}); }"""
rng = random.Random(1)


def random_scores():
    return [tricks := rng.randrange(14), 13 - tricks]


class Drive:
    """This is stored behind a server's back, a result to a change, as tables that finish apart leave it."""

    def __init__(self, database, tables, played=0):
        names = [f"Player {n}" for n in range(4 * tables)]
        plan = {"game": "whist", "movement": "progressive", "entrants": names, "seed": 1, "minutes": 5}
        setup = EventSetup(
            secrets.token_hex(16), read_plan(plan | {"rounds": played + ROUNDS_TO_COME}), digest(TOKEN)
        )
        result = {"kind": "result", "by_table": True}
        changes = [
            [
                result
                | {
                    "round": number,
                    "table": table,
                    "scores": random_scores(),
                    "command": secrets.token_hex(11),
                }
            ]
            for number in range(played)
            for table in range(tables)
        ]
        with connected(read_url(database)) as connection, writing(connection):
            SqlEventStore.insert(connection, StoredEvent.begin(setup), changes)
        self.id, self.path, self.round, self.keys = setup.id, f"/api/events/{setup.id}", played, []

    async def opened(self, port):
        with closing(Connection(port)) as connection:
            answer = await connection.get(f"{self.path}/table-keys", TOKEN)
        self.keys = json.loads(gzip.decompress(answer))["keys"]
        return self

    def next_round(self):
        """Returns each table's request."""
        number, self.round = self.round, self.round + 1
        return [
            (
                f"{self.path}/tables/{table}/results",
                {"id": str(number), "round": number, "scores": random_scores()},
                key,
            )
            for table, key in enumerate(self.keys)
        ]


def for_the_peer(requests, route):
    return [(route, {"id": body["id"], "move": json.dumps(body)}, key) for _, body, key in requests]


async def milliseconds(work):
    start = time.perf_counter()
    await asyncio.wait_for(work, PATIENCE)
    return 1000 * (time.perf_counter() - start)


async def all_at_once(ports, requests):
    """Each comes on a new connection, and the servers are taken in turn, as a proxy would."""

    async def send(number, request):
        with closing(Connection(ports[number % len(ports)])) as connection:
            await connection.post(*request)

    return await milliseconds(asyncio.gather(*map(send, count(), requests)))


async def one_by_one(port, requests):
    """Returns the mean time of a request."""
    with closing(Connection(port)) as connection:
        return statistics.fmean([await milliseconds(connection.post(*request)) for request in requests])


@asynccontextmanager
async def hall_screen(port, drive):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=HEADLESS_SHELL or CHROMIUM, args=FLAGS)
        page = await browser.new_page(viewport={"width": 1920, "height": 1080})
        await page.goto(f"http://127.0.0.1:{port}/e/{drive.id}/hall")
        await page.wait_for_selector(f'[data-round="{drive.round}"][data-awaited="{len(drive.keys)}"]')
        yield page


async def burst(page, ports, drive, requests):
    """Returns the times until every table has its answer, and until the hall screen has drawn them all."""
    await page.evaluate(WHEN_DRAWN, drive.round)
    await asyncio.sleep(REST)
    start = 1000 * time.time()
    answered = await all_at_once(ports, requests)
    return answered, await asyncio.wait_for(page.evaluate("window.drawn"), PATIENCE) - start


def report_bursts(runs):
    answered, drawn = zip(*runs, strict=True)
    print(f"  all answered: {with_range(answered)} ms")
    within = f"{sum(each <= 1000 for each in drawn)} of {len(drawn)} within a second"
    print(f"  on the hall screen: {with_range(drawn)} ms; mean {with_error(drawn, 0)}; {within}", flush=True)
    return answered


async def hall(title, database, ports, bare_port, bursts):
    drive, runs = await Drive(database, HALL_TABLES).opened(ports[0]), []
    peers = {"/threaded": [], "/blocking": []}
    async with hall_screen(ports[0], drive) as page:
        for _ in range(bursts + 1):  # the first warms up
            runs.append(await burst(page, ports, drive, requests := drive.next_round()))
            await asyncio.sleep(REST)
            for route, times in peers.items():
                times.append(await all_at_once([bare_port], for_the_peer(requests, route)))
    print(f"{HALL_TABLES} tables report at once, {title}: median (range) of {bursts} bursts")
    print(f"  the first burst, which is left out, was on the hall screen in {runs[0][1]:,.0f} ms")
    answered = report_bursts(runs[1:])
    for route, (_, *times) in peers.items():
        ratio = typical_ratio(answered, times)
        print(f"  bare, {route[1:]}, all answered: {with_range(times)} ms; ours / that {ratio}", flush=True)


async def growth(database, port, bare_port):
    drives = [await Drive(database, GROWTH_TABLES, played).opened(port) for played in (0, LATE_ROUND)]
    times, peer = {drive: [] for drive in drives}, []
    for number in range(SAMPLES + 1):
        for drive in drives[:: -1 if number % 2 else 1]:
            times[drive].append(await one_by_one(port, requests := drive.next_round()))
        peer.append(await one_by_one(bare_port, for_the_peer(requests, "/threaded")))
    early, late, bare = (each[1:] for each in (*times.values(), peer))
    print(f"A result among {GROWTH_TABLES} tables, on SQLite: mean of {SAMPLES} rounds")
    print(f"  early: {with_error(early)} ms; after {LATE_ROUND} rounds: {with_error(late)} ms")
    print(f"  late / early {typical_ratio(late, early)}")
    print(f"  bare: {with_error(bare)} ms; late / that {typical_ratio(late, bare)}", flush=True)


async def large(database, port, bare_port):
    drives = [Drive(database, LARGE_TABLES, LARGE_ROUND) for _ in range(CROWDED_BURSTS)]
    with closing(Connection(port)) as organiser:
        opening = [await milliseconds(organiser.get(drive.path, TOKEN)) for drive in drives]
        drive = await drives[0].opened(port)
        requests, results, states, peer = drive.next_round(), [], [], []
        for some in (requests[first::SAMPLES] for first in range(SAMPLES)):
            results.append(await one_by_one(port, some))
            states.append(await milliseconds(organiser.get(drive.path, TOKEN)))
            peer.append(await one_by_one(bare_port, for_the_peer(some, "/threaded")))
        size = len(await organiser.get(drive.path, TOKEN)) / 1024
    print(f"{4 * LARGE_TABLES:,} players after {LARGE_ROUND} rounds, on SQLite")
    print(f"  a result: {with_error(results)} ms")
    print(f"  bare: {with_error(peer)} ms; ours / that {typical_ratio(results, peer)}")
    print(
        f"  the organiser's state after a change: {with_error(states, 1)} ms, and {size:.0f} KB as it is sent"
    )
    print(f"  opening it, as after a restart: {with_error(opening, 0)} ms", flush=True)
    await crowd(port, drive)


async def crowd(port, drive):
    """A refusal, such as one for the rate of requests from the hall's one address, ends the run."""
    phones = [(f"/tables/{table}", key, TABLE_PAUSE) for table, key in enumerate(drive.keys)]
    phones += [("", "", LOOKUP_PAUSE)] * LOOKUP_PHONES
    phones += [(f"/entrants/{n}", "", CARD_PAUSE) for n in range(len(phones), 4 * LARGE_TABLES)]
    delays, runs = [], []

    async def follow(part, key, pause):
        await asyncio.sleep(rng.uniform(0, pause))
        while True:
            with closing(Connection(port)) as connection:
                delays.append(await milliseconds(connection.get(drive.path + part, key)))
            await asyncio.sleep(pause)

    async with hall_screen(port, drive) as page, asyncio.TaskGroup() as group:
        following = [group.create_task(follow(*phone)) for phone in phones]
        for _ in range(CROWDED_BURSTS):
            await asyncio.sleep(TABLE_PAUSE)
            runs.append(await burst(page, [port], drive, drive.next_round()))
        for task in following:
            task.cancel()
    print(
        f"{LARGE_TABLES} tables report at once while {len(phones):,} phones follow: {CROWDED_BURSTS} bursts"
    )
    report_bursts(runs)
    median, slowest = statistics.median(delays), statistics.quantiles(delays, n=100)[-1]
    print(f"  the phones' {len(delays):,} requests: median {median:,.0f} ms, 99% within {slowest:,.0f} ms")


def serving(stack, database, server_count):
    """Returns the ports of our servers, and the peer's."""
    ports = [
        stack.enter_context(staging.oddtrick(sys.executable, database)).port for _ in range(server_count)
    ]
    return ports, stack.enter_context(staging.bare(database)).port


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["hall", "growth", "large"])
    parser.add_argument("--bursts", type=int, default=10, choices=range(2, ROUNDS_TO_COME - 1), metavar="N")
    options = parser.parse_args()
    if unknown := set(options.names) - {"hall", "growth", "large"}:
        parser.error(f"there is no part {unknown.pop()!r}")
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with ExitStack() as stack:
        # Beside the project, since the usual temporary folder may be in memory, where nothing is durable.
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=Path(__file__).parents[1] / ".venvs"))
        ports, bare_port = serving(stack, database := f"sqlite:///{folder}/events.db", 1)
        if "hall" in options.names:
            asyncio.run(hall("on SQLite", database, ports, bare_port, options.bursts))
        for part in growth, large:
            if part.__name__ in options.names:
                asyncio.run(part(database, ports[0], bare_port))
    if "hall" in options.names:
        with Postgres(fsync=True) as postgres, ExitStack() as stack:
            ports, bare_port = serving(stack, database := postgres.new_database(), 2)
            asyncio.run(hall("on PostgreSQL with two servers", database, ports, bare_port, options.bursts))


if __name__ == "__main__":
    main()
