"""The coach of Widow Whist. Its lesson's hand is poor, and its widow is good."""

from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import lesson_ideas
from oddtrick.coach.games.base import Coach, Forecast, mean_tricks
from oddtrick.rules import Move, View
from oddtrick.rules.games.widow import WidowDetails
from oddtrick.rules.moves import KEEP, SWAP
from oddtrick.rules.wording import counted, signed


def _the_widow(position: Position) -> str | None:
    if position.view.phase != "swap":
        return None
    return (
        "Each of three plays alone, to win tricks. High cards and clubs win them, and you have few. You may "
        "swap for the widow, unseen, but must then win one more. Take it when your hand looks good for "
        "under three."
    )


def _scoring(position: Position) -> str | None:
    view = position.view
    if len(view.past_tricks) < 2 or view.tricks_needed is None:
        return None
    even = view.tricks_needed[position.seat]
    return (
        f"Your break-even is {even} tricks{', as you took the widow' if even > 3 else ''}. Each trick over "
        "that scores a point, and each one short loses a point. So every trick matters, to the last."
    )


class WidowCoach(Coach):
    lesson_dealer = 2
    lesson_hands = (
        "JS 8S 6S 3S 9H 7H 4H 2H TD 6D 5D 2D 4C",
        "KS 9S 4S 2S AH QH 5H QC TC 8C 7C JD 3D",
        "TS 7S TH 6H KC 5C 2C AD KD QD 9D 8D 4D",
    )
    lesson_pile: ClassVar[dict[str, Any]] = {"widow": "AS QS 5S KH JH 8H 3H 7D AC JC 9C 6C 3C"}
    ideas = (
        lesson_ideas.Idea("The widow", _the_widow),
        lesson_ideas.FOLLOWING,
        lesson_ideas.TRUMPING,
        lesson_ideas.LEADING,
        lesson_ideas.Idea("Scoring", _scoring),
        lesson_ideas.COUNTING,
    )
    terms: ClassVar[Mapping[str, str]] = {
        "break-even": "The number of tricks that scores nothing: 3, or 4 for whoever took the widow.",
        "cast-off": "A hand that someone has given up in a swap.",
        "widow": "The spare hand, dealt face down.",
    }
    move_names: ClassVar[Mapping[Move, str]] = {KEEP: "keeping the hand", SWAP: "swapping"}

    def lesson_summary(self, view: View) -> str:
        assert view.tricks_needed is not None
        return (
            f"You took {counted(view.tricks[0], 'trick')} with a break-even of {view.tricks_needed[0]}, and "
            f"so score {signed(view.scores[0])}. In a whole game the deal passes to the left until someone "
            "leads with 15."
        )

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        if position.view.phase != "swap":
            return super().figures(position, move, forecast)
        kept, swapped = (mean_tricks(position, forecast(position.view, choice)) for choice in (KEEP, SWAP))
        is_widow = not position.view.details_as(WidowDetails).swappers
        spare = "the widow, which must take one more" if is_widow else "the cast-off"
        return f"You can expect about {kept:.1f} tricks with this hand, and {swapped:.1f} with {spare}."
