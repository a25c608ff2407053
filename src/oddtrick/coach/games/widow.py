"""The coach of Widow Whist."""

from collections.abc import Mapping
from typing import ClassVar

from oddtrick.bots.games.widow import why_keep, why_swap
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach, Forecast, mean_tricks
from oddtrick.coach.topics import Why
from oddtrick.rules import Move
from oddtrick.rules.games.widow import WidowDetails
from oddtrick.rules.moves import KEEP, SWAP


class WidowCoach(Coach):
    move_names: ClassVar[Mapping[Move, str]] = {KEEP: "keeping the hand", SWAP: "swapping"}

    def why_call(self, position: Position, call: Move, rival: Move | None = None) -> Why:
        topic, reason = ("swaps_a_poor_hand", why_swap) if call is SWAP else ("keeps_the_hand", why_keep)
        return Why(topic, reason(position, call) or "")

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str | None:
        kept, swapped = (mean_tricks(position, forecast(position.view, choice)) for choice in (KEEP, SWAP))
        is_widow = not position.view.details_as(WidowDetails).swappers
        gain = round(swapped, 1) - is_widow - round(kept, 1)
        # A swap that is no better than keeping the widow's extra trick would read as a reason to swap.
        if (gain if move is SWAP else -gain - is_widow) < 0.05:
            return None
        spare = "the widow" if is_widow else "the cast-off"
        return f"Expect about {kept:.1f} tricks from this hand, and {swapped:.1f} from {spare}."
