"""The built web client."""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from oddtrick.rules import OddtrickError
from oddtrick.server.link_preview import (
    ANY_EVENT,
    ANY_PAD,
    ANY_REVIEW,
    ANY_SENT_HAND,
    ANY_TABLE,
    DAILY_DEAL,
    LinkPreview,
    sent_hand_preview,
    table_preview,
)
from oddtrick.server.routes.dependencies import Services

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parents[1] / "static"
READ = ["GET", "HEAD"]
PREVIEW_WAIT = 1.0
"""Seconds for which a table's page waits for the table, to describe it."""

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
for _suffix, _kind in _TYPES.items():
    mimetypes.add_type(_kind, _suffix)


class _OutsideApi(PathConvertor):
    """Matches any path but the API's, whose unknown paths and wrong methods keep their own refusals."""

    regex = "(?!api/).*"


register_url_convertor("outside_api", _OutsideApi())


@router.api_route("/", methods=READ)
@router.api_route("/p/{pad_id}", methods=READ)
@router.api_route("/games", methods=READ)
@router.api_route("/events", methods=READ)
@router.api_route("/events/{part:path}", methods=READ)
@router.api_route("/learn", methods=READ)
@router.api_route("/learn/{part:path}", methods=READ)
async def page(request: Request) -> Response:
    return await _file(request, STATIC, "index.html", "no-cache")


@router.api_route("/t/{table_id}", methods=READ)
async def table_page(request: Request, services: Services, table_id: str) -> Response:
    preview = ANY_TABLE
    # The page itself says what is wrong with a table, and tries again.
    with suppress(OddtrickError, TimeoutError):
        preview = table_preview(await asyncio.wait_for(services.play.table(table_id), PREVIEW_WAIT))
    return _shared_page(request, preview)


@router.api_route("/r/{review_id}", methods=READ)
@router.api_route("/r/{review_id}/{hand}", methods=READ)
async def review_page(request: Request) -> Response:
    return _shared_page(request, ANY_REVIEW)


@router.api_route("/daily", methods=READ)
async def daily_page(request: Request) -> Response:
    return _shared_page(request, DAILY_DEAL)


@router.api_route("/d/{code}", methods=READ)
async def sent_hand_page(request: Request, services: Services, code: str) -> Response:
    preview = ANY_SENT_HAND
    with suppress(OddtrickError):  # the page itself says what is wrong with a link
        preview = sent_hand_preview(services.daily.invitation(code))
    return _shared_page(request, preview)


@router.api_route("/w/{pad_id}", methods=READ)
async def watched_pad_page(request: Request) -> Response:
    return _shared_page(request, ANY_PAD)


@router.api_route("/e/{part:path}", methods=READ)
async def event_page(request: Request) -> Response:
    return _shared_page(request, ANY_EVENT)


@router.api_route("/assets/{path:path}", methods=READ)
async def asset(request: Request, path: str) -> Response:
    return await _file(request, STATIC / "assets", path, "public, max-age=31536000, immutable")


@router.api_route("/{path:outside_api}", methods=READ)
async def other_address(request: Request, path: str) -> Response:
    """Gives a top-level file. A person who has mistyped gets the client, which leads them on."""
    try:
        return await _file(request, STATIC, path, "no-cache")
    except HTTPException:
        if "text/html" not in request.headers.get("accept", ""):
            raise
        return HTMLResponse(_index(), 404)


def _shared_page(request: Request, preview: LinkPreview) -> Response:
    base_url = request.app.state.settings.base_url or str(request.base_url).rstrip("/")
    return HTMLResponse(preview.added_to(_index(), base_url), headers={"Cache-Control": "no-cache"})


def _index() -> str:
    return (STATIC / "index.html").read_text(encoding="utf-8")


async def _file(request: Request, folder: Path, path: str, caching: str) -> Response:
    response = await StaticFiles(directory=folder, check_dir=False).get_response(path, request.scope)
    response.headers["Cache-Control"] = caching
    return response
