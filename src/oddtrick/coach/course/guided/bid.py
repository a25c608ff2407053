"""The guided hand of Bid Whist. Its hand has a joker and a long suit of low cards."""

from collections.abc import Mapping
from typing import Any, ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import lesson_ideas
from oddtrick.coach.course.guided.base import GuidedHand
from oddtrick.rules import Card, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.tricks import BOOK

_JOKERS = (Card("BJ"), Card("LJ"))


def _bidding(position: Position) -> str | None:
    if position.view.phase != "auction":
        return None
    return (
        "A book is one card from each player. High ranks A K Q, and low A 2 3. Bid 4 to promise ten "
        "books. Your spades are small: try 4, then 4 low."
    )


def _naming(position: Position) -> str | None:
    if position.view.phase != "contract":
        return None
    if position.view.legal_moves[2:]:
        return (
            "Your bid was the best, so you are declarer, and name the trump: the suit that beats all the "
            "others. Choose your longest: here, spades."
        )
    return "You are declarer in no-trump, so you choose which cards win: uptown or downtown. Yours are small."


def _the_kitty(position: Position) -> str | None:
    view = position.view
    if view.phase == "discard":
        worst = (
            "Low cards win, so kings and queens" if position.ranking.low else "High cards win, so small ones"
        )
        keep = (
            "Keep trumps, jokers and aces." if view.trump else "Keep aces. A joker wins nothing in no-trump."
        )
        return (
            "Six spare cards, the kitty, have joined your hand. Put any six away: they count as your first "
            f"book. {worst} can go. {keep}"
        )
    if view.phase != "play" or not view.past_tricks:
        return None
    return (
        "The best bidder, called declarer, took six spare cards, the kitty, and put six away. Those count as "
        "that side's first book."
    )


def _direction(position: Position) -> str | None:
    if position.view.phase != "play":
        return None
    way = (
        "low, or downtown: the ace is best, then 2, 3, 4, and the king is worst"
        if position.ranking.low
        else "high, or uptown: ace, king, queen, and so on down to the 2"
    )
    if not position.view.trick:
        return f"Your contract is {way}. You lead. {lesson_ideas.suggested_lead(position)}"
    return (
        f"The winning bid, or contract, is {way}. Each of your suits is sorted best first. Play the suit "
        "that was led, if you can."
    )


def _jokers(position: Position) -> str | None:
    if position.view.phase != "play" or not position.view.past_tricks:
        return None
    held = [joker for joker in _JOKERS if joker in position.view.hand]
    if not position.trump:
        own = f" Throw your {held[0].label} when you are void." if held else ""
        return f"With a trump suit, the jokers are its best cards. In no-trump they never win.{own}"
    return (
        f"The jokers are the two best trumps, big then little, above the ace of {position.trump}. They "
        f"follow suit as trumps. {_where_the_jokers_are(position, held)}"
    )


def _where_the_jokers_are(position: Position, held: list[Card]) -> str:
    if held:
        return f"You hold the {held[0].label}."
    out = [joker for joker in _JOKERS if joker in position.out(position.trump, position.others)]
    if not out:
        return "Nobody has one left."
    beats = f", and would beat even your {position.trumps[0].label}" if position.trumps else ""
    return f"The {out[0].label} has not been played yet{beats}."


def _scoring(position: Position) -> str | None:
    view, details = position.view, position.view.details_as(BidDetails)
    if len(view.past_tricks) < 3 or details.bid is None or details.declarer is None:
        return None
    who, level = "The other side" if details.declarer % 2 else "Your side", details.bid.level
    double = " No-trump counts double." if details.bid.is_no_trump else ""
    return (
        f"{who} promised {BOOK + level} books. Making that scores {level}, and a point for each extra book. "
        f"Falling short is being set, and loses {level}.{double}"
    )


class BidHand(GuidedHand):
    dealer = 0
    hands = (
        "BJ AS 2S 3S 5S 7S 9S 2H 4H KH QD 3C",
        "LJ KS TS 6S AH 9H 8H 7H 7C KD TD 4D",
        "JS 8S JH TH 5H 3H JC 9C 5C AD 8D 5D",
        "QS 4S 6H AC TC 6C 4C 2C 9D 7D 6D 3D",
    )
    pile: ClassVar[dict[str, Any]] = {"kitty": "QH KC QC 8C JD 2D"}
    # The bidding box leaves room for only four lines on a small phone.
    primer = (
        lesson_ideas.tricks_page("book"),
        lesson_ideas.RANKS_PAGE,
        lesson_ideas.Step(
            "Or the other way",
            "That order is high, or uptown. In low, or downtown, the ace is still best, but then come 2, 3, "
            "4, and the king is worst.",
        ),
        lesson_ideas.trumps_page("Jokers are the best trumps."),
        lesson_ideas.Step(
            "Two sides",
            "The player opposite is your partner, and the other two are your opponents. Your books and "
            "your partner's are added together.",
        ),
        lesson_ideas.Step(
            "Bidding",
            "Each player may bid once: a promise to win six books plus the number, of 13. The best bid picks "
            "trumps, and high or low.",
        ),
    )
    ideas = (
        lesson_ideas.Idea("A bid is a promise", _bidding),
        lesson_ideas.Idea("Naming the contract", _naming),
        lesson_ideas.Idea("High and low", _direction),
        lesson_ideas.LEADING,
        lesson_ideas.FOLLOWING,
        lesson_ideas.Idea("The kitty", _the_kitty),
        lesson_ideas.Idea("The jokers", _jokers),
        lesson_ideas.TRUMPING,
        lesson_ideas.Idea("Scoring", _scoring),
        lesson_ideas.PARTNER,
        lesson_ideas.COUNTING,
    )
    terms: ClassVar[Mapping[str, str]] = {
        "book": "Bid Whist's word for a trick. Any cards that declarer puts away count as one.",
        "contract": "The winning bid, which declarer's side must now make.",
        "declarer": "The player who won the bidding.",
        "downtown": "Low: 2, 3, 4 and so on to the king. The ace ranks first, or by a house rule last.",
        "kitty": "The cards left face down after the deal, which go to declarer.",
        "uptown": "High: the ace is best, then king, queen and so on down to the 2.",
    }

    def summary(self, view: View) -> str:
        details = view.details_as(BidDetails)
        assert details.declarer is not None and details.bid is not None
        side = details.declarer % 2
        who, points = "The other side" if side else "Your side", view.scores[side]
        result = f"scores {points}" if points > 0 else f"is set, and loses {-points}"
        return (
            f"{who} promised {BOOK + details.bid.level} books and took {view.tricks[side]}, and so {result}. "
            "A whole game goes on until a side reaches 7, or falls to minus 7."
        )
