"""The rules of each game as a beginner reads them: one Markdown template a game, named for it."""

from collections.abc import Callable, Mapping
from importlib.resources import files

from oddtrick.rules.errors import SetupError
from oddtrick.rules.games import VARIANTS
from oddtrick.rules.guide import bid
from oddtrick.rules.guide.template import fill
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.wording import counted

FIGURES: dict[str, Callable[[Rules], Mapping[str, object]]] = {"bid": bid.figures}
"""What a game's template needs to have worked out, besides the values of its house rules."""


def guide(name: str, chosen: Mapping[str, object] | None = None) -> str:
    """The whole page for one game, as it is played with the `chosen` house rules."""
    if name not in VARIANTS:
        raise SetupError(f"There is no guide to {name!r}. Choose from {', '.join(sorted(VARIANTS))}.")
    variant = VARIANTS[name]
    rules = variant.rules(chosen or {})
    figures: dict[str, object] = {
        "points": counted(rules["target"], "point"),
        "length": counted(rules["hands"] or 0, "hand"),
        **(FIGURES[name](rules) if name in FIGURES else {}),
    }
    return fill(files(__name__).joinpath(f"{name}.md").read_text(encoding="utf-8"), variant, rules, figures)
