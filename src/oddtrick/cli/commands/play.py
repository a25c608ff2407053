"""`oddtrick play`."""

from pathlib import Path
from typing import Annotated

import typer

from oddtrick.bots import LEVELS, bot
from oddtrick.cli.commands import AsciiOption, GameArgument
from oddtrick.cli.streams import use_ascii
from oddtrick.rules import Game, OddtrickError, SetupError, load, new_game, save, variant_named
from oddtrick.rules.errors import listed, quote
from oddtrick.rules.variant import Variant


def play(
    game: GameArgument = None,
    bots: Annotated[str, typer.Option(metavar="LEVEL", help=f"{listed(LEVELS)}.")] = "medium",
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE", help="A house rule; repeat for more. The rules command lists them."
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fix the dealer, the deals and the bots.")
    ] = None,
    save_to: Annotated[
        str | None, typer.Option("--save", metavar="FILE", help="Keep the game's record in this file.")
    ] = None,
    resume: Annotated[str | None, typer.Option(metavar="FILE", help="Carry on with a saved game.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Seat bots only, and wait for no key.")] = False,
    ascii_only: AsciiOption = False,
) -> None:
    """Play against bots in the terminal.

    With no game named, asks which. Ctrl-C saves the game and says how to resume it.
    """
    from oddtrick.cli.menu import choose_game
    from oddtrick.cli.saving import cannot_save
    from oddtrick.cli.screen import Screen
    from oddtrick.cli.sitting import Settings, Sitting

    if ascii_only:
        use_ascii()
    if resume is not None and rule:
        raise typer.BadParameter("a saved game keeps its own house rules.", param_hint="--rule")
    bot(bots)  # refuses an unknown level before any question is asked
    settings = Settings(bots.strip().lower(), seed, watch)
    screen = Screen(paced=not watch)
    variant = None if game is None else variant_named(game)
    path = None
    if resume is not None:
        path = Path(resume)
        start = saved_game(path, variant)
    elif variant := variant or choose_game(screen):
        dealer = settings.chance("dealer").randrange(variant.seats)
        start = new_game(variant.name, dealer, **read_rules(variant, rule or []))
    else:
        return
    if save_to is not None:
        path = Path(save_to)
        # A place that will not take the record is better found now than after an evening's play.
        try:
            save(start, path)
        except OSError as error:
            raise OddtrickError(cannot_save(path, error)) from None
    Sitting(screen, start, settings, path).run()


def saved_game(path: Path, expected: Variant | None) -> Game:
    game = load(path)
    if expected not in (None, game.variant):
        raise SetupError(f"{path} is a game of {game.variant}, not {expected}. Leave the game's name out.")
    return game


def read_rules(variant: Variant, settings: list[str]) -> dict[str, object]:
    chosen: dict[str, object] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise typer.BadParameter(
                f"write name=value, such as target=10, not {quote(setting)}.", param_hint="--rule"
            )
        rule = variant.house_rule(name.strip().lower().replace("-", "_"))
        chosen[rule.name] = rule.from_text(text)
    return chosen
