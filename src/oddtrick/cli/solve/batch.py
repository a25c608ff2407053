"""Solves each position in turn, and prints its solution as soon as it is known."""

import json

from oddtrick.cli.solve.positions import Position, Skipped
from oddtrick.cli.solve.report import as_dict, show_solution, skipped_as_dict
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.streams import print_error, write_line
from oddtrick.rules import Card
from oddtrick.rules.wording import counted, listed
from oddtrick.solver import SearchStoppedError, solve_moves
from oddtrick.solver.errors import NotCompiledError

MOST_NAMED = 10


def solve_all(positions: list[Position | Skipped], seconds: float | None, as_json: bool) -> bool:
    """Returns whether all were solved. A board that cannot be solved does not hold back the others."""
    screen, bar = Screen(), progress_bar("Solving", len(positions) > 1)
    task = bar.add_task("", total=len(positions))
    entries: list[dict[str, object]] = []
    unsolved: list[str | None] = []
    for position in positions:
        if isinstance(position, Skipped):
            entry = skipped_as_dict(position)
            bar.advance(task)
        else:
            # The bar is drawn only while solving, so that the solutions never run into it.
            with bar:
                tricks, error = try_to_solve(position, seconds)
                bar.advance(task)
            entry = as_dict(position, tricks) | ({"error": error} if error else {})
            if tricks and not as_json:
                if len(entries) > len(unsolved):
                    screen.say()
                show_solution(screen, position, tricks)
        entries.append(entry)
        if "error" in entry:
            print_error(str(entry["error"]))
            unsolved.append(position.board)
    if as_json and any(isinstance(position, Position) for position in positions):
        write_line(json.dumps(entries[0] if positions[0].board is None else entries))
    if unsolved and len(positions) > 1:
        print_error(summary(unsolved, len(positions)))
    return not unsolved


def try_to_solve(position: Position, seconds: float | None) -> tuple[dict[Card, int] | None, str | None]:
    """Returns the tricks after each card, or else the message that says why there are none."""
    where = "" if position.board is None else f"Board {position.board}: "
    try:
        return solve_moves(position.play, seconds=seconds), None
    except SearchStoppedError:
        return None, f"{where}The search was stopped after {seconds:g} s. Allow more with --seconds."
    except NotCompiledError as error:
        if position.board is None:
            raise
        return None, f"{where}{error}"


def summary(unsolved: list[str | None], total: int) -> str:
    """Names the skipped boards again, since their messages may have scrolled away."""
    others = [f"{len(unsolved) - MOST_NAMED} more"] if len(unsolved) > MOST_NAMED else []
    names = listed([*unsolved[:MOST_NAMED], *others], "and")
    return f"Solved {total - len(unsolved)} of {counted(total, 'board')}. Skipped: {names}."
