"""Parses the JSON of a record within limits, and explains the usual slips in it."""

import json
import re
from typing import Any

from oddtrick.rules.errors import RecordError
from oddtrick.rules.wording import quote

LARGEST_RECORD = 10_000_000
"""The most bytes that a record may have."""
_DEEPEST_NESTING = 20
_SLIPS = {
    ("//", "/*", "#"): "JSON allows no comments, so take this one out",
    ("```",): "the ``` lines are not part of the record, so take them out",
    ("'", "“", "‘"): 'JSON needs straight double quotes (")',
}
_CUT_ENDINGS = {word[:length] for word in ("true", "false", "null") for length in range(len(word))}
_CUT_ESCAPE = re.compile(r"\\?u[0-9a-fA-F]{0,4}")
_CUT_STRING = re.compile(r'"(?:[^"\\\n]|\\.?)*+')
_LAST_COMMA = re.compile(r",\s*[\]}]")


def parse_json(text: str | bytes) -> object:
    """The JSON in a record, or a `RecordError` that says where and why not."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quote(text)}.")
    data = text[: LARGEST_RECORD + 1].encode(errors="surrogatepass") if isinstance(text, str) else text
    check_size(data)
    too_deep = RecordError("The record is nested too deeply to be a game.")
    try:
        record = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError as error:
        raise not_text(error) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("The record is empty.") from None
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
    if rest in _CUT_ENDINGS or _CUT_ESCAPE.fullmatch(rest) or _CUT_STRING.fullmatch(error.doc, error.pos):
        return "the record is cut off"
    after_comma = rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")
    if after_comma or _LAST_COMMA.match(rest):  # Python 3.13 points at the comma, not at the bracket
        return "JSON allows no comma before a closing bracket, so take it out"
    for openings, advice in _SLIPS.items():
        if rest.startswith(openings):
            return advice
    return f"this is not JSON ({error.msg.removesuffix(' at')})"


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_RECORD:
        raise RecordError("The record is over 10 MB, which is too large to be a game.")


def not_text(error: UnicodeDecodeError) -> RecordError:
    why = "the record is cut off" if error.end >= len(error.object) else "this is not UTF-8 or UTF-16 text"
    return RecordError(f"byte {error.start + 1}: {why}.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for key, value in pairs:
        if key in entry and entry[key] != value:
            raise RecordError(f"{quote(key)} is given twice, with different values.")
        entry[key] = value
    return entry
