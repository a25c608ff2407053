"""Rules of thumb for leading to a trick, each after the reasons that it shares with the coach."""

from oddtrick.bots.heuristics.advice import Suggestion, card_reason, suggest
from oddtrick.bots.heuristics.conventions import first_discard, lead_convention
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Suit

_OUT_FOR_A_SINGLETON = 8
"""The cards of a singleton's suit that the opponents must be able to hold, or one may soon overruff."""


def card_to_lead(position: Position, cards: list[Card]) -> Card:
    """The card to lead from one suit: the conventional one, or else a strong top card, or the least."""
    natural = cards[0] if _has_a_strong_top(position, cards) else cards[-1]
    line = lead_convention(position.view, position.ranking.suit_of(cards[0]))
    return natural if line is None or natural in line.cards else line.cards[0]


def _has_a_strong_top(position: Position, cards: list[Card]) -> bool:
    """Whether a suit is headed by a master, or by touching honours."""
    above = position.better(cards[0], position.others)
    touching = len(cards) > 1 and position.better(cards[1], position.others) == above
    return position.is_master(cards[0]) or (touching and above <= 2)


def _unruffed_suits(position: Position) -> dict[Suit, list[Card]]:
    """The side suits in hand that no opponent is known to be waiting to trump."""
    suits = position.side_suits.items()
    return {suit: cards for suit, cards in suits if not position.may_ruff(suit, position.opponents)}


def _is_long_in_trumps(position: Position) -> bool:
    mine = len(position.trumps)
    return mine >= 5 or mine * 2 > len(position.opponents_trumps) + 2


@card_reason
def why_draw_trumps(position: Position, card: Card, suit: Suit) -> str | None:
    if suit is not position.trump or not position.opponents_trumps or not position.is_master(card):
        return None
    return (
        f"No opponent can beat the {card.label}, and it draws their trumps, so they have fewer to ruff with."
    )


@card_reason
def why_lead_from_length(position: Position, card: Card, suit: Suit) -> str | None:
    length = len(position.held(suit))
    is_longest = length >= 4 and all(len(position.held(other)) <= length for other in Suit)
    if suit is position.trump and position.opponents_trumps and (is_longest or _is_long_in_trumps(position)):
        return f"With {length} trumps, you can afford to force out theirs and still have some left to win."
    if suit is not position.trump and is_longest:
        return (
            f"You hold {length} {suit}, and no longer suit: "
            "lead them, and once the others run out yours can win."
        )
    return None


def draw_trumps(position: Position) -> Suggestion:
    mine, theirs = position.trumps, position.opponents_trumps
    if _is_long_in_trumps(position) and len(theirs) > 1:
        return suggest(position, [card_to_lead(position, mine)], why_draw_trumps, why_lead_from_length)
    return suggest(position, mine[:1], why_draw_trumps) if len(mine) >= len(theirs) else None


@card_reason
def why_return_the_suit(position: Position, card: Card, suit: Suit) -> str | None:
    partner = position.partner
    if partner is None or suit not in position.suits_led_by(partner) or not position.out(suit, [partner]):
        return None
    if suit in _unruffed_suits(position):
        or_short = ", or short enough to ruff" if position.out(position.trump, [partner]) else ""
        return f"Your partner led {suit}, so return the suit: they are likely to be strong in it{or_short}."
    if suit is position.trump and position.opponents_trumps:
        return "Your partner has led trumps and the opponents may still hold some, so help to draw them."
    return None


def return_trumps(position: Position) -> Suggestion:
    return suggest(position, position.trumps[:1], why_return_the_suit)


def return_partners_suit(position: Position) -> Suggestion:
    suits = filter(None, map(position.side_suits.get, position.partners_suits))
    cards = (held[0] if len(held) <= 2 else card_to_lead(position, held) for held in suits)
    return suggest(position, cards, why_return_the_suit)


