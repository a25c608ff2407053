"""Every refusal, whatever raised it, is `{"detail": "one readable string"}`."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from oddtrick.rules import OddtrickError
from oddtrick.server.answers import json_type
from oddtrick.services.errors import BusyError, StorageError
from oddtrick.tables.errors import ConflictError, DamagedError, NotFoundError, RequestError, TokenError


class Refusal(TypedDict):
    """Where `detail` ends with advice, `cause` is the rest. A `code` says more than the status does."""

    detail: str
    cause: NotRequired[str]
    code: NotRequired[Literal["damaged"]]


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": json_type(Refusal), "description": "Refused, with the reason."},
    500: {"model": json_type(Refusal), "description": "What is stored is damaged, or the server failed."},
    503: {"model": json_type(Refusal), "description": "The database did not answer."},
}

_STATUS = {TokenError: 401, NotFoundError: 404, ConflictError: 409, BusyError: 429, StorageError: 503}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_NOT_JSON = "The request's body must be a JSON object."
_KINDS = {
    "string_type": "text",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_parsing_size": "a smaller number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "list_type": "a list",
    "value_error": "a shorter list",  # `Body` has the only validator
    "dict_type": "an object",
    "model_attributes_type": "an object",
    "model_type": "an object",
}


def refusal(
    status: int, detail: str, headers: Mapping[str, str] | None = None, cause: str | None = None
) -> JSONResponse:
    answer: Refusal = {"detail": detail, "cause": cause} if cause and cause != detail else {"detail": detail}
    return JSONResponse(answer, status, headers or _HEADERS.get(status))


def refusal_for(error: OddtrickError) -> JSONResponse:
    if isinstance(error, DamagedError):
        damaged: Refusal = {"detail": str(error), "cause": error.cause, "code": "damaged"}
        return JSONResponse(damaged, 500)
    status = next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 422)
    headers = {"Retry-After": str(error.retry_after)} if isinstance(error, BusyError) else None
    return refusal(status, str(error), headers, error.cause if isinstance(error, RequestError) else None)


async def _refused(_request: Request, error: OddtrickError) -> JSONResponse:
    return refusal_for(error)


async def _malformed(_request: Request, error: RequestValidationError) -> JSONResponse:
    fault = error.errors()[0]
    part, *place = fault["loc"]
    if part == "path":  # only a number, such as a seat's or a round's, can fail to parse
        return refusal(404, f"There is no such {place[0]}. {place[0].capitalize()}s are numbered from 0.")
    if not place or fault["type"] == "json_invalid":
        return refusal(422, _NOT_JSON)
    name = [step for step in place if isinstance(step, str)][-1]
    field = f'Each entry of "{name}"' if isinstance(place[-1], int) else f'"{name}"'
    if fault["type"] == "missing":
        return refusal(422, f"{field} is missing.")
    if fault["type"] == "string_too_short":
        return refusal(422, f"{field} must not be empty.")
    if fault["type"] == "literal_error":
        return refusal(422, f"{field} must be {fault['ctx']['expected']}.")
    return refusal(422, f"{field} must be {_KINDS.get(fault['type'], 'valid text')}.")


async def _unrouted(request: Request, error: HTTPException) -> JSONResponse:
    if error.status_code == 400:  # FastAPI's answer to bad UTF-8, or to nesting too deep to read
        return refusal(422, _NOT_JSON)
    details = {404: "There is nothing at this address.", 405: f"This address does not take {request.method}."}
    return refusal(error.status_code, details.get(error.status_code, str(error.detail)), error.headers)


async def _failed(_request: Request, _error: Exception) -> JSONResponse:
    error = RequestError("Something went wrong in the server.", "Try again.")
    return refusal(500, str(error), cause=error.cause)


HANDLERS: dict[int | type[Exception], Any] = {
    OddtrickError: _refused,
    RequestValidationError: _malformed,
    HTTPException: _unrouted,
    Exception: _failed,
}
