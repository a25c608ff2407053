"""The route that tells a monitor whether this server can do its work."""

from typing import TypedDict

from fastapi import Request

from oddtrick.server.routes.dependencies import Services
from oddtrick.server.routes.router import JsonRouter

router = JsonRouter()


class Health(TypedDict):
    service: str
    version: str
    base_url: str | None


@router.get("/healthz")
async def health(request: Request, services: Services) -> Health:
    """200 while the database answers."""
    await services.table_store.check()
    base_url = request.app.state.settings.base_url
    return {"service": "oddtrick", "version": request.app.version, "base_url": base_url}
