"""Prints the list of games, and a game's guide and house rules."""

from rich.padding import Padding
from rich.text import Text

from oddtrick.cli.terminal.screen import Screen
from oddtrick.rules import VARIANTS
from oddtrick.rules.guide import guide
from oddtrick.rules.house_rules import HouseRule, Rules
from oddtrick.rules.variant import Variant


def show_rules(screen: Screen, variant: Variant, in_force: Rules | None = None) -> None:
    """Prints the guide, then every house rule; or, during a game, only those that were changed."""
    from rich.markdown import Markdown  # slow to import, and a game seldom needs it

    screen.say(Markdown(guide(variant.name)))
    rules = variant.house_rules if in_force is None else changed_rules(variant, in_force)
    if not rules:
        return
    screen.say()
    screen.say("House rules" if in_force is None else "House rules in this game", "markdown.h2")
    if in_force is None:
        screen.say("\nChoose any of these with --rule name=value when you start a game.")
    for rule in rules:
        values = (
            f": {rule.choices} (default {rule.default})" if in_force is None else f"={in_force[rule.name]}"
        )
        screen.say()
        screen.say(Text.assemble((rule.name, "bold"), values))
        screen.say(Padding(Text(rule.help), (0, 0, 0, 4)))


def changed_rules(variant: Variant, in_force: Rules) -> list[HouseRule]:
    return [rule for rule in variant.house_rules if in_force[rule.name] != rule.default]


def show_games(screen: Screen) -> None:
    for number, variant in enumerate(VARIANTS.values(), 1):
        title = Text.assemble((variant.title, "bold"), f", {variant.seats} players\n{variant.summary}")
        screen.row(f"{number} {variant.name}", title)
