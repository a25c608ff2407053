"""One module a command. `--help` loads them all, so each imports what is slow inside its function."""

from typing import Annotated

import typer

from oddtrick.rules import VARIANTS
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote

GameArgument = Annotated[str | None, typer.Argument(metavar="GAME", help=f"{listed(VARIANTS)}.")]
AsciiOption = Annotated[bool, typer.Option("--ascii", help="Write S H D C in place of the suit signs.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A house rule; repeat for more. The rules command lists them."),
]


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
