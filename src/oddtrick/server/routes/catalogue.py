"""Routes that list the games and give their rules."""

from functools import cache
from typing import TypedDict

from fastapi import Request
from markdown_it import MarkdownIt

from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.catalogue import Catalogue, catalogue, guide_markdown

router = JsonRouter()


class Guide(TypedDict):
    html: str


@router.get("/api/games")
async def games(request: Request) -> Catalogue:
    """All that a table can be set up with."""
    return catalogue(request.app.state.settings.base_url)


@router.get("/api/games/{name}/rules")
async def rules(name: str) -> Guide:
    """A game's rules for a beginner, as HTML."""
    return {"html": _guide_html(name)}


@cache
def _guide_html(name: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(guide_markdown(name))
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the security policy would block
    return str(markdown.renderer.render(tokens, markdown.options, {}))
