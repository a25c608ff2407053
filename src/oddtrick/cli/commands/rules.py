"""`oddtrick rules` prints a game's guide and house rules."""

from oddtrick.cli.commands import AsciiOption, GameArgument, RuleOption, read_rules
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.rules import variant_named


def rules(game: GameArgument = None, ascii_only: AsciiOption = False, rule: RuleOption = None) -> None:
    """Learn a game, and see its house rules.

    With no game named, lists the games. With --rule, the guide describes the game as played that way.
    """
    from oddtrick.cli.terminal.rulebook import show_games, show_rules
    from oddtrick.cli.terminal.screen import Screen

    screen = Screen()
    if game is None:
        show_games(screen)
        screen.say_unwrapped(f"\nTo learn one: {oddtrick_command('rules', 'whist')}")
    else:
        variant = variant_named(game)
        show_rules(screen, variant, variant.rules(read_rules(variant, rule)) if rule else None)
