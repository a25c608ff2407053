"""Rewrites the tables in docs/house-rules.md from the declarations of the house rules.

It also writes each game's guide, as played with no house rule changed, to docs/guides/.

    .venvs/test/bin/python scripts/house_rules_page.py

The text before and after the two marks on that page is left as it is.
"""

from pathlib import Path

from oddtrick.rules import VARIANTS
from oddtrick.rules.guide import guide
from oddtrick.rules.house_rules import HouseRule
from oddtrick.rules.variant import Variant

PAGE = Path(__file__).parent.parent / "docs" / "house-rules.md"
GUIDES = PAGE.parent / "guides"
START = "<!-- Written by scripts/house_rules_page.py, from here to the next mark. -->"
END = "<!-- End of the written part. -->"


def row(rule: HouseRule) -> str:
    if isinstance(rule.values, range):
        values = f"{rule.values[0]} to {rule.values[-1]}"
    else:
        values = ", ".join(
            f"`{value}` ({rule.labels[value]})" if value in rule.labels else f"`{value}`"
            for value in rule.values
        )
    return f"| `{rule.name}` | {rule.title} | `{rule.default}` | {values} | {rule.help} |"


def section(variant: Variant) -> str:
    head = [
        f"## {variant.title}",
        "",
        "| Name | On screen | Default | Values | Effect |",
        "|---|---|---|---|---|",
    ]
    return "\n".join([*head, *map(row, variant.house_rules)])


def up_to_date(page: str) -> str:
    before, after = page[: page.index(START)], page[page.index(END) :]
    return "\n\n".join([before + START, *map(section, VARIANTS.values()), after])


if __name__ == "__main__":
    PAGE.write_text(up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
    for name in VARIANTS:
        (GUIDES / f"{name}.md").write_text(guide(name), encoding="utf-8", newline="\n")
