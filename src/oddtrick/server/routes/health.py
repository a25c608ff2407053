"""The route that tells a monitor whether this server can do its work."""

from typing import TypedDict

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from oddtrick.server.answers import json_type
from oddtrick.server.routes.dependencies import Services
from oddtrick.services.errors import StorageError

router = APIRouter()


class Health(TypedDict):
    service: str
    version: str
    base_url: str | None


@router.get("/healthz", response_model=json_type(Health))
async def health(request: Request, services: Services) -> JSONResponse:
    """200 while the database can be read and written."""
    base_url = request.app.state.settings.base_url
    answer: Health = {"service": "oddtrick", "version": request.app.version, "base_url": base_url}
    try:
        await services.table_store.check()
    except StorageError as error:
        # It still says what it is, or a second `oddtrick` would take it for another program.
        return JSONResponse({"detail": str(error), "cause": error.cause, **answer}, 503, {"Retry-After": "1"})
    return JSONResponse(answer)
