"""Bots: a view in, a move out."""

import math

from oddtrick.bots.advice import Advice
from oddtrick.bots.base import Bot, RandomBot
from oddtrick.bots.easy import EasyBot
from oddtrick.bots.jokers import sensible_moves
from oddtrick.bots.medium import MediumBot, advise
from oddtrick.rules.errors import SetupError, listed, quote

__all__ = ["LEVELS", "Advice", "Bot", "EasyBot", "MediumBot", "RandomBot", "advise", "bot", "sensible_moves"]

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "medium": MediumBot}
LEVELS = tuple(_BOTS)


def bot(level: str, seed: int | None = None, seconds: float | None = None, samples: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. `seconds` and `samples` limit a search; these levels make none."""
    kind = _BOTS.get(level.strip().lower()) if isinstance(level, str) else None
    if kind is None:
        raise SetupError(f"There is no bot level {quote(level)}. Choose {listed(LEVELS)}.")
    if seed is not None and type(seed) is not int:
        raise SetupError(f"seed must be a whole number, not {quote(seed)}.")
    if seconds is not None and not (type(seconds) in (int, float) and 0 < seconds < math.inf):
        raise SetupError(f"seconds must be a number above 0, not {quote(seconds)}.")
    if samples is not None and not (type(samples) is int and samples > 0):
        raise SetupError(f"samples must be a whole number above 0, not {quote(samples)}.")
    return kind(seed)
