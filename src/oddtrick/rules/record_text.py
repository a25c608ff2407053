"""From a file as people save it to plain JSON values, within limits."""

import json
import re
from typing import Any

from oddtrick.rules.errors import RecordError
from oddtrick.rules.wording import quote

LARGEST_RECORD = 10_000_000
"""In bytes."""
_DEEPEST_NESTING = 20
_SLIPS = {
    ("//", "/*", "#"): "JSON allows no comments, so take this one out",
    ("```",): "the ``` lines are not part of the record, so take them out",
    ("'", "“", "‘"): 'JSON needs straight double quotes (")',
}
_CUT_ENDINGS = {word[:length] for word in ("true", "false", "null") for length in range(len(word))}
_CUT_ESCAPE = re.compile(r"\\?u[0-9a-fA-F]{0,4}")


def parse_json(text: str | bytes) -> object:
    """The JSON in a record, or a `RecordError` that says where and why not."""
    text = decode(text)
    if not text.strip():
        raise RecordError("The record is empty.")
    too_deep = RecordError("The record is nested too deeply to be a game.")
    try:
        record = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise RecordError(f"line {error.lineno}, column {error.colno}: {_fault(error)}.") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("The record has a number that is too long.") from None
    level = [record]
    for _ in range(_DEEPEST_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if level:
        raise too_deep
    return record


def _fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].rstrip("\0").strip()  # a power cut can leave a file padded with zeros
    if error.msg.startswith("Unterminated") or rest in _CUT_ENDINGS or _CUT_ESCAPE.fullmatch(rest):
        return "the record is cut off"
    after_comma = rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")
    if after_comma or "trailing comma" in error.msg:
        return "JSON allows no comma before a closing bracket, so take it out"
    for openings, advice in _SLIPS.items():
        if rest.startswith(openings):
            return advice
    return f"this is not JSON ({error.msg.removesuffix(' at')})"


def decode(text: str | bytes) -> str:
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quote(text)}.")
    size = (
        len(text)
        if isinstance(text, bytes) or len(text) > LARGEST_RECORD
        else len(text.encode(errors="replace"))
    )
    if size > LARGEST_RECORD:
        raise RecordError("The record is over 10 MB, which is too large to be a game.")
    if isinstance(text, bytes):
        try:
            text = text.decode(json.detect_encoding(text))
        except UnicodeDecodeError as error:
            why = (
                "the record is cut off"
                if error.end >= len(error.object)
                else "this is not UTF-8 or UTF-16 text"
            )
            raise RecordError(f"byte {error.start + 1}: {why}.") from None
    return text.removeprefix("\ufeff")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for key, value in pairs:
        if key in entry and entry[key] != value:
            raise RecordError(f"{quote(key)} is given twice, with different values.")
        entry[key] = value
    return entry
