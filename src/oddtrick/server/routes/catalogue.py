"""Routes that list the games and give their rules."""

from functools import lru_cache
from typing import Annotated, TypedDict

from fastapi import Query, Request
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
async def rules(name: str, rule: Annotated[list[str] | None, Query()] = None) -> Guide:
    """A game's rules for a beginner, as HTML. Each `rule` is a house rule, written as `name=value`."""
    return {"html": _as_html(guide_markdown(name, rule or ()))}


@lru_cache(maxsize=64)
def _as_html(page: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(page)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the security policy would block
    return str(markdown.renderer.render(tokens, markdown.options, {}))
