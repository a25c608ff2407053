"""The guided hand of Widow Whist. Its hand is poor, and its widow is good."""

from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import lesson_ideas
from oddtrick.coach.course.guided.base import GuidedHand
from oddtrick.rules import View
from oddtrick.rules.wording import counted, signed


def _the_widow(position: Position) -> str | None:
    if position.view.phase != "swap":
        return None
    return (
        f"A trick is one card from each player. The best wins ({lesson_ideas.HIGH_ORDER}), and clubs beat "
        "the rest. Your cards are poor, so swap them for the widow, a spare hand. You must then win one more."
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


class WidowHand(GuidedHand):
    dealer = 2
    hands = (
        "JS 8S 6S 3S 9H 7H 4H 2H TD 6D 5D 2D 4C",
        "KS 9S 4S 2S AH QH 5H QC TC 8C 7C JD 3D",
        "TS 7S TH 6H KC 5C 2C AD KD QD 9D 8D 4D",
    )
    pile: ClassVar[dict[str, Any]] = {"widow": "AS QS 5S KH JH 8H 3H 7D AC JC 9C 6C 3C"}
    primer = (
        lesson_ideas.tricks_page(),
        lesson_ideas.RANKS_PAGE,
        lesson_ideas.trumps_page("In this game, clubs are always trumps."),
        lesson_ideas.Step(
            "Three play alone",
            "Nobody has a partner, and you score for each trick past three. First you may swap your whole "
            "hand for a spare one. Do so when yours looks good for two tricks or fewer.",
        ),
    )
    ideas = (
        lesson_ideas.Idea("The widow", _the_widow),
        lesson_ideas.LEADING,
        lesson_ideas.FOLLOWING,
        lesson_ideas.TRUMPING,
        lesson_ideas.Idea("Scoring", _scoring),
        lesson_ideas.COUNTING,
    )
    terms: ClassVar[Mapping[str, str]] = {
        "break-even": "The number of tricks that scores nothing: 3, or 4 for whoever took the widow.",
        "cast-off": "A hand that someone has given up in a swap.",
        "widow": "The spare hand, dealt face down.",
    }

    def summary(self, view: View) -> str:
        assert view.tricks_needed is not None
        return (
            f"You took {counted(view.tricks[0], 'trick')} with a break-even of {view.tricks_needed[0]}, and "
            f"so score {signed(view.scores[0])}. In a whole game the deal passes to the left until someone "
            "is ahead with 15 points or more."
        )
