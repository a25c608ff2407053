"""Describes what a Bid Whist hand has for a contract."""

from oddtrick.bots.games.bid.valuation import Plan, plans
from oddtrick.bots.heuristics.phrases import holding, in_words, labels
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Bid, Card, Suit
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.kitty import contract_rules
from oddtrick.rules.moves import ACE, JACK, LOW, QUEEN


def plan_for(position: Position, bid: Bid) -> Plan:
    return next(plan for plan in plans(position) if plan.kind == bid.kind)


def way(direction: str) -> str:
    return "downtown" if direction == LOW else "uptown"


def partners_bid(position: Position) -> Bid | None:
    calls = position.view.details_as(BidDetails).calls
    return next((c.move for c in calls if c.seat == position.partner and isinstance(c.move, Bid)), None)


def jokers(position: Position) -> list[Card]:
    return [card for card in position.view.hand if card.is_joker]


def of_suit(position: Position, suit: Suit) -> list[Card]:
    return [card for card in position.view.hand if card.suit is suit]


def top_cards(
    position: Position, direction: str, suit: Suit | None = None, down_to: int = QUEEN
) -> list[Card]:
    """The hand's cards that are among the best of their suits in a direction, best first."""
    strength = contract_rules(position.view.rules, None, low=direction == LOW).strength
    cards = (card for card in position.view.hand if card.suit and suit in (None, card.suit))
    return sorted((card for card in cards if strength(card) >= down_to), key=strength, reverse=True)


def suit_held(position: Position, suit: Suit, direction: str) -> str:
    tops = top_cards(position, direction, suit, down_to=JACK)[:2]
    return holding(suit, len(of_suit(position, suit)), tops)


def describe(position: Position, plan: Plan) -> str:
    """Writes `five clubs headed by the K♣ and Q♣, plus the big joker`, or for no-trump the top cards."""
    if not plan.trump:
        return _for_no_trump(position, plan.direction)
    held, winners = jokers(position), top_cards(position, plan.direction, down_to=ACE)
    extras = ["both jokers"] if len(held) == 2 else [f"the {labels(held)}"] if held else []
    if outside := [card for card in winners if card.suit is not plan.trump]:
        extras.append(f"the {labels(outside)}")
    trumps = suit_held(position, plan.trump, plan.direction)
    return f"{trumps}, plus {' and '.join(extras)}" if extras else trumps


def _for_no_trump(position: Position, direction: str) -> str:
    tops = top_cards(position, direction)
    longest = max(Suit, key=lambda suit: len(of_suit(position, suit)))
    length = in_words(len(of_suit(position, longest)), longest)
    if not tops:
        return f"{length} to run"
    named = f"the {labels(tops)}" if len(tops) <= 3 else in_words(len(tops), f"top cards {way(direction)}")
    return f"{named}, plus {length} to run" if len(of_suit(position, longest)) >= 4 else named
