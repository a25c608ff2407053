"""`oddtrick score` keeps the score of a game with real cards."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption, GameArgument, RuleOption, read_rules
from oddtrick.rules import variant_named


def score(
    game: GameArgument = None,
    names: Annotated[
        str | None,
        typer.Option("--names", metavar="A,B,…", help="The players, clockwise from the first dealer."),
    ] = None,
    rule: RuleOption = None,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="Carry on with a pad.")] = None,
    csv_to: Annotated[
        str | None,
        typer.Option("--csv", metavar="FILE", help="Keep the sheet in this file, for a spreadsheet."),
    ] = None,
    ascii_only: AsciiOption = False,
) -> None:
    """Keep the score of a game with real cards.

    Each hand is stored as it is entered.
    """
    import asyncio

    from oddtrick.cli.data_folder import default_database
    from oddtrick.cli.score.session import PadSession
    from oddtrick.cli.terminal.menu import choose_game
    from oddtrick.cli.terminal.screen import Screen
    from oddtrick.cli.terminal.seat_names import COMPASS
    from oddtrick.services.pads.service import PadService
    from oddtrick.storage.database import Database, DatabaseThreads
    from oddtrick.storage.pad_store import SqlPadStore

    if resume is not None and (game or names or rule):
        raise typer.BadParameter("a pad keeps its own game, names and house rules.", param_hint="--resume")
    screen = Screen()
    with closing(Database(default_database())) as database, asyncio.Runner() as runner:
        sql = DatabaseThreads(database, 1, "pad")
        pads, pad_id = PadService(SqlPadStore(sql), sql), resume
        if pad_id is None:
            if not (variant := choose_game(screen) if game is None else variant_named(game)):
                return
            players = COMPASS[variant.seats] if names is None else names.split(",")
            pad_id = runner.run(pads.create(variant.name, players, 0, read_rules(variant, rule or [])))["id"]
        PadSession(screen, runner, pads, pad_id.strip(), None if csv_to is None else Path(csv_to)).run()
