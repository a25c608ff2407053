"""The guided hand of Whist. Its hand is short of clubs, so that there is soon a chance to ruff."""

from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import lesson_ideas
from oddtrick.coach.course.guided.base import GuidedHand
from oddtrick.rules import View
from oddtrick.rules.tricks import BOOK
from oddtrick.rules.wording import counted


def _scoring(position: Position) -> str | None:
    if len(position.view.past_tricks) < 2:
        return None
    return (
        "There are 13 tricks in a hand. A side scores nothing for its first six, and a point for each one "
        f"after that. So you are playing for seven, and have {position.view.tricks[0] or 'none'} so far."
    )


class WhistHand(GuidedHand):
    dealer = 2
    hands = (
        "AS KS 7S 4S KH 8H 5H 3H AD 7D 6D 2D 9C",
        "JS TS 6S AH JH 2H AC 8C 5C 3C KD 9D 8D",
        "QS QH 9H 7H 6H QC 7C 6C 2C QD TD 5D 3D",
        "9S 8S 5S 3S 2S TH 4H KC JC TC 4C JD 4D",
    )
    pile: ClassVar[dict[str, Any]] = {"turn_up": "6H"}
    primer = (
        lesson_ideas.tricks_page(),
        lesson_ideas.RANKS_PAGE,
        lesson_ideas.trumps_page("The dealer turned up a heart, so hearts are trumps."),
        lesson_ideas.Step(
            "Two sides",
            "The player opposite is your partner, and your tricks are added together. There are 13 in a "
            "hand. Try to win seven or more.",
        ),
    )
    ideas = (
        lesson_ideas.LEADING,
        lesson_ideas.FOLLOWING,
        lesson_ideas.TRUMPING,
        lesson_ideas.PARTNER,
        lesson_ideas.Idea("Scoring", _scoring),
        lesson_ideas.COUNTING,
    )
    terms: ClassVar[Mapping[str, str]] = {"turn-up": "The card that is shown after the deal, to set trumps."}

    def summary(self, view: View) -> str:
        most = max(view.tricks)
        who = "Your side" if view.tricks[0] == most else "The other side"
        return (
            f"{who} took {most} tricks, and so scores {counted(most - BOOK, 'point')}. In a whole game the "
            "deal passes to the left, with a new trump each time, until a side has five points."
        )
