"""Solving each position in turn, and printing its answer as soon as it is known."""

import json
from contextlib import nullcontext

from oddtrick.cli.solve.questions import Question
from oddtrick.cli.solve.showing import as_dict, show
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.streams import complain, write_line
from oddtrick.rules import Card
from oddtrick.solver import SearchStoppedError, solve_moves


def answer(questions: list[Question], seconds: float | None, as_json: bool) -> bool:
    """Whether all were solved. One board that runs out of time does not hold back the others."""
    screen, bar = Screen(paced=False), progress_bar("Solving", len(questions) > 1)
    task = bar.add_task("", total=len(questions))
    answers: list[dict[Card, int] | None] = []
    for question in questions:
        # It is drawn only while solving, so that the answers never run into it.
        with bar if not bar.disable else nullcontext():
            tricks = solved(question, seconds)
            bar.advance(task)
        if tricks is None:
            where = "" if question.board is None else f"Board {question.board}: "
            complain(f"{where}The search was stopped after {seconds:g} s. Allow more with --seconds.")
        elif not as_json:
            if any(answers):
                screen.say()
            show(screen, question, tricks)
        answers.append(tricks)
    if as_json:
        entries = list(map(as_dict, questions, answers))
        write_line(json.dumps(entries[0] if questions[0].board is None else entries))
    return all(answers)


def solved(question: Question, seconds: float | None) -> dict[Card, int] | None:
    try:
        return solve_moves(question.play, seconds=seconds)
    except SearchStoppedError:
        return None
