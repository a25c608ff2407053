"""The coach of Widow Whist."""

from collections.abc import Mapping
from typing import ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach, Forecast, mean_tricks
from oddtrick.rules import Move
from oddtrick.rules.games.widow import WidowDetails
from oddtrick.rules.moves import KEEP, SWAP


class WidowCoach(Coach):
    move_names: ClassVar[Mapping[Move, str]] = {KEEP: "keeping the hand", SWAP: "swapping"}

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        if position.view.phase != "swap":
            return super().figures(position, move, forecast)
        kept, swapped = (mean_tricks(position, forecast(position.view, choice)) for choice in (KEEP, SWAP))
        is_widow = not position.view.details_as(WidowDetails).swappers
        spare = "the widow, which must take one more" if is_widow else "the cast-off"
        return f"You can expect about {kept:.1f} tricks with this hand, and {swapped:.1f} with {spare}."
