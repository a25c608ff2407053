"""Draws a progress bar on standard error, and only where that is a terminal."""

import sys

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn


def progress_bar(label: str, is_wanted: bool = True) -> Progress:
    is_hidden = not (is_wanted and sys.stderr.isatty())
    return Progress(
        TextColumn(label),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        # Some versions of Rich print a blank line on stopping even a disabled bar.
        console=Console(stderr=True, quiet=is_hidden),
        transient=True,
        redirect_stdout=False,
        speed_estimate_period=600,
        disable=is_hidden,
    )
