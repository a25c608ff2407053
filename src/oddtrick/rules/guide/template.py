"""Fills in a guide's template, keeping the lines that are true under some house rules.

A line `% if jokers=1,2` opens a passage that holds for those values, and `% if jokers!=0` one that holds for
all others. `% elif` and `% else` may follow, `% end` closes it, and passages nest. `$name` is the value of
a house rule, or a figure.
"""

from collections.abc import Mapping
from string import Template
from typing import NamedTuple

from oddtrick.rules.house_rules import Rules
from oddtrick.rules.variant import Variant


class _Branch(NamedTuple):
    is_kept: bool
    any_was_kept: bool


def fill(template: str, variant: Variant, rules: Rules, figures: Mapping[str, object]) -> str:
    lines: list[str] = []
    branches: list[_Branch] = []
    for line in template.splitlines(keepends=True):
        match line.split():
            case ["%", "if", condition]:
                holds = _holds(condition, variant, rules)
                branches.append(_Branch(holds, holds))
            case ["%", "elif" | "else", *conditions]:
                is_settled = branches.pop().any_was_kept
                holds = all(_holds(condition, variant, rules) for condition in conditions)
                branches.append(_Branch(holds and not is_settled, holds or is_settled))
            case ["%", "end"]:
                branches.pop()
            case _ if all(branch.is_kept for branch in branches):
                lines.append(line)
    return Template("".join(lines)).substitute({**rules, **figures})


def _holds(condition: str, variant: Variant, rules: Rules) -> bool:
    name, _, values = condition.partition("=")
    rule = variant.house_rule(name.removesuffix("!"))
    return (rules[rule.name] in [rule.from_text(text) for text in values.split(",")]) != name.endswith("!")
