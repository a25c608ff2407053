"""The computer players, each of which takes one seat's view and returns a move."""

from oddtrick.bots.base import DEFAULT_SECONDS, Bot, RandomBot, check_seconds
from oddtrick.bots.easy import EasyBot
from oddtrick.bots.heuristics.advice import Advice
from oddtrick.bots.heuristics.jokers import sensible_moves
from oddtrick.bots.medium import MediumBot, advise
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import listed, quote
from oddtrick.solver import is_compiled

__all__ = [
    "DEFAULT_SECONDS",
    "LEVELS",
    "Advice",
    "Bot",
    "EasyBot",
    "MediumBot",
    "RandomBot",
    "advise",
    "available_levels",
    "bot",
    "sensible_moves",
]

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "medium": MediumBot}
LEVELS = (*_BOTS, "expert")


def available_levels() -> tuple[str, ...]:
    """The `LEVELS` that this installation has. The last is the strongest, and the default."""
    return LEVELS if is_compiled() else tuple(_BOTS)


def bot(level: str, seed: int | None = None, seconds: float | None = None, samples: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. Without the compiled solver, `expert` plays as `medium`.

    The expert's budget for a move is `seconds`, or else `samples`, a fixed amount of work. With a seed
    and no `seconds` it goes by work, and so repeats exactly.
    """
    name = level.strip().lower() if isinstance(level, str) else None
    if name not in LEVELS:
        raise SetupError(f"There is no bot level {quote(level)}. Choose {listed(LEVELS)}.")
    if seed is not None and type(seed) is not int:
        raise SetupError(f"seed must be a whole number, not {quote(seed)}.")
    check_seconds(seconds)
    if samples is not None and not (type(samples) is int and samples > 0):
        raise SetupError(f"samples must be a whole number above 0, not {quote(samples)}.")
    if name == "expert" and is_compiled():
        from oddtrick.bots.expert import ExpertBot

        return ExpertBot(seed, seconds, samples)
    return _BOTS.get(name, MediumBot)(seed)
