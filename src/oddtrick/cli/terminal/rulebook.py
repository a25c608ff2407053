"""A game's guide and house rules, laid out for the terminal."""

from rich.markdown import Markdown
from rich.padding import Padding
from rich.text import Text

from oddtrick.cli.terminal.screen import Screen
from oddtrick.rules import VARIANTS
from oddtrick.rules.guide import guide
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.variant import Variant


def show_rules(screen: Screen, variant: Variant, in_force: Rules | None = None) -> None:
    """The guide, then every house rule; or, during a game, those that make it differ from the guide."""
    screen.say(Markdown(guide(variant.name)))
    rules = [rule for rule in variant.house_rules if in_force is None or in_force[rule.name] != rule.default]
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


def show_games(screen: Screen) -> None:
    for number, variant in enumerate(VARIANTS.values(), 1):
        title = Text.assemble((variant.title, "bold"), f", {variant.seats} players\n{variant.summary}")
        screen.row(f"{number} {variant.name}", title)