@card_reason
def why_sure_winner(position: Position, card: Card, suit: Suit) -> str | None:
    if position.opponents_trumps or not position.is_master(card):
        return None
    if not position.trump:
        return f"No opponent can beat your {card.label}, so take it while you have the lead."
    who = "Both opponents are" if position.opponents[1:] else "Your opponent is"
    return f"{who} out of trumps and cannot beat your {card.label}, so take it while you have the lead."


@card_reason
def why_cash_a_winner(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.opponents_trumps or suit not in _unruffed_suits(position) or not position.is_master(card):
        return None
    return f"Only a trump can beat the {card.label}, so take it now, before an opponent runs out of {suit}."


def cash_a_winner(position: Position) -> Suggestion:
    # The more cards of a suit are still out, the less likely a ruff.
    suits = sorted(position.side_suits, key=lambda suit: -len(position.out(suit, position.opponents)))
    return suggest(position, (position.held(suit)[0] for suit in suits), why_sure_winner, why_cash_a_winner)


def run_a_suit(position: Position) -> Suggestion:
    """A lone master is not run, since it is the way back to the long suit."""
    for suit, cards in sorted(position.side_suits.items(), key=lambda item: -len(item[1])):
        masters = sum(map(position.is_master, cards))
        if masters == len(cards) > 1 or 2 * masters >= len(position.out(suit, position.opponents)):
            return suggest(position, cards[:1], why_sure_winner)
    return None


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
    if (
        len(held) < 2
        or position.is_master(card)
        or card is not held[0]
        or not _has_a_strong_top(position, held)
    ):
        return None
    is_one = position.better(card, position.others) == 1
    cards, gone = ("one card", "that") if is_one else ("two cards", "those")
    return f"Only {cards} in {suit} can beat it: force {gone} out, and your {held[1].label} becomes the best."


def set_up_a_suit(position: Position) -> Suggestion:
    """Prefers a long, strong suit, and avoids an opponent's first lead and partner's first discard."""
    weak = [suit for seat in position.opponents for suit in position.suits_led_by(seat)[:1]]
    if discard := first_discard(position.view, position.partner):
        weak += filter(None, [discard.suit])
    promise = {
        suit: len(cards) + 2 * (len(cards) > 1 and _has_a_strong_top(position, cards)) - 2 * (suit in weak)
        for suit, cards in _unruffed_suits(position).items()
    }
    if not promise:
        return None
    suit = max(promise, key=promise.__getitem__)
    held = position.held(suit)
    card = card_to_lead(position, held)
    reasons = why_sure_winner, why_cash_a_winner, why_top_a_sequence, why_lead_from_length
    if suggestion := suggest(position, [card], *reasons):
        return suggestion
    if len(held) == 1:
        return card, f"No opponent is known to be waiting to trump {suit}, so this lead risks little."
    if card is not held[-1] and (line := lead_convention(position.view, suit)):
        return (
            card,
            f"By the convention card, the {card.label} tells your partner that you hold {line.meaning}.",
        )
    return card, f"You hold {len(held)} {suit}: lead the worst, and keep the better for later."


@card_reason
def why_force_a_trump(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.may_ruff(suit, position.opponents):
        return None
    if len(position.opponents) == 1:
        return f"Your opponent is out of {suit}, and must use up a trump to stop them."
    return f"An opponent is out of {suit}, so make them spend a trump, which leaves them fewer for later."


def force_a_trump(position: Position) -> Suggestion:
    cards = (card_to_lead(position, held) for held in position.side_suits.values())
    return suggest(position, cards, why_force_a_trump)


def lead_from_trumps(position: Position) -> Suggestion:
    return card_to_lead(position, position.trumps), "You have nothing left but trumps."


QUIET_LEADS = (give_partner_a_ruff, lead_a_singleton, set_up_a_suit, force_a_trump, lead_from_trumps)
"""The leads of a player with nothing to cash or return. One of them always applies."""
