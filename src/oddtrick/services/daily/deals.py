"""The deal of each day, which follows from the date and the game alone. docs/daily.md gives the method."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import count

from oddtrick.rules import Game, SetupError, new_game, variant_named
from oddtrick.rules.wording import quote
from oddtrick.services.daily.games import WORTH_PLAYING
from oddtrick.tables import clock

SEAT = 0
_EARLIEST_ZONE = timedelta(hours=14)


def read_day(text: str) -> str:
    """Checks a date of the player's own calendar, which must have begun somewhere on Earth."""
    day = None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        with suppress(ValueError):
            day = date.fromisoformat(text)
    if day is None:
        raise SetupError(f"{quote(text)} is not a date. Write one as 2027-03-31.")
    if day > (datetime.fromtimestamp(clock.now(), UTC) + _EARLIEST_ZONE).date():
        raise SetupError(f"It is not yet {text} anywhere, so that day has no deal. Check your device’s date.")
    return text


def daily_deal(name: str, day: str) -> Game:
    """Returns a game of one hand, just dealt. Its shuffle is by SHA-256, which no Python will ever change."""
    variant = variant_named(name)
    game = new_game(variant.name, _digest(day, variant.name, "dealer")[0] % variant.seats, hands=1)
    is_worth_playing, deck = WORTH_PLAYING.get(game.name, lambda *_: True), variant.deck(game.rules)
    shuffles = (sorted(deck, key=lambda card: _digest(day, game.name, str(n), card)) for n in count())
    deals = (variant.deal(shuffled, game.rules, game.dealer) for shuffled in shuffles)
    return game.deal(**variant.write_deal(next(deal for deal in deals if is_worth_playing(deal, SEAT))))


def _digest(*words: str) -> bytes:
    return sha256(" ".join(words).encode()).digest()
