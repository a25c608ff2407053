"""What each request costs in a game of 200 hands, beside one of 20.

    .venvs/test/bin/python benchmarks/long_games.py [--rounds N] [--against CHECKOUT]

Each round has new tables, which the server has not yet read. The sizes and the checkouts take turns. A cost
that is linear in the hands grows at most ten times. The other checkout's solver must have been built.
"""

import argparse
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
from hosting import staging
from measuring import typical_ratio, with_error

from oddtrick.tables import lobby

SIZES = 20, 200
SEATS = "human", "easy", "easy", "easy"
READERS, REPEATS = 6, 5
PATIENCE = 120
HERE = Path(__file__).resolve().parent.parent

Timings = Iterator[tuple[str, float | None]]
"""Each request's name and milliseconds, or `None` if it was refused."""


def in_last_hand(hands: int, rng: random.Random) -> staging.Seated:
    """Returns a Whist table at the person's first turn in its last hand."""
    table = staging.new_table("whist", SEATS, {"hands": hands})
    token, change = lobby.sit(table, 0, "Ann", None)
    table, changes = table.after(change), [change]
    while len(table.game.finished_hands) < hands - 1 or table.game.turn != 0:
        changes.append(staging.random_change(table, rng))
        table = table.after(changes[-1])
    return staging.Seated(table, changes, {0: token})


def timed(request: Callable[[], object], repeats: int = 1) -> float | None:
    began = time.perf_counter()
    try:
        for _ in range(repeats):
            request()
    except httpx.HTTPStatusError:
        return None
    return 1000 * (time.perf_counter() - began) / repeats


def wait_for(condition: Callable[[], object], pause: float) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(pause)


def at_a_table(http: httpx.Client, seated: staging.Seated) -> Timings:
    table, headers = f"/tables/{seated.table.id}", {"Authorization": f"Bearer {seated.tokens[0]}"}

    def state() -> dict:
        return http.get(table, headers=headers).json()

    def move() -> None:
        body = {"id": "move", "version": before["version"], "move": before["legal_moves"][0]}
        http.post(f"{table}/moves", headers=headers, json=body)
        wait_for(lambda: state()["turn"] == 0, 0.002)

    with ThreadPoolExecutor(READERS) as pool:
        yield "Six first readers of a table", timed(lambda: list(pool.map(http.get, [table] * READERS)))
    wait_for(lambda: timed(state), 1)  # a server that refused them may still be replaying
    before = state()
    yield "A seat's state", timed(state, REPEATS)
    yield "A move, and the bots' answers", timed(move)
    yield "Take back", timed(lambda: http.post(f"{table}/take-back", headers=headers, json={"id": "back"}))
    yield "The first summary", timed(lambda: http.get(f"{table}/seats/0/summary"))
    yield "A later summary", timed(lambda: http.get(f"{table}/seats/0/summary"), REPEATS)
    yield "Download the record", timed(lambda: http.get(f"{table}/record"), REPEATS)
    yield "Open the review", timed(lambda: http.post(f"{table}/review"))

    opened = http.post(f"{table}/review").json()
    hand = f"/reviews/{opened['id']}/hands/{opened['hands'] - 1}"
    yield "The review's first poll", timed(lambda: http.get(hand))
    wait_for(lambda: http.get(hand).json()["is_done"], 0.25)
    yield "A later poll", timed(lambda: http.get(hand), REPEATS)
    record = http.get(f"{table}/record").content
    yield "Upload the record", timed(lambda: http.post("/reviews", content=record))
    lead = {"moves": 0, "seat": (seated.table.game.finished_hands[-1].dealer + 1) % len(SEATS)}
    yield "Try it from here", timed(lambda: http.post(f"{hand}/practice", json=lead))


def on_a_pad(http: httpx.Client, hands: int) -> Timings:
    made = http.post(
        "/pads", json={"game": "german", "names": ["Ann", "Bo"], "rules": {"hands": hands}}
    ).json()
    pad, headers = f"/pads/{made['id']}", {"Authorization": f"Bearer {made['token']}"}

    def add(number: int) -> None:
        body = {"id": str(number), "action": "add", "entry": {"tricks": [7, 6]}}
        http.post(f"{pad}/changes", headers=headers, json=body)

    for number in range(hands - 1):
        add(number)
    yield "Add a pad's last hand", timed(lambda: add(hands))
    yield "Read the pad", timed(lambda: http.get(pad), REPEATS)


def report(checkout: Path, samples: dict[str, dict[int, list[float | None]]]) -> None:
    print(f"\n{checkout}\n\n| Request | {SIZES[0]} hands, ms | {SIZES[1]} hands, ms | Times as much |")
    print("|---|---|---|---|")
    for name, by_size in samples.items():
        short, long = (by_size[size] for size in SIZES)
        times = ["refused" if None in each else with_error(each, 1) for each in (short, long)]
        ratio = "" if "refused" in times else typical_ratio(long, short)
        print(f"| {name} | {' | '.join(times)} | {ratio} |")


def main(rounds: int, checkouts: list[Path]) -> None:
    rng = random.Random(1)
    samples = [defaultdict(lambda: defaultdict(list)) for _ in checkouts]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        servers = []
        for number, checkout in enumerate(checkouts):
            database = f"sqlite:///{folder}/{number}.db"
            port = stack.enter_context(staging.checkout(checkout, database)).port
            http = httpx.Client(
                base_url=f"http://127.0.0.1:{port}/api",
                trust_env=False,
                timeout=PATIENCE,
                event_hooks={"response": [httpx.Response.raise_for_status]},
            )
            servers.append((database, stack.enter_context(http)))
        for turn, hands in enumerate([SIZES[0], *SIZES * rounds]):
            seated = in_last_hand(hands, rng)
            for (database, http), kept in zip(servers, samples, strict=True):
                staging.store(database, [seated])
                for name, milliseconds in *at_a_table(http, seated), *on_a_pad(http, hands):
                    if turn:  # the first only starts the workers
                        kept[name][hands].append(milliseconds)
    for checkout, kept in zip(checkouts, samples, strict=True):
        report(checkout, kept)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=10, choices=range(2, 101), metavar="N")
    parser.add_argument("--against", type=Path, action="append", default=[], metavar="CHECKOUT")
    options = parser.parse_args()
    if missing := [each for each in options.against if not (each / "src" / "oddtrick").is_dir()]:
        parser.error(f"{missing[0]} is not a checkout of Oddtrick")
    main(options.rounds, [HERE, *(each.resolve() for each in options.against)])
