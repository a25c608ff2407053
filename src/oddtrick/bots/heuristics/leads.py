"""Rules of thumb for leading to a trick, each after the reasons that it shares with the coach."""

from oddtrick.bots.heuristics.advice import Suggestion
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.heuristics.reasons import card_reason, suggest
from oddtrick.rules import Card, Suit

_OUT_FOR_A_SINGLETON = 8
"""The cards of a singleton's suit that the opponents must be able to hold, or one may soon overruff."""


def card_to_lead(position: Position, cards: list[Card]) -> Card:
    """The card to lead from one suit: a master, or the top of touching honours, or else the least."""
    above = position.better(cards[0], position.others)
    touching = len(cards) > 1 and position.better(cards[1], position.others) == above
    return cards[0] if position.is_master(cards[0]) or (touching and above <= 2) else cards[-1]


def _unruffed_suits(position: Position) -> dict[Suit, list[Card]]:
    """The side suits in hand that no opponent is known to be waiting to trump."""
    suits = position.side_suits.items()
    return {suit: cards for suit, cards in suits if not position.may_ruff(suit, position.opponents)}


def _is_long_in_trumps(position: Position) -> bool:
    mine = len(position.trumps)
    return mine >= 5 or mine * 2 > len(position.opponents_trumps) + 2


@card_reason
def why_draw_trumps(position: Position, card: Card, suit: Suit) -> str | None:
    theirs = position.opponents_trumps
    if suit is not position.trump or not theirs or not position.is_master(card):
        return None
    if len(position.trumps) < len(theirs) and not _is_long_in_trumps(position):
        return None
    return "No opponent can beat this trump, and leading it draws any that they still hold."


@card_reason
def why_force_out_trumps(position: Position, card: Card, suit: Suit) -> str | None:
    if suit is not position.trump or len(position.opponents_trumps) < 2 or not _is_long_in_trumps(position):
        return None
    return f"With {len(position.trumps)} trumps, you can afford to force out theirs."


def draw_trumps(position: Position) -> Suggestion:
    if not position.trumps:
        return None
    return suggest(position, [card_to_lead(position, position.trumps)], why_draw_trumps, why_force_out_trumps)


@card_reason
def why_return_the_suit(position: Position, card: Card, suit: Suit) -> str | None:
    partner = position.partner
    if partner is None or suit not in position.suits_led_by(partner) or not position.out(suit, [partner]):
        return None
    if suit in _unruffed_suits(position):
        return f"Your partner led {suit}, so return the suit."
    if suit is position.trump and position.opponents_trumps:
        return "Your partner has led trumps and the opponents may still hold some, so lead one back."
    return None


def return_trumps(position: Position) -> Suggestion:
    return suggest(position, position.trumps[:1], why_return_the_suit)


def return_partners_suit(position: Position) -> Suggestion:
    latest_first = filter(None, map(position.side_suits.get, position.suits_led_by(position.partner)[::-1]))
    cards = (held[0] if len(held) <= 2 else card_to_lead(position, held) for held in latest_first)
    return suggest(position, cards, why_return_the_suit)


@card_reason
def why_cash_a_winner(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.is_master(card) or position.may_ruff(suit, position.opponents):
        return None
    return f"No opponent can hold a better card in {suit} than the {card.label}."


def cash_a_winner(position: Position) -> Suggestion:
    # The more cards of a suit are still out, the less likely a ruff.
    suits = sorted(position.side_suits, key=lambda suit: -len(position.out(suit, position.opponents)))
    return suggest(position, (position.side_suits[suit][0] for suit in suits), why_cash_a_winner)


@card_reason
def why_run_a_suit(position: Position, card: Card, suit: Suit) -> str | None:
    """A lone master is not run, since it is the way back to the long suit."""
    if position.opponents_trumps or not position.is_master(card):
        return None
    held = position.held(suit)
    masters = sum(map(position.is_master, held))
    if masters == len(held) > 1 or 2 * masters >= len(position.out(suit, position.opponents)):
        return f"No opponent can trump or beat the {card.label}, so run your {suit}."
    return None


def run_a_suit(position: Position) -> Suggestion:
    longest_first = sorted(position.side_suits.values(), key=len, reverse=True)
    return suggest(position, (cards[0] for cards in longest_first), why_run_a_suit)


@card_reason
def why_give_a_ruff(position: Position, card: Card, suit: Suit) -> str | None:
    partner = position.partner
    if partner is None or not position.may_ruff(suit, [partner]) or suit not in _unruffed_suits(position):
        return None
    return f"Your partner is out of {suit}, and may be able to trump them."


def give_partner_a_ruff(position: Position) -> Suggestion:
    return suggest(position, (cards[-1] for cards in position.side_suits.values()), why_give_a_ruff)


@card_reason
def why_lead_a_singleton(position: Position, card: Card, suit: Suit) -> str | None:
    if not 1 <= len(position.trumps) <= 4 or _unruffed_suits(position).get(suit) != [card]:
        return None
    if len(position.out(suit, position.opponents)) < _OUT_FOR_A_SINGLETON:
        return None
    return f"This is your only card in {suit}, so you can trump the next round."


def lead_a_singleton(position: Position) -> Suggestion:
    return suggest(position, (cards[0] for cards in position.side_suits.values()), why_lead_a_singleton)


@card_reason
def why_top_a_sequence(position: Position, card: Card, suit: Suit) -> str | None:
    held = position.held(suit)
    if len(held) < 2 or position.is_master(card) or not card is held[0] is card_to_lead(position, held):
        return None
    return f"Lead the top of your sequence in {suit}, to drive out any better card."


@card_reason
def why_lead_low(position: Position, card: Card, suit: Suit) -> str | None:
    held, promise = position.held(suit), _promise_by_suit(position)
    if len(held) < 2 or card is not held[-1] or promise.get(suit) != max(promise.values(), default=0):
        return None
    return f"You hold {len(held)} {suit}: lead the worst, and keep the better for later."


def _promise_by_suit(position: Position) -> dict[Suit, int]:
    """Each unruffed suit's length, with more for good top cards and less if an opponent led it first."""
    theirs = [suit for seat in position.opponents for suit in position.suits_led_by(seat)[:1]]
    return {
        suit: len(cards) + 2 * (card_to_lead(position, cards) is not cards[-1]) - 2 * (suit in theirs)
        for suit, cards in _unruffed_suits(position).items()
    }


def set_up_a_suit(position: Position) -> Suggestion:
    if not (promise := _promise_by_suit(position)):
        return None
    suit = max(promise, key=promise.__getitem__)
    card = card_to_lead(position, position.held(suit))
    lone_card = card, f"No opponent is known to be waiting to trump {suit}, so this lead risks little."
    return suggest(position, [card], why_cash_a_winner, why_top_a_sequence, why_lead_low) or lone_card


@card_reason
def why_force_a_trump(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.may_ruff(suit, position.opponents):
        return None
    if len(position.opponents) == 1:
        return f"Your opponent is out of {suit}, and must spend a trump to stop them."
    return f"An opponent is out of {suit}, and can win this only by spending a trump."


def force_a_trump(position: Position) -> Suggestion:
    cards = (card_to_lead(position, held) for held in position.side_suits.values())
    return suggest(position, cards, why_force_a_trump)


def lead_from_trumps(position: Position) -> Suggestion:
    return card_to_lead(position, position.trumps), "You have nothing left but trumps."


QUIET_LEADS = (give_partner_a_ruff, lead_a_singleton, set_up_a_suit, force_a_trump, lead_from_trumps)
"""The leads of a player with nothing to cash or return. One of them always applies."""
