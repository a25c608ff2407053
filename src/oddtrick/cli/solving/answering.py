"""Solving each position in turn, and printing its answer as soon as it is known."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from oddtrick.cli.screen import Screen
from oddtrick.cli.solving.questions import Question
from oddtrick.cli.solving.showing import as_dict, show
from oddtrick.cli.streams import complain, write_line
from oddtrick.rules import Card
from oddtrick.solver import SearchStoppedError, solve_moves


class ProgressBar:
    """Drawn on standard error, and only while solving, so that the answers never run into it."""

    def __init__(self, boards: int) -> None:
        self.is_wanted = boards > 1 and sys.stderr.isatty()
        self.progress = Progress(
            TextColumn("Solving"),
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self.task = self.progress.add_task("", total=boards)

    @contextmanager
    def step(self) -> Iterator[None]:
        if not self.is_wanted:
            yield
            return
        with self.progress:
            yield
            self.progress.advance(self.task)


def answer(questions: list[Question], seconds: float | None, as_json: bool) -> bool:
    """Whether all were solved. One board that runs out of time does not hold back the others."""
    screen, bar = Screen(paced=False), ProgressBar(len(questions))
    answers: list[dict[Card, int] | None] = []
    for question in questions:
        with bar.step():
            tricks = solved(question, seconds)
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
