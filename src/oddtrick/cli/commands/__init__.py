"""One module a command. `--help` loads them all, so each imports what is slow inside its function."""

from typing import Annotated

import typer

from oddtrick.rules import VARIANTS
from oddtrick.rules.errors import listed

GameArgument = Annotated[str | None, typer.Argument(metavar="GAME", help=f"{listed(VARIANTS)}.")]
AsciiOption = Annotated[bool, typer.Option("--ascii", help="Write S H D C in place of the suit signs.")]
