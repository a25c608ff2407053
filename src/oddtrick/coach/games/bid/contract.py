"""The reason in the cards for the trump suit, or in no-trump for the direction."""

from oddtrick.bots.games.bid.valuation import Plan
from oddtrick.bots.heuristics.phrases import in_words, labels, sentence_case
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.bid.strengths import (
    describe,
    jokers,
    of_suit,
    partners_bid,
    suit_held,
    top_cards,
    way,
)
from oddtrick.coach.topics import Why
from oddtrick.rules import Move, Suit
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.moves import HIGH, LOW


def why_name(position: Position, call: Move, rival: Move | None) -> Why:
    bid = position.view.details_as(BidDetails).bid
    assert bid is not None
    if bid.is_no_trump:
        return _why_direction(position, call)
    suit = Suit(call)
    others = [Suit(rival)] if rival else [each for each in Suit if each is not suit]
    return _why_trump(position, suit, max(others, key=lambda each: len(of_suit(position, each))), bid.kind)


def _why_trump(position: Position, suit: Suit, other: Suit, direction: str) -> Why:
    cards, longer_by = (
        suit_held(position, suit, direction),
        len(of_suit(position, suit)) - len(of_suit(position, other)),
    )
    if longer_by > 0:
        more = {1: ", and the joker makes one more", 2: ", and the jokers make two more"}.get(
            len(jokers(position)), ""
        )
        return Why(
            "names_the_long_suit", f"The more trumps you hold, the fewer they do. You have {cards}{more}."
        )
    tops, other_tops = (len(top_cards(position, direction, each)) for each in (suit, other))
    if tops < other_tops:
        winners = labels(top_cards(position, direction, other))
        return Why(
            "names_the_weaker_suit",
            f"Your {winners} can win without being trumps, "
            f"while your {cards.removeprefix('the ')} need to be trumps to win.",
        )
    if tops > other_tops:
        return Why(
            "names_the_strong_suit",
            f"{sentence_case(cards)} are stronger {way(direction)} than your {other}, "
            "and so better at drawing trumps.",
        )
    return Why(
        "names_a_long_suit",
        f"Trumps should be long and strong, and you have {cards}, with no more top cards in {other}.",
    )


def _why_direction(position: Position, direction: Move) -> Why:
    opposite, partners = LOW if direction is HIGH else HIGH, partners_bid(position)
    tops, others = top_cards(position, direction), top_cards(position, opposite)
    if len(tops) > len(others):
        against = in_words(len(others), "top cards")
        return Why(
            "names_the_better_way",
            f"Top cards win in no-trump, and {way(direction)} you have the {labels(tops)}, "
            f"against {against} {way(opposite)}.",
        )
    if partners and partners.kind == direction:
        return Why(
            "follows_partners_way",
            f"Your partner bid {partners.kind}, so their cards should be good {way(direction)}.",
        )
    calls = position.view.details_as(BidDetails).calls
    if any(call.seat in position.opponents and call.move.endswith(opposite) for call in calls):
        return Why(
            "avoids_their_way",
            f"An opponent bid {opposite}, so their best cards will be poor ones {way(direction)}.",
        )
    cards = describe(position, Plan(None, direction, 0))
    return Why(
        "names_the_better_way", f"A long suit wins most in no-trump, and {way(direction)} you have {cards}."
    )
