"""The bot of the daily deal: the expert on a fixed budget of work, so that a view always gets one move."""

from hashlib import sha256

from oddtrick.bots import bot
from oddtrick.rules import View

LEVEL = "expert"
SAMPLES = 12
"""A phone must do this much for every move, however slow it is."""


def fixed_move(view: View) -> str:
    """The seed is made from the view alone, so it says nothing of a card that the seat has not seen."""
    seen = " ".join([view.game, str(view.seat), *sorted(view.hand), *view.moves])
    seed = int.from_bytes(sha256(seen.encode()).digest()[:8])
    return str(bot(LEVEL, seed=seed, samples=SAMPLES).choose(view))
