"""The solver beside DDS: in turn on the same fresh deals, one thread each, in CPU time.

    .venvs/test/bin/python benchmarks/solver_speed.py [--hard FILE] [PART ...]

The parts are `dds`, `games` and `threads`. FILE lists hard deals in JSON, each with a `record`.
"""

import argparse
import json
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from endplay.dds.solve import SolveMode, solve_board
from measuring import ratio_of_totals, with_error
from peers import POSITIONS

import oddtrick
from oddtrick.rules import Suit
from oddtrick.rules.moves import DECK
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.api import card_play
from oddtrick.solver.engine import Solver, thread_solver

DEALS = 500
SOLVER = Solver()


def fresh_deals(name: str, size: int, count: int = DEALS) -> list[CardPlay]:
    """Each measure has deals of its own, since DDS keeps its table when it is given a deal again."""
    rng, deals = random.Random(f"speed {name}"), []
    for number in range(count):
        cards = rng.sample(DECK, 4 * size)
        hands = tuple(tuple(cards[seat::4]) for seat in range(4))
        deals.append(CardPlay.begin(trick_rules([*Suit, None][number % 5]), hands, 0, (0, 0)))
    return deals


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def solve_afresh(play: CardPlay, every_card: bool) -> None:
    SOLVER.clear()
    (SOLVER.tricks_by_card if every_card else SOLVER.tricks)(play)


def compare(name: str, deals: list[CardPlay], every_card: bool) -> None:
    mode = SolveMode.Default if every_card else SolveMode.OptimalOne
    ours, theirs, nodes = [], [], 0
    for play in deals:
        ours.append(milliseconds(solve_afresh, play, every_card))
        theirs.append(milliseconds(solve_board, POSITIONS["dds_deal"](play), mode))
        nodes += SOLVER.nodes
    print(
        f"{name + (', every card' if every_card else ', best value'):24} ours {with_error(ours):>16} ms  "
        f"DDS {with_error(theirs):>16} ms  {ratio_of_totals(theirs, ours)} times as fast  {nodes:,} nodes"
    )


def beside_dds(hard_deals: Path | None) -> None:
    for size in 13, 10, 8:
        for every_card in False, True:
            compare(f"{size} cards", fresh_deals(f"{size} {every_card}", size), every_card)
    if hard_deals:
        cases = json.loads(hard_deals.read_text(encoding="utf-8"))
        deals = [card_play(oddtrick.loads(json.dumps(case["record"]))) for case in cases]
        for every_card in False, True:
            compare(f"{len(deals)} hard", deals, every_card)


def opening_lead(name: str, rng: random.Random) -> CardPlay:
    game, player = oddtrick.new_game(name, dealer=0).deal(rng), oddtrick.bot("medium")
    while game.phase != "play":
        game = game.after(player.choose(game.view(game.turn)))
    return card_play(game)


def other_games() -> None:
    for name in "german", "widow", "bid":
        rng = random.Random(f"speed {name}")
        deals = [opening_lead(name, rng) for _ in range(200)]
        best, every = ([milliseconds(solve_afresh, play, every) for play in deals] for every in (False, True))
        print(f"{name:7} best value {with_error(best)} ms, every card {with_error(every)} ms")


def threads() -> None:
    def solve(play: CardPlay) -> None:
        thread_solver().clear()
        oddtrick.solve(play)

    def seconds(pool: ThreadPoolExecutor, deals: list[CardPlay]) -> float:
        began = time.perf_counter()
        list(pool.map(solve, deals))
        return time.perf_counter() - began

    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(2) as two:
        batches = [fresh_deals(f"threads {number}", 13, 300) for number in range(6)]
        gains = [seconds(one, deals) / seconds(two, deals) for deals in batches]
    print(f"Two threads / one, by the clock  {with_error(gains)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hard", type=Path, metavar="FILE")
    parser.add_argument("parts", nargs="*", metavar="PART")
    options = parser.parse_args()
    parts = {"dds": lambda: beside_dds(options.hard), "games": other_games, "threads": threads}
    for part in options.parts or parts:
        parts[part]()
