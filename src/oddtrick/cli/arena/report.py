"""A match at the terminal: its progress, and its result for a person or as JSON."""

import json
import math
import os
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from oddtrick.arena import BotFaultError, Estimate, Match, ResultsFile, Run
from oddtrick.arena.results_file import terms_of
from oddtrick.arena.running import check_dask
from oddtrick.cli.hosting.data import data_folder
from oddtrick.cli.play.save_file import save_somewhere
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.shell import command_line
from oddtrick.cli.terminal.signals import ENDINGS, handling
from oddtrick.cli.terminal.streams import complain, program, write_line
from oddtrick.rules import OddtrickError, loads, variant_named
from oddtrick.rules.wording import counted

FIGURES = {
    "tricks": "Tricks",
    "trick_lead": "Lead in tricks",
    "points": "Points",
    "point_lead": "Lead in points",
}


def find_bots_here() -> None:
    """Last on the path, so that a file in this folder cannot stand in for a library."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)


def new_results_file(match: Match) -> str:
    """Never one from an earlier run: the code of someone's own bot may have changed since."""
    folder = data_folder() / "matches"
    folder.mkdir(exist_ok=True)
    handle, path = tempfile.mkstemp(".jsonl", f"{match.game}-", folder)
    os.close(handle)
    return path


def hold(run: Run, file: ResultsFile, workers: int | None, scheduler: str | None, as_json: bool) -> int:
    """Plays the match, prints what there is to print however it ends, and returns the exit status."""
    if scheduler is not None and not run.is_over:
        check_dask()  # before there is a match to carry on with
    file.begin(run)
    status, fault = 0, None
    try:
        with (
            handling(ENDINGS, signal.default_int_handler),
            progress_bar("Playing") as bar,
            closing(run.play(workers, scheduler)) as deals,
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
    with handling(ENDINGS, signal.SIG_IGN):
        if as_json:
            write_line(json.dumps(as_dict(run, fault)))
        elif run.played:
            show(Screen(paced=False), run, file.path)
        if fault:
            complain(str(fault))
        if isinstance(fault, BotFaultError):
            saved = command_line(str(save_somewhere(loads(fault.record), None)))
            complain(f"To see the hand up to that moment: {program()} replay {saved}")
        elif status:
            cluster = ["--scheduler", scheduler] if scheduler else []
            complain(
                f"To carry on: {program()} {command_line('arena', '--resume', str(file.path), *cluster)}"
            )
    return status


def show(screen: Screen, run: Run, path: Path) -> None:
    match, result = run.match, run.result
    variant, so_far = variant_named(match.game), "" if run.is_over else f" of {run.deals}"
    deals = f"{len(result.deals)}{so_far} deals" if so_far else counted(len(result.deals), "deal")
    screen.say(f"{variant.title}: {match.challenger} against {match.opponent}", "bold")
    screen.say(f"{deals}, each played {variant.sides} ways. For {match.challenger}, in one hand:")
    screen.say(f"  {'':16}{'mean':>7}   95% interval", "dim")
    for name, label in FIGURES.items():
        mean, margin = estimate = getattr(result, name)
        form = "+.2f" if name.endswith("lead") else ".2f"
        interval = f"{estimate.low:{form}} to {estimate.high:{form}}" if math.isfinite(margin) else "none yet"
        screen.say(f"  {label:16}{format(mean, form):>7}   {interval}")
    screen.say(verdict(run))
    screen.verbatim(f"The results are in {path}")


def ahead(run: Run) -> str | None:
    """With a sequential test, only its word counts: an interval that is looked at often is too hopeful."""
    if not run.played or (run.until_decided and run.decided_after is None):
        return None
    lead = run.result.point_lead
    if not run.until_decided and lead.low <= 0 <= lead.high:
        return None
    return str(run.match.challenger if lead.mean > 0 else run.match.opponent)


def verdict(run: Run) -> str:
    if (leader := ahead(run)) is None:
        return "Neither is clearly ahead in points."
    how = "by the sequential test" if run.until_decided else "beyond the interval"
    return f"{leader} is ahead in points, {how}."


def as_dict(run: Run, fault: OddtrickError | None) -> dict[str, object]:
    result = run.result
    return {
        **terms_of(run.match),
        "deals": len(result.deals),
        "is_over": run.is_over,
        **{name: interval(getattr(result, name)) if result.deals else None for name in FIGURES},
        "ahead": ahead(run),
        **(
            {"fault": str(fault), "record": json.loads(fault.record)}
            if isinstance(fault, BotFaultError)
            else {}
        ),
    }


def interval(estimate: Estimate) -> dict[str, float | None]:
    has_ends = math.isfinite(estimate.margin)
    return {
        "mean": estimate.mean,
        "low": estimate.low if has_ends else None,
        "high": estimate.high if has_ends else None,
    }
