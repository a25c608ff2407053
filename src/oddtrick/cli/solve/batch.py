"""Solves each position in turn, and prints its solution as soon as it is known."""

import json
from contextlib import suppress

from oddtrick.cli.solve.positions import Position
from oddtrick.cli.solve.report import as_dict, show_solution
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.streams import print_error, write_line
from oddtrick.rules import Card
from oddtrick.solver import SearchStoppedError, solve_moves


def solve_all(positions: list[Position], seconds: float | None, as_json: bool) -> bool:
    """Returns whether all were solved. One board that runs out of time does not hold back the others."""
    screen, bar = Screen(), progress_bar("Solving", len(positions) > 1)
    task = bar.add_task("", total=len(positions))
    solutions: list[dict[Card, int] | None] = []
    for position in positions:
        tricks = None
        # The bar is drawn only while solving, so that the solutions never run into it.
        with bar:
            with suppress(SearchStoppedError):
                tricks = solve_moves(position.play, seconds=seconds)
            bar.advance(task)
        if tricks is None:
            where = "" if position.board is None else f"Board {position.board}: "
            print_error(f"{where}The search was stopped after {seconds:g} s. Allow more with --seconds.")
        elif not as_json:
            if any(solutions):
                screen.say()
            show_solution(screen, position, tricks)
        solutions.append(tricks)
    if as_json:
        entries = list(map(as_dict, positions, solutions))
        write_line(json.dumps(entries[0] if positions[0].board is None else entries))
    return all(solutions)
