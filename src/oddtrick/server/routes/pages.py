"""The built web client."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parents[1] / "static"

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
for _suffix, _kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_kind, _suffix)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
@router.api_route("/r/{review_id}/{hand}", methods=["GET", "HEAD"])
@router.api_route("/p/{pad_id}", methods=["GET", "HEAD"])
@router.api_route("/w/{pad_id}", methods=["GET", "HEAD"])
@router.api_route("/games", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    return await _file(request, STATIC, "index.html", "no-cache")


@router.api_route("/assets/{path:path}", methods=["GET", "HEAD"])
async def asset(request: Request, path: str) -> Response:
    return await _file(request, STATIC / "assets", path, "public, max-age=31536000, immutable")


@router.api_route("/{name}", methods=["GET", "HEAD"])
async def top_level_file(request: Request, name: str) -> Response:
    return await _file(request, STATIC, name, "no-cache")


async def _file(request: Request, folder: Path, path: str, caching: str) -> Response:
    response = await StaticFiles(directory=folder, check_dir=False).get_response(path, request.scope)
    response.headers["Cache-Control"] = caching
    return response
