"""Writes the services' typed answers as JSON, and describes that JSON for the OpenAPI schema."""

import operator
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from types import UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import orjson
from pydantic import Field, create_model

from oddtrick.rules import VARIANTS, Move
from oddtrick.rules.scoring import Row
from oddtrick.rules.tricks import Trick
from oddtrick.rules.view import Details

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_json(answer: object) -> bytes:
    """A named tuple is written as an object, and a move as its text."""
    try:
        return orjson.dumps(answer, _as_object)
    except orjson.JSONEncodeError:
        return orjson.dumps(_without_surrogates(answer), _as_object)


def _without_surrogates(value: Any) -> Any:
    """An answer that repeats what was sent may hold half a character, which UTF-8 cannot."""
    if isinstance(value, str):
        return _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {key: _without_surrogates(each) for key, each in value.items()}
    return list(map(_without_surrogates, value)) if isinstance(value, list) else value


def _as_object(value: Any) -> object:
    if type(value) in (Row, Trick):
        return _written_once(value)
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else dict(value)


@lru_cache(maxsize=32_768)
def _written_once(value: Row | Trick) -> orjson.Fragment:
    """Past hands and tricks are the same for every seat, move after move."""
    return orjson.Fragment(to_json(value._asdict()))


def json_type(kind: Any) -> Any:
    """Returns the type that pydantic should describe for what `to_json` makes of this one."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == Details:
        return _any_of([get_type_hints(variant.details)["return"] for variant in VARIANTS.values()])
    if origin in (Union, UnionType):
        return _any_of(arguments)
    if origin in (list, tuple, Sequence):
        return list.__class_getitem__(json_type(arguments[0]))
    if origin in (dict, Mapping):
        return dict.__class_getitem__((str, json_type(arguments[1])))
    if is_typeddict(kind) or hasattr(kind, "_fields"):
        return _model(kind)
    return str if origin is not Literal and issubclass(kind, Move) else kind


def _any_of(kinds: Sequence[Any]) -> Any:
    return reduce(operator.or_, map(json_type, kinds))


@cache
def _model(kind: type) -> Any:
    fields: dict[str, Any] = {
        name: (json_type(get_args(hint)[0]), Field(default_factory=list))
        if get_origin(hint) is NotRequired
        else (json_type(hint), ...)
        for name, hint in get_type_hints(kind, include_extras=True).items()
    }
    doc = kind.__doc__ or ""
    is_made_up = doc.startswith(f"{kind.__name__}(")  # by `NamedTuple`, for a class that has none
    return create_model(kind.__name__, __doc__=None if is_made_up else doc, **fields)
