"""Routes that list the games and give their rules."""

from typing import Annotated, TypedDict

from fastapi import Query, Request

from oddtrick.guide_html import guide_html
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.catalogue import Catalogue, catalogue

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
    return {"html": guide_html(name, rule or ())}
