"""`oddtrick score`."""

from pathlib import Path
from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption, GameArgument, RuleOption, read_rules
from oddtrick.cli.terminal.streams import use_ascii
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
    from oddtrick.cli.hosting.data import default_database
    from oddtrick.cli.score.session import PadSitting
    from oddtrick.cli.terminal.menu import choose_game
    from oddtrick.cli.terminal.screen import Screen
    from oddtrick.cli.terminal.seating import COMPASS
    from oddtrick.tables.pad_store import PadStore
    from oddtrick.tables.pads import PadKeeper
    from oddtrick.tables.store import Store

    if ascii_only:
        use_ascii()
    if resume is not None and (game or names or rule):
        raise typer.BadParameter("a pad keeps its own game, names and house rules.", param_hint="--resume")
    screen, store = Screen(paced=False), Store(default_database())
    try:
        keeper, pad_id = PadKeeper(PadStore(store)), resume
        if pad_id is None:
            if not (variant := choose_game(screen) if game is None else variant_named(game)):
                return
            players = COMPASS[variant.seats] if names is None else names.split(",")
            pad_id, _ = keeper.create(variant.name, players, 0, read_rules(variant, rule or []))
        PadSitting(screen, keeper, pad_id.strip(), None if csv_to is None else Path(csv_to)).run()
    finally:
        store.close()
