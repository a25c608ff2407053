"""Routes about the server itself: its games, their rules, and its health."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from markdown_it import MarkdownIt

from oddtrick.bots import available_levels
from oddtrick.coach.glossary import TERMS
from oddtrick.rules import VARIANTS
from oddtrick.rules.guide import guide
from oddtrick.rules.house_rules import HouseRule
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote
from oddtrick.tables.errors import NotFoundError

router = APIRouter()

PRESETS = {
    "bid": [
        {
            "name": "Club rules",
            "help": "The lowest bid is 4, low beats high, and the kitty is shown in trump contracts.",
            "rules": {"min_bid": 4, "low_beats_high": True, "show_kitty": "trump"},
        }
    ],
}


@router.get("/healthz")
async def health(request: Request) -> dict[str, Any]:
    """200 while the database answers."""
    await request.app.state.room.check()
    base_url = request.app.state.settings.base_url
    return {"service": "oddtrick", "version": request.app.version, "base_url": base_url}


@router.get("/api/games")
async def games(request: Request) -> dict[str, Any]:
    """All that a table can be set up with."""
    return {
        "games": [_game(variant) for variant in VARIANTS.values()],
        "levels": list(available_levels()),
        "default_level": available_levels()[-1],
        "base_url": request.app.state.settings.base_url,
        "terms": TERMS,
    }


@router.get("/api/games/{name}/rules")
def rules(name: str) -> dict[str, str]:
    """A game's rules for a beginner, as HTML."""
    if name not in VARIANTS:
        raise NotFoundError(f"There is no game {quote(name)}. Choose {listed(VARIANTS)}.")
    return {"html": _guide_html(name)}


def _game(variant: Variant) -> dict[str, Any]:
    facts = ("name", "title", "summary", "seats", "sides", "trick_word")
    return {fact: getattr(variant, fact) for fact in facts} | {
        "house_rules": [_house_rule(rule) for rule in variant.house_rules],
        "presets": PRESETS.get(variant.name, []),
    }


def _house_rule(rule: HouseRule) -> dict[str, Any]:
    facts = {"name": rule.name, "default": rule.default, "help": rule.help}
    if isinstance(rule.values, range):
        return facts | {"values": None, "min": rule.values[0], "max": rule.values[-1]}
    return facts | {"values": list(rule.values), "min": None, "max": None}


@cache
def _guide_html(name: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(guide(name))
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the security policy would block
    return str(markdown.renderer.render(tokens, markdown.options, {}))
