"""Writes an answer or a refusal as the JSON that the page's transport reads."""

import json
import logging
from collections.abc import Mapping

from oddtrick.rules import OddtrickError
from oddtrick.services.errors import BusyError, NoAnswerError, StorageError
from oddtrick.tables.errors import DamagedError, NotFoundError, RequestError, TokenError

log = logging.getLogger(__name__)

_KINDS = {
    TokenError: "wrong-token",
    NotFoundError: "not-found",
    DamagedError: "damaged",
    BusyError: "unavailable",
    StorageError: "unavailable",
    OddtrickError: "rejected",
}
"""These are the client's `FailureKind`s. The first that fits is used."""


def answer_json(answer: object) -> str:
    return json.dumps({"answer": _plain(answer)})


def refusal_json(error: Exception) -> str:
    kind = next((name for cls, name in _KINDS.items() if isinstance(error, cls)), "other")
    said = _for_this_device(error)
    cause = said.cause if isinstance(said, RequestError) else str(said)
    return json.dumps({"refusal": {"kind": kind, "message": str(said), "cause": cause}})


def _for_this_device(error: Exception) -> OddtrickError:
    """Replaces the sentences that speak of a server, and those that were not written for a player."""
    if isinstance(error, DamagedError):
        return RequestError(error.cause, "If you saved a copy of your games, forget this and bring that in.")
    if isinstance(error, NoAnswerError):
        return RequestError("This device is taking a long time to answer.", "Try again in a moment.")
    if isinstance(error, OddtrickError):
        return error
    log.error(
        "A request failed with %s.", type(error).__name__
    )  # only its type, since its text may name cards
    return RequestError("Something went wrong in Oddtrick.", "Reload the page, and try again.")


def _plain(value: object) -> object:
    """Makes each named tuple an object, as a server does. `json` writes a list, and has no hook for it."""
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
