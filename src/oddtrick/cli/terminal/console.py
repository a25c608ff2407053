"""Sets up the Rich console for standard output: its colours, and what it does at a closed pipe."""

import os
from typing import Any

from rich.console import Console
from rich.theme import Theme

from oddtrick.cli.terminal.streams import OutputClosedError, raising_if_closed

# Only the terminal's own colours, and no black or white, so that light and dark themes both work.
THEME = Theme(
    {
        "markdown.h1": "bold underline",
        "markdown.h2": "bold cyan",
        "markdown.code": "bold",
        "markdown.item.number": "bold",
        "markdown.table.header": "bold",
        "markdown.table.border": "dim",
    }
)


class OutputConsole(Console):
    def __init__(self) -> None:
        # Left to itself, Rich keeps bold and dim under NO_COLOR.
        super().__init__(color_system=None if os.environ.get("NO_COLOR") else "auto", theme=THEME)

    def print(self, *objects: Any, **options: Any) -> None:
        try:
            with raising_if_closed():
                super().print(*objects, **options)
        except OutputClosedError:
            self.on_broken_pipe()

    def on_broken_pipe(self) -> None:
        # Rich would exit on the spot, before a game could be saved.
        self.quiet = True
        raise OutputClosedError
