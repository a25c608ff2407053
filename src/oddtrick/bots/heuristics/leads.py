"""Rules of thumb for leading to a trick."""

from oddtrick.bots.heuristics.advice import Tip
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Suit


def card_to_lead(position: Position, cards: list[Card]) -> Card:
    """From one suit: a master, or the top of touching honours, or else the least."""
    above = position.better(cards[0], position.others)
    touching = len(cards) > 1 and position.better(cards[1], position.others) == above
    return cards[0] if position.is_master(cards[0]) or (touching and above <= 2) else cards[-1]


def unruffed_suits(position: Position) -> dict[Suit, list[Card]]:
    """The side suits in hand that no opponent is known to be waiting to trump."""
    suits = position.side_suits.items()
    return {suit: cards for suit, cards in suits if not position.may_ruff(suit, position.opponents)}


def draw_trumps(position: Position) -> Tip:
    mine, theirs = position.trumps, position.out(position.trump, position.opponents)
    if not mine or not theirs:
        return None
    is_long = len(mine) >= 5 or len(mine) * 2 > len(theirs) + 2
    if position.is_master(mine[0]) and (is_long or len(mine) >= len(theirs)):
        return mine[0], "No opponent can beat this trump, and leading it draws any that they still hold."
    if is_long and len(theirs) > 1:
        return card_to_lead(position, mine), f"With {len(mine)} trumps, you can afford to force out theirs."
    return None


def return_trumps(position: Position) -> Tip:
    partner, trumps = position.partner, position.trumps
    if partner is None or not trumps or position.trump not in position.suits_led_by(partner):
        return None
    if not position.out(position.trump, position.opponents) or not position.out(position.trump, [partner]):
        return None
    return trumps[0], "Your partner has led trumps and the opponents may still hold some, so lead one back."


def return_partners_suit(position: Position) -> Tip:
    suits = unruffed_suits(position)
    for suit in reversed(position.suits_led_by(position.partner)):
        if (
            position.partner is not None
            and (cards := suits.get(suit))
            and position.out(suit, [position.partner])
        ):
            card = cards[0] if len(cards) <= 2 else card_to_lead(position, cards)
            return card, f"Your partner led {suit}, so return the suit."
    return None


def cash_a_winner(position: Position) -> Tip:
    suits = [item for item in unruffed_suits(position).items() if position.is_master(item[1][0])]
    if not suits:
        return None
    # The more cards of a suit are still out, the less likely a ruff.
    suit, cards = max(suits, key=lambda item: len(position.out(item[0], position.opponents)))
    return cards[0], f"No opponent can hold a better card in {suit} than the {cards[0].label}."


def run_a_suit(position: Position) -> Tip:
    """Where nobody can ruff, a lone master is kept as the way back to the long suit."""
    if position.out(position.trump, position.opponents):
        return None
    for suit, cards in sorted(position.side_suits.items(), key=lambda item: -len(item[1])):
        masters = sum(map(position.is_master, cards))
        if masters == len(cards) > 1 or 2 * masters >= max(1, len(position.out(suit, position.opponents))):
            return cards[0], f"No opponent can trump or beat the {cards[0].label}, so run your {suit}."
    return None


def give_partner_a_ruff(position: Position) -> Tip:
    for suit, cards in unruffed_suits(position).items():
        if position.partner is not None and position.may_ruff(suit, [position.partner]):
            return cards[-1], f"Your partner is out of {suit}, and may be able to trump them."
    return None


def lead_a_singleton(position: Position) -> Tip:
    if not 1 <= len(position.trumps) <= 4:
        return None
    for suit, cards in unruffed_suits(position).items():
        if len(cards) == 1 and len(position.out(suit, position.opponents)) >= 8:
            return cards[0], f"This is your only card in {suit}, so you can trump the next round."
    return None


def set_up_a_suit(position: Position) -> Tip:
    def promise(suit: Suit) -> int:
        cards = suits[suit]
        from_the_top = len(cards) > 1 and card_to_lead(position, cards) is cards[0]
        return len(cards) + 2 * from_the_top - 2 * (suit in theirs)

    suits = unruffed_suits(position)
    if not suits:
        return None
    theirs = [suit for seat in position.opponents for suit in position.suits_led_by(seat)[:1]]
    suit = max(suits, key=promise)
    card = card_to_lead(position, suits[suit])
    if position.is_master(card):
        return card, f"No opponent can hold a better card in {suit} than the {card.label}."
    if len(suits[suit]) == 1:
        return card, f"No opponent is known to be waiting to trump {suit}, so this lead risks little."
    if card is suits[suit][0]:
        return card, f"Lead the top of your sequence in {suit}, to drive out any better card."
    return card, f"You hold {len(suits[suit])} {suit}: lead the worst, and keep the better for later."


def force_a_trump(position: Position) -> Tip:
    """After `set_up_a_suit`, any side suit that is left is one that an opponent is out of."""
    for suit, cards in position.side_suits.items():
        if position.may_ruff(suit, position.opponents):
            reason = f"An opponent is out of {suit}, and can win this only by spending a trump."
            return card_to_lead(position, cards), reason
    return None


def lead_from_trumps(position: Position) -> Tip:
    return card_to_lead(position, position.trumps), "You have nothing left but trumps."


QUIET_LEADS = (give_partner_a_ruff, lead_a_singleton, set_up_a_suit, force_a_trump, lead_from_trumps)
"""For a player with nothing to cash or return. One of them always applies."""
