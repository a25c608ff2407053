"""Reads a view's fields back from its `as_dict()`, so that one bot can play both here and over HTTP."""

from collections.abc import Mapping
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from oddtrick.rules.games import variant_named
from oddtrick.rules.moves import WRITTEN, Card, Suit
from oddtrick.rules.scoring import Outcome, ScoreSheet
from oddtrick.rules.tricks import Trick, trick_rules


def read_fields(written: Mapping[str, Any]) -> dict[str, Any]:
    """Enough of a view's fields to sample from. The sheet stops before the view's own hand."""
    variant, number = variant_named(written["game"]), written["hand_number"]
    first_dealer = variant.check_seat("The dealer", (written["dealer"] - number) % variant.seats)
    sheet = ScoreSheet(variant, variant.rules(written["rules"]), first_dealer)
    for row in written["sheet"][:number]:
        sheet = sheet.after(_read(Outcome, row["outcome"]))
    moves = (WRITTEN.get(move, move) for move in written["moves"])
    return {name: written[name] for name in ("seat", "hand_number", "dealer", "phase", "turn")} | {
        "sheet": sheet,
        "finished_hands": (),
        "trick_rules": trick_rules(_read(Suit, written["trump"]), low=bool(written["low"])),
        "tricks": tuple(written["tricks"]),
        "hand_sizes": tuple(written["hand_sizes"]),
        "hand": _read(tuple[Card, ...], written["hand"]),
        "trick": _read(tuple[Card, ...], written["trick"]),
        "past_tricks": _read(tuple[Trick, ...], written["past_tricks"]),
        "history": tuple(zip(written["movers"], moves, strict=True)),
        "details": _read(get_type_hints(variant.details)["return"], written["details"]),
    }


def _read(kind: Any, value: Any) -> Any:
    """A JSON value as the type that it was written from."""
    if value is None:
        return None
    if isinstance(kind, UnionType):  # always `something | None`
        return _read(get_args(kind)[0], value)
    if get_origin(kind) is tuple:
        return tuple(_read(get_args(kind)[0], item) for item in value)
    if issubclass(kind, tuple):
        fields = get_type_hints(kind)
        return kind(*(_read(field, value[name]) for name, field in fields.items()))
    return kind(value)
