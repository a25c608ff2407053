"""Records: a game as its deals and moves. Reading one replays it, so every move is checked."""

import difflib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from oddtrick.rules.errors import IllegalMoveError, OddtrickError, RecordError
from oddtrick.rules.game import Game, new_game
from oddtrick.rules.games import variant_named
from oddtrick.rules.hand import Hand
from oddtrick.rules.record_text import parse_json
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import quote

FORMAT = 1


def to_record(game: Game) -> dict[str, Any]:
    """The record as a dict. Every house rule is spelled out, so a later default cannot change the game."""
    if not isinstance(game, Game):
        raise RecordError(f"Only a whole game can be recorded, not {quote(game)}.")
    hands = (*game.finished_hands, *filter(None, [game.in_play]))
    return {
        "format": FORMAT,
        "game": game.name,
        "rules": dict(game.rules),
        **({} if hands else {"dealer": game.dealer}),
        "hands": [hand_record(hand, game.variant) for hand in hands],
    }


def dumps(game: Game) -> str:
    """The record as JSON, one line a hand."""
    record = to_record(game)
    hands = ",".join(f"\n  {json.dumps(hand)}" for hand in record.pop("hands"))
    return f'{json.dumps(record)[:-1]},\n "hands": [{hands}]}}\n'


def loads(text: str | bytes) -> Game:
    """The game in a record. Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    return from_record(parse_json(text))


def from_record(record: object) -> Game:
    """The game in a record that is already a dict."""
    return replay_hands(*begin_record(record))


def begin_record(record: object) -> tuple[Game, list[dict[str, Any]]]:
    """A record's game before its first deal, and its hands for `replay_hands`."""
    if not isinstance(record, dict) or "format" not in record:
        raise RecordError('This is not an Oddtrick record: it should be an object with "format": 1.')
    _check_format(record["format"])
    _check_keys(record, ("format", "game", "rules", "dealer", "hands"))
    hands = _field(record, "hands", list, [])
    for number, hand in enumerate(hands, 1):
        if not isinstance(hand, dict):
            raise RecordError(f"hand {number}: it should be an object, not {quote(hand)}.")
    dealer = record.get("dealer", hands[0].get("dealer") if hands else None)
    if dealer is None:
        raise RecordError("The record does not say who dealt first.")
    with _at(None):
        variant = variant_named(_field(record, "game", str))
        game = new_game(variant.name, dealer, **variant.rules(_field(record, "rules", dict, {})))
    return game, hands


def replay_hands(game: Game, hands: Sequence[dict[str, Any]]) -> Game:
    """The game after the next hands of its record."""
    for hand in hands:
        game = _replay(game, hand, game.latest_hand.number + 2 if game.latest_hand else 1)
    return game


def hand_record(hand: Hand, variant: Variant) -> dict[str, Any]:
    return {"dealer": hand.dealer, "deal": variant.write_deal(hand.deal), "moves": list(map(str, hand.moves))}


def _replay(game: Game, hand: dict[str, Any], number: int) -> Game:
    if game.in_play:
        raise RecordError(f"hand {number - 1}: it is unfinished, but only the last hand may be.")
    with _at(f"hand {number}"):
        _check_keys(hand, ("dealer", "deal", "moves"))
        due = game.sheet.next_dealer
        if (dealer := _field(hand, "dealer", int, due)) != due:
            raise RecordError(f"It is seat {due}'s turn to deal, not seat {quote(dealer)}'s.")
        deal, moves = _field(hand, "deal", dict), _field(hand, "moves", list, [])
        if unknown := deal.keys() - {"hands", game.variant.extra_pile}:
            raise RecordError(f"A deal of {game.variant.title} has no {quote(min(unknown))}.")
        game = game.deal(**deal | {"hands": _field(deal, "hands", list)})
    for count, move in enumerate(moves, 1):
        try:
            if game.turn is None:
                raise RecordError("The hand is already over.")
            game = game.after(move)
        except OddtrickError as error:
            why = (
                error.about(game.turn)
                if isinstance(error, IllegalMoveError) and game.turn is not None
                else error
            )
            raise RecordError(f"hand {number}, move {count}: {why}") from None
    return game


@contextmanager
def _at(place: str | None) -> Iterator[None]:
    """Turns any refusal inside the block into a `RecordError` that names the place."""
    try:
        yield
    except OddtrickError as error:
        raise RecordError(f"{place}: {error}" if place else str(error)) from None


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        raise RecordError(
            f"This record has format {quote(number)}, which is newer than {FORMAT}. Update Oddtrick."
        )
    if type(number) is not int or number != FORMAT:
        raise RecordError(f'"format" should be {FORMAT}, not {quote(number)}.')


def _check_keys(entry: dict[str, Any], known: tuple[str, ...]) -> None:
    """Refuses a misspelt key, whose contents would be lost in silence. People's own keys are allowed."""
    absent = [key for key in known if key not in entry]
    for key in list(entry)[:100]:
        if key not in known and (meant := difflib.get_close_matches(str(key)[:20].lower(), absent, 1, 0.75)):
            raise RecordError(f'{quote(key)} is not part of a record. Is it meant to be "{meant[0]}"?')


def _field(entry: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = entry.get(key, default)
    if type(value) is not kind:
        wanted = {dict: "an object", list: "a list", str: "text", int: "a whole number"}[kind]
        raise RecordError(
            f'"{key}" should be {wanted}, not {quote(value)}.' if key in entry else f'"{key}" is missing.'
        )
    return value
