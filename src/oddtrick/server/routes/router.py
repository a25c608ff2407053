"""A router whose routes return a service's answer as it is."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_type_hints, is_typeddict

from fastapi import APIRouter, Response

from oddtrick.server.answers import json_type, to_json
from oddtrick.services.download import Download


class JsonRouter(APIRouter):
    """A route's return type goes into the schema. Its answer skips pydantic, which is too slow for a move."""

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        kind = get_type_hints(endpoint)["return"]
        if not is_typeddict(kind):
            return super().add_api_route(path, endpoint, **options)

        @wraps(endpoint)
        async def respond(**arguments: Any) -> Response:
            content = to_json(await endpoint(**arguments))
            return Response(content, options["status_code"] or 200, media_type="application/json")

        return super().add_api_route(path, respond, **options | {"response_model": json_type(kind)})


def attachment(download: Download) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{download.filename}"'}
    return Response(download.content, media_type=download.media_type, headers=headers)
