"""Writes one finished hand as the code in a link, and reads it back. docs/reviews.md gives the format.

A link that has been sent must always open, so a change to what a code means needs a new version beside this.
"""

import json
import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple
from zlib import crc32

from oddtrick.coach.reviews import Judgement, ReviewedMove
from oddtrick.rules import Bid, Game, Move, OddtrickError, RecordError, new_game
from oddtrick.rules.house_rules import changed_rules
from oddtrick.rules.player_names import read_name
from oddtrick.rules.scoring import HandScore, Outcome, Row, ScoreSheet
from oddtrick.services.limits import DEFAULT_LIMITS
from oddtrick.tables.seats import HUMAN, Occupant, read_kind

VERSION = 1
LONGEST_CODE = 2500
"""No hand comes near this, even with four long names and every house rule changed."""
_LARGEST_SCORE = 100_000

_CARDS = (*(rank + suit for suit in "SHDC" for rank in "AKQJT98765432"), "BJ", "LJ")
MOVES = (
    *_CARDS,
    *(f"discard {card}" for card in _CARDS),
    *(f"{level} {kind}" for level in range(1, 8) for kind in ("high", "low", "nt")),
    *("pass", "high", "low", "keep", "swap", "spades", "hearts", "diamonds", "clubs"),
)
"""A card or move is one byte: its place here. A new move must go at the end."""

_SEPARATOR = b"\xff"  # which is neither a move nor part of any UTF-8 text
_JUDGEMENT = struct.Struct(">BBH")
_NO_MOVE = 255
_BY_FIXED_WORK = 2 * _JUDGEMENT.pack(0, _NO_MOVE, 0)
"""Judgements by fixed work begin with two empty ones, which earlier releases read but never wrote."""
_CODE = re.compile(r"([1-9])([\w-]*)([0-9a-f]{8})", re.ASCII)


class SharedHand(NamedTuple):
    game: Game
    """The hand is this game's last. Of the earlier ones, only their number and the score may be looked at."""
    seats: Sequence[Occupant]
    judgements: Mapping[int, Judgement] | None = None
    """By move, if the review was complete. They spare the reader's device the search, and have no reasons."""
    is_by_fixed_work: bool = False
    """Earlier releases judged by the clock and missed more, so their judgements are made again."""

    @property
    def hand(self) -> int:
        return len(self.game.finished_hands) - 1


def judgements_of(entries: Iterable[ReviewedMove]) -> dict[int, Judgement]:
    """Returns those that a link needs. Nothing is said of any other move's gain."""
    return {
        entry.number: Judgement(entry.better, entry.gain)
        for entry in entries
        if entry.better or (entry.cost and entry.gain)
    }


def write_code(shared: SharedHand) -> str:
    game, judgements = shared.game, shared.judgements
    played, before = game.finished_hands[-1], game.rewound(shared.hand)
    rules = {rule.name: game.rules[rule.name] for rule in changed_rules(game.variant.house_rules, game.rules)}
    seats = [[seat["name"]] if seat["name"] else seat["kind"] for seat in shared.seats]
    head = [game.name, rules, shared.hand, played.dealer, before.scores, seats]
    if sets := before.sheet.set_count:
        head.append(sets.by_side)
    parts = [
        json.dumps(head, separators=(",", ":"), ensure_ascii=False).encode(),
        *map(_as_bytes, (*played.deal.hands, played.deal.extra, played.moves)),
    ]
    if judgements is not None:
        mark = _BY_FIXED_WORK if shared.is_by_fixed_work else b""
        parts.append(mark + b"".join(map(_packed, judgements, judgements.values())))
    text = f"{VERSION}{urlsafe_b64encode(_SEPARATOR.join(parts)).decode().rstrip('=')}"
    return text + _checksum(text)


def read_code(code: str) -> SharedHand:
    """Reads a code, whatever punctuation has been added after it. Every move in it is checked."""
    if len(code) > LONGEST_CODE:
        raise RecordError("This link is too long to be one of Oddtrick’s.")
    found = _CODE.match(code)
    if not found or _checksum(found[1] + found[2]) != found[3]:
        raise RecordError("This link was cut short or changed. Copy the whole of it, or ask for it again.")
    if int(found[1]) > VERSION:
        raise RecordError("This link was made by a newer version of Oddtrick. Update it, and try again.")
    try:
        return _read(urlsafe_b64decode(found[2] + "=="))
    except (OddtrickError, ValueError, TypeError, LookupError, RecursionError, struct.error):
        raise RecordError("This link does not hold a whole hand that this version can play.") from None


