"""Bots: a view in, a move out."""

from oddtrick.bots.base import Bot, RandomBot
from oddtrick.rules.errors import SetupError, listed, quote

_BOTS: dict[str, type[Bot]] = {"random": RandomBot}
LEVELS = tuple(_BOTS)


def bot(level: str, seed: int | None = None, seconds: float | None = None, samples: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. `seconds` and `samples` limit a search; these levels make none."""
    kind = _BOTS.get(level.strip().lower()) if isinstance(level, str) else None
    if kind is None:
        raise SetupError(f"There is no bot level {quote(level)}. Choose {listed(LEVELS)}.")
    return kind(seed)
