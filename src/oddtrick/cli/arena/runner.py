"""Runs a match with a progress bar, stores each deal's result, and says how to resume."""

import json
import os
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from oddtrick.arena import BotFaultError, Match, ResultsFile, Run
from oddtrick.arena.cluster import check_dask
from oddtrick.cli.arena.report import as_dict, show_result
from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.play.save_file import save_with_fallback
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.cli.terminal.signals import stop_signals_handled_by
from oddtrick.cli.terminal.streams import print_error, write_line
from oddtrick.rules import OddtrickError, loads


def add_cwd_to_path() -> None:
    """Lets a bot be imported from this folder. It comes last, so that no file here hides a library."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)


def new_results_file(match: Match) -> str:
    """Creates an empty results file. None is reused, since the code of someone's own bot may have changed."""
    folder = data_folder() / "matches"
    folder.mkdir(exist_ok=True)
    handle, path = tempfile.mkstemp(".jsonl", f"{match.game}-", folder)
    os.close(handle)
    return path


def run_match(run: Run, file: ResultsFile, workers: int | None, scheduler: str | None, as_json: bool) -> int:
    """Plays the match, prints what there is to print however it ends, and returns the exit status."""
    if scheduler is not None and not run.is_over:
        check_dask()  # before there is a match to carry on with
    file.begin(run)
    status, fault = 0, None
    try:
        with (
            stop_signals_handled_by(signal.default_int_handler),
            progress_bar("Playing") as bar,
            closing(run.play(workers, scheduler, print_error)) as deals,
        ):
            task = bar.add_task("", total=run.deals, completed=len(run.played))
            for number, result in deals:
                file.add(number, result)
                bar.advance(task)
    except KeyboardInterrupt:
        status = 130
    except OddtrickError as error:
        status, fault = 1, error
    except OSError as error:
        status, fault = 1, OddtrickError(f"The match was stopped: {error.strerror or error}.")
    with stop_signals_handled_by(signal.SIG_IGN):
        if as_json:
            write_line(json.dumps(as_dict(run, fault)))
        elif run.played:
            show_result(Screen(), run, file.path)
        if fault:
            print_error(str(fault))
        if isinstance(fault, BotFaultError):
            saved = save_with_fallback(loads(fault.record), None)
            print_error(f"To see the hand up to that moment: {oddtrick_command('replay', str(saved))}")
        elif status:
            cluster = ["--scheduler", scheduler] if scheduler else []
            print_error(f"To carry on: {oddtrick_command('arena', '--resume', str(file.path), *cluster)}")
    return status
