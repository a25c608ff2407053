"""`oddtrick rules` prints a game's guide and house rules."""

from oddtrick.cli.commands import AsciiOption, GameArgument
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.rules import variant_named


def rules(game: GameArgument = None, ascii_only: AsciiOption = False) -> None:
    """Learn a game, and see its house rules.

    With no game named, lists the games.
    """
    from oddtrick.cli.terminal.rulebook import show_games, show_rules
    from oddtrick.cli.terminal.screen import Screen

    screen = Screen()
    if game is None:
        show_games(screen)
        screen.say_unwrapped(f"\nTo learn one: {oddtrick_command('rules', 'whist')}")
    else:
        show_rules(screen, variant_named(game))