def _read(content: bytes) -> SharedHand:
    head, rest = content.split(_SEPARATOR, 1)
    name, rules, number, dealer, scores, seats, *sets = json.loads(head)
    game = Game(_with_sets(_before_hand(name, rules, number, dealer, scores), *sets))
    variant = game.variant
    parts = rest.split(_SEPARATOR, variant.seats + 2)
    *hands, extra, moves = map(_as_moves, parts[: variant.seats + 2])
    game = reduce(Game.after, moves, game.deal(None, hands=hands, **{variant.extra_pile: extra or None}))
    if game.in_play or len(seats) != variant.seats:
        raise ValueError
    game = Game(game.sheet, game.finished_hands * (number + 1))
    occupants = list(map(_read_seat, seats))
    if len(parts) == variant.seats + 2:
        return SharedHand(game, occupants)
    judgements = _read_judgements(parts[-1].removeprefix(_BY_FIXED_WORK), game)
    return SharedHand(game, occupants, judgements, parts[-1].startswith(_BY_FIXED_WORK))


def _before_hand(name: str, rules: dict[str, Any], number: int, dealer: int, scores: list[int]) -> ScoreSheet:
    """Returns a sheet of blank rows, since the score and the number bear on a hand."""
    sheet = new_game(name, dealer, **rules).sheet
    seats, sides = sheet.variant.seats, sheet.variant.sides
    if any(type(each) is not int or abs(each) > _LARGEST_SCORE for each in (number, *scores)):
        raise ValueError
    if len(scores) != sides or not 0 <= number < (sheet.rules["hands"] or DEFAULT_LIMITS.longest_review):
        raise ValueError
    blank = Row(dealer, Outcome((0,) * sides), HandScore((0,) * sides, ("",) * sides), tuple(scores))
    return replace(sheet, first_dealer=(dealer - number) % seats, rows=(blank,) * number)


def _with_sets(sheet: ScoreSheet, sets: Sequence[int] = ()) -> ScoreSheet:
    """Writes a failed contract on a blank row for each set, since a side's last one loses the game."""
    if sheet.sets_to_lose is None and not sets:
        return sheet
    allowed = range(sheet.sets_to_lose or 0)
    if len(sets) != sheet.variant.sides or any(type(n) is not int or n not in allowed for n in sets):
        raise ValueError
    rows = list(sheet.rows)
    for number, side in enumerate(side for side, count in enumerate(sets) for _ in range(count)):
        failed = rows[number].outcome._replace(declarer=side, bid=Bid("7 high"))
        rows[number] = rows[number]._replace(outcome=failed)
    return replace(sheet, rows=tuple(rows))


def _read_seat(seat: object) -> Occupant:
    match seat:
        case [str(name)]:
            return {"kind": HUMAN, "name": read_name(name)}
        case str(kind):
            return {"kind": read_kind(kind), "name": None}
    raise ValueError


def _read_judgements(content: bytes, game: Game) -> dict[int, Judgement]:
    judgements = {
        number: Judgement(None if better == _NO_MOVE else Move(MOVES[better]), gain / 1000)
        for number, better, gain in _JUDGEMENT.iter_unpack(content)
    }
    if max(judgements, default=0) >= len(game.finished_hands[-1].history):
        raise ValueError
    return judgements


def _packed(number: int, judgement: Judgement) -> bytes:
    better = MOVES.index(judgement.better) if judgement.better else _NO_MOVE
    return _JUDGEMENT.pack(number, better, min(round(1000 * judgement.gain), 0xFFFF))


def _as_bytes(moves: Iterable[str]) -> bytes:
    return bytes(map(MOVES.index, moves))


def _as_moves(content: bytes) -> list[str]:
    return [MOVES[byte] for byte in content]


def _checksum(text: str) -> str:
    """It is in hexadecimal, so that a link never ends with a mark that a messenger would leave out."""
    return f"{crc32(text.encode()):08x}"
