"""Each module declares one command. `--help` loads them all, so slow imports go inside the functions."""

from typing import Annotated

import typer

from oddtrick.cli.terminal.streams import use_ascii
from oddtrick.rules import VARIANTS
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote


def apply_ascii(is_wanted: bool) -> None:
    """Acts on `--ascii` as it is parsed, so that a command has only to declare the option."""
    if is_wanted:
        use_ascii()


GameArgument = Annotated[str | None, typer.Argument(metavar="GAME", help=f"{listed(VARIANTS)}.")]
RecordArgument = Annotated[str, typer.Argument(metavar="FILE", help="A record, as play --save writes it.")]
AsciiOption = Annotated[
    bool, typer.Option("--ascii", callback=apply_ascii, help="Write S H D C in place of the suit signs.")
]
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
