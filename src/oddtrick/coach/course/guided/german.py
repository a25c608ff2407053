"""The guided hand of Two-player Whist. Its stock has a prize worth winning and one worth losing."""

from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.bots.games import german
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import by_rule_of_thumb
from oddtrick.coach import lesson_ideas
from oddtrick.coach.course.guided.base import GuidedHand
from oddtrick.rules import Card, View
from oddtrick.rules.games.german import GermanDetails
from oddtrick.rules.tricks import BOOK
from oddtrick.rules.wording import counted

_ACE = 14


def _prize(position: Position) -> Card | None:
    return position.view.details_as(GermanDetails).face_up


def _the_stock(position: Position) -> str | None:
    prize = _prize(position)
    if not prize or not position.view.past_tricks:
        return None
    return (
        "The first 13 tricks do not score: they are for cards. The winner takes the prize, now the "
        f"{prize.label}, and the loser takes the hidden card under it in the stock."
    )


def _a_good_prize(position: Position) -> str | None:
    if not (prize := _prize(position)) or not german.is_good(position, prize):
        return None
    what = "a trump" if prize.suit is position.trump else "a high card"
    advice = "Win it if you can do so cheaply." if position.winners else "This time you cannot win it."
    return f"The {prize.label} is {what}, which should win a trick when they count. {advice}"


def _a_poor_prize(position: Position) -> str | None:
    if not (prize := _prize(position)) or german.is_good(position, prize) or prize.rank > 7:
        return None
    must_win = position.led and position.winners == position.cards
    advice = "This time you cannot help winning it." if must_win else "Play low, and try to lose."
    return f"The {prize.label} is a poor prize, and the hidden card is likely to be better. {advice}"


def _leading(position: Position) -> str | None:
    if not lesson_ideas.is_first_lead(position):
        return None
    if not _prize(position):
        return f"It is your lead, and every trick counts now. {lesson_ideas.suggested_lead(position)}"
    card, _, reason = by_rule_of_thumb(position)
    aces = [held for held in position.view.hand if held.rank == _ACE]
    keep = ", and keep your aces for the tricks that count" if aces and card not in aces else ""
    return f"It is your lead. {reason} Try the {card.label}{keep}."


def _scoring(position: Position) -> str | None:
    if _prize(position):
        return None
    return (
        "The stock is gone, and now the tricks count. Whoever takes more of these 13 scores a point for "
        "each past six. Your opponent holds every unplayed card that you do not."
    )


class GermanHand(GuidedHand):
    dealer = 0
    hands = ("AS QS 8S 4S KH 9H 5H AD JD 6D 3D 2D 7C", "7S 5S 7H 6H KC JC TC 9C 6C 4C 9D 7D 5D")
    pile: ClassVar[dict[str, Any]] = {
        "stock": "KS KD 8D AH QH 4H 2C JS TD 6S 3C TS TH 4D 2H 8H 2S 9S QD JH 8C AC 3H 3S QC 5C"
    }
    primer = (
        lesson_ideas.tricks_page(),
        lesson_ideas.RANKS_PAGE,
        lesson_ideas.trumps_page("The first card turned up was a spade, so spades are trumps."),
        lesson_ideas.Step(
            "Two stages",
            "The first 13 tricks are played for cards. Whoever wins one takes the face-up card, the prize. "
            "Then 13 more tricks are played with the cards that you have collected, and those score.",
        ),
    )
    ideas = (
        lesson_ideas.Idea("Leading", _leading),
        lesson_ideas.FOLLOWING,
        lesson_ideas.Idea("The stock", _the_stock),
        lesson_ideas.Idea("Scoring", _scoring),
        lesson_ideas.TRUMPING,
        lesson_ideas.Idea("Winning a prize", _a_good_prize),
        lesson_ideas.Idea("Losing on purpose", _a_poor_prize),
        lesson_ideas.COUNTING,
    )
    terms: ClassVar[Mapping[str, str]] = {
        "prize": "The face-up card on the stock, which the winner of the trick takes.",
        "stock": "The pile of cards that were not dealt.",
    }

    def summary(self, view: View) -> str:
        most = max(view.tricks)
        who = "You" if view.tricks[0] == most else "Your opponent"
        return (
            f"{who} took {most} of the tricks that count, for {counted(most - BOOK, 'point')}. In a whole "
            "game you deal in turn until one of you has 15."
        )
