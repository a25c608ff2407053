"""`oddtrick puzzle` sets puzzles in the terminal, or the mistakes of a saved game."""

from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption, GameArgument
from oddtrick.rules import VARIANTS, SetupError, variant_named


def puzzle(
    game: GameArgument = None,
    theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only puzzles on this theme, such as finesse.")
    ] = None,
    first: Annotated[str | None, typer.Option("--id", metavar="ID", help="Begin with this puzzle.")] = None,
    themes: Annotated[bool, typer.Option("--themes", help="List the themes, and your progress.")] = False,
    mistakes: Annotated[
        str | None, typer.Option(metavar="FILE", help="Practise your own mistakes in a saved game.")
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option(metavar="SEAT", help="Whose mistakes: a number from 0, or S, W, N or E. Default: S."),
    ] = None,
    ascii_only: AsciiOption = False,
) -> None:
    """Solve puzzles, which get harder as you get better.

    With no game named, asks which. Your progress is kept as you go.
    """
    from oddtrick.cli.puzzle.mistakes import practise_mistakes
    from oddtrick.cli.puzzle.session import show_themes, solve_puzzles
    from oddtrick.cli.terminal.menu import choose_game
    from oddtrick.cli.terminal.screen import Screen
    from oddtrick.coach.puzzles import puzzle_by_id

    screen = Screen()
    if (
        game is not None
        and first is None
        and game.lower().partition("-")[0] in VARIANTS
        and game[-1].isdigit()
    ):
        game, first = None, game
    variant = None if game is None else variant_named(game)
    if mistakes is not None:
        if theme is not None or first is not None or themes:
            raise typer.BadParameter(
                "it does not go with --theme, --themes or --id.", param_hint="--mistakes"
            )
        practise_mistakes(screen, mistakes, variant, seat)
        return
    if seat is not None:
        raise typer.BadParameter("it goes with --mistakes.", param_hint="--seat")
    chosen = None if first is None else puzzle_by_id(first)
    if chosen and variant and variant.name != chosen.name:
        raise SetupError(f"{chosen.id} is not a puzzle of {variant}. Leave the game's name out.")
    variant = chosen.game.variant if chosen else variant or choose_game(screen, "solve that game's puzzles")
    if variant and themes:
        show_themes(screen, variant)
    elif variant:
        solve_puzzles(screen, variant, theme, chosen)
