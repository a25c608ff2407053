"""The work that is measured. This file runs both natively and inside the page, so its results are JSON."""

import time
from functools import cache
from importlib import import_module
from random import Random

import oddtrick
from oddtrick.rules import View
from oddtrick.solver.engine import compiled, thread_solver

SEED = 6113
"""For the published figures only: tune on other seeds."""


@cache
def choices(name: str, number: int) -> list[View]:
    """Returns every view with more than one legal move, in a hand that `medium` plays."""
    game = oddtrick.new_game(name, 0).deal(Random(f"{SEED} {number}"))
    medium, views = oddtrick.bot("medium"), []
    while game.turn is not None:
        views.append(game.view(game.turn))
        game = game.after(medium.choose(views[-1]))
    return [view for view in views if len(view.legal_moves) > 1]


def prepare(name: str, number: int) -> None:
    """Plays a hand beforehand, so that only the expert's thinking is measured."""
    choices(name, number)


def think(name: str, number: int, every: int, budget: dict[str, float]) -> dict[str, list]:
    """Returns the expert's moves at some choices of a hand, and the seconds that each took."""
    moves, seconds = [], []
    for view in choices(name, number)[number % every :: every]:
        began = time.perf_counter()
        moves.append(str(oddtrick.bot("expert", seed=number, **budget).choose(view)))
        seconds.append(time.perf_counter() - began)
    return {"moves": moves, "seconds": seconds}


def fixed_work() -> float:
    """Returns the seconds for a fixed piece of the expert's work, which show how slow the processor is."""
    return sum(think("whist", 0, 8, {"samples": 10})["seconds"])


def play_deal(name: str, number: int) -> list[float]:
    """Plays one deal of a duplicate match against `medium`, at the expert's usual time."""
    if "/added" not in oddtrick.__path__:
        oddtrick.__path__.append("/added")  # the site ships no arena, so the benchmark has put it there
    match = import_module("oddtrick.arena.duplicate").Match
    return list(
        match(name, "expert", "medium", SEED, seconds=oddtrick.bots.DEFAULT_SECONDS).play_deal(number)
    )


def play_deals(name: str, numbers: list[int]) -> dict[str, list]:
    deals, probes = [], []
    for index, number in enumerate(numbers):
        deals.append(play_deal(name, number))
        if not index % 4:
            probes.append(fixed_work())
    return {"deals": deals, "probes": probes}


def table_bytes() -> list[int]:
    """Returns the size of the solver's table here, and the full size."""
    return [compiled.TABLE_BYTES, compiled.FULL_TABLE_BYTES]


def resize_table(size: int) -> None:
    thread_solver().resize(size)


def solve_hands(size: int, first: int, count: int) -> list[list[float]]:
    """Values every card of hands of Whist, as a review does. Returns each hand's nodes and seconds."""
    solver, medium, found = thread_solver(), oddtrick.bot("medium"), []
    solver.resize(size)
    for number in range(first, first + count):
        rules = {} if number % 5 else {"trumps": "none"}
        game, nodes, seconds = oddtrick.new_game("whist", 0, **rules).deal(Random(f"{SEED} {number}")), 0, 0.0
        solver.clear()
        while game.turn is not None:
            began = time.perf_counter()
            oddtrick.solve_moves(game)
            nodes, seconds = nodes + solver.nodes, seconds + time.perf_counter() - began
            game = game.after(medium.choose(game.view(game.turn)))
        found.append([nodes, seconds])
    return found
