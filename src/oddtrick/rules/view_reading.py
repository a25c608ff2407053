"""Reading a view back from its `as_dict()`, so that one bot can play both here and over HTTP."""

import random
from collections.abc import Mapping
from functools import reduce
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from oddtrick.rules.errors import SetupError
from oddtrick.rules.game import Game, new_game
from oddtrick.rules.games import variant_named
from oddtrick.rules.moves import WRITTEN, Card, Suit
from oddtrick.rules.scoring import Outcome, ScoreSheet
from oddtrick.rules.tricks import Trick, trick_rules
from oddtrick.rules.view import View

_NOT_A_VIEW = 'That is not a view as as_dict() writes it. From a table\'s state, pass state["view"].'


def read_view(written: Mapping[str, Any]) -> View:
    """The rules replay a game that fits, so the result is a true view or none at all."""
    try:
        view = _game_that_fits(written).view(written["seat"])
        fits = all(written[key] == value for key, value in view.as_dict().items())
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise SetupError(_NOT_A_VIEW) from error
    if not fits:
        raise SetupError(_NOT_A_VIEW)
    return view


def _game_that_fits(written: Mapping[str, Any]) -> Game:
    variant, number = variant_named(written["game"]), written["hand_number"]
    sheet = new_game(variant.name, (written["dealer"] - number) % variant.seats, **written["rules"]).sheet
    for row in written["sheet"][:number]:
        sheet = sheet.after(_read(Outcome, row["outcome"]))
    if written["turn"] is not None:
        return _draft(written, sheet).sample(random.Random(0))
    if written["deal"] is None:
        return Game(sheet)
    piles: dict[str, Any] = {name: pile for name, pile in written["deal"].items() if pile}
    return reduce(Game.after, written["moves"], Game(sheet).deal(**piles))


def _draft(written: Mapping[str, Any], sheet: ScoreSheet) -> View:
    """Enough of the view to sample from."""
    moves = (WRITTEN.get(move, move) for move in written["moves"])
    return View(
        seat=written["seat"],
        sheet=sheet,
        finished_hands=(),
        hand_number=written["hand_number"],
        dealer=written["dealer"],
        phase=written["phase"],
        turn=written["turn"],
        trick_rules=trick_rules(_read(Suit, written["trump"]), low=written["low"]),
        tricks=tuple(written["tricks"]),
        hand_sizes=tuple(written["hand_sizes"]),
        hand=_read(tuple[Card, ...], written["hand"]),
        trick=_read(tuple[Card, ...], written["trick"]),
        past_tricks=_read(tuple[Trick, ...], written["past_tricks"]),
        history=tuple(zip(written["movers"], moves, strict=True)),
        details=_read(get_type_hints(sheet.variant.details)["return"], written["details"]),
    )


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
