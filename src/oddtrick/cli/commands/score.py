"""`oddtrick score` keeps the score of a game with real cards."""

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
        typer.Option("--csv", metavar="FILE", help="Keep the sheet in this new file, for a spreadsheet."),
    ] = None,
    ascii_only: AsciiOption = False,
    is_listing: Annotated[
        bool, typer.Option("--list", help="List the pads that you have opened in a terminal.")
    ] = False,
    is_everyones: Annotated[
        bool, typer.Option("--all", help="List every pad in the database, a server's visitors' too.")
    ] = False,
) -> None:
    """Keep the score of a game with real cards.

    Each hand is stored as it is entered.
    """
    from oddtrick.cli.score.opening import terminal_pads
    from oddtrick.cli.terminal.menu import choose_game
    from oddtrick.cli.terminal.screen import Screen
    from oddtrick.cli.terminal.seat_names import COMPASS
    from oddtrick.cli.terminal.typed_names import split_names

    is_listing = is_listing or is_everyones
    if is_listing and (game or names or rule or resume or csv_to):
        raise typer.BadParameter("it only lists pads, and takes no game, pad or file.", param_hint="--list")
    if resume is not None and (game or names or rule):
        raise typer.BadParameter("a pad keeps its own game, names and house rules.", param_hint="--resume")
    screen, csv_path = Screen(), None if csv_to is None else Path(csv_to)
    with terminal_pads(screen) as pads:
        if is_listing:
            pads.show_list(is_everyones)
        elif resume is not None:
            pads.resume(resume.strip(), csv_path)
        elif variant := choose_game(screen, "keep its score") if game is None else variant_named(game):
            players = COMPASS[variant.seats] if names is None else split_names(names)
            pads.begin(variant.name, players, read_rules(variant, rule or []), csv_path)
