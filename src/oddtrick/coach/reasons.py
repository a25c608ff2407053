"""Reasons for a card. Each speaks only when what it says follows from the seat's view."""

from collections.abc import Callable
from functools import wraps

from oddtrick.bots.heuristics.jokers import spends_joker
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, Suit

Reason = Callable[[Position, Move], str | None]


def of_a_card(reason: Callable[[Position, Card, Suit], str | None]) -> Reason:
    """For a reason that is about a card and the suit that it follows."""

    @wraps(reason)
    def asked(position: Position, move: Move) -> str | None:
        suit = position.ranking.suit_of(move) if isinstance(move, Card) else None
        return reason(position, Card(move), suit) if suit else None

    return asked


def only_move(position: Position, move: Move) -> str | None:
    return "It is your only legal move." if len(position.view.legal_moves) == 1 else None


def worthless_joker(position: Position, move: Move) -> str | None:
    if position.trump or not spends_joker(move):
        return None
    return f"A joker never wins a {position.trick_word} in no-trump, so let it go."


@of_a_card
def sure_winner(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.is_master(card) or position.out(position.trump, position.opponents):
        return None
    if not position.trump:
        return f"No opponent can hold a better card in {suit}, so your {card.label} is good."
    who = "Both opponents are" if position.opponents[1:] else "Your opponent is"
    return f"{who} out of trumps, so your {card.label} is good."


@of_a_card
def draws_trumps(position: Position, card: Card, suit: Suit) -> str | None:
    if suit is not position.trump or not position.is_master(card):
        return None
    return f"No opponent can beat the {card.label}, and leading it draws any trumps that they still hold."


@of_a_card
def forces_a_trump(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.may_ruff(suit, position.opponents):
        return None
    return f"An opponent is void in {suit}, so this may cost them a trump."


@of_a_card
def cashes_a_master(position: Position, card: Card, suit: Suit) -> str | None:
    if position.better(card, position.others):
        return None
    return f"Nobody can hold a better card in {suit}, so only a trump can beat the {card.label}."


@of_a_card
def gives_a_ruff(position: Position, card: Card, suit: Suit) -> str | None:
    if position.partner is None or not position.may_ruff(suit, [position.partner]):
        return None
    return f"Your partner is void in {suit}, and may be able to ruff."


@of_a_card
def returns_partners_suit(position: Position, card: Card, suit: Suit) -> str | None:
    if position.partner is None or suit not in position.suits_led_by(position.partner):
        return None
    return f"Your partner led {'trumps' if suit is position.trump else suit} earlier, so lead them back."


@of_a_card
def leads_a_singleton(position: Position, card: Card, suit: Suit) -> str | None:
    if suit is position.trump or not position.trumps or position.held(suit) != [card]:
        return None
    if len(position.out(suit, position.others)) < 6:
        return None
    return f"It is your only card in {suit}, so you can ruff the next round."


@of_a_card
def tops_a_sequence(position: Position, card: Card, suit: Suit) -> str | None:
    held, above = position.held(suit), position.better(card, position.others)
    if held[0] is not card or len(held) < 2 or above != 1 or position.better(held[1], position.others) != 1:
        return None
    return f"Only one card in {suit} can beat it, and once that has gone your {held[1].label} is the best."


@of_a_card
def leads_from_length(position: Position, card: Card, suit: Suit) -> str | None:
    length = len(position.held(suit))
    if length < 4 or any(len(position.held(other)) > length for other in Suit):
        return None
    if suit is position.trump:
        return f"With {length} trumps, you can afford to force out theirs."
    return f"You hold {length} {suit}, and no longer suit: leading them may make the last ones good."


@of_a_card
def leaves_it_to_partner(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.partner_is_winning or card in position.winners or card is not position.held(suit)[-1]:
        return None
    return f"Your partner's {position.top_card.label} is winning so far, so save your better cards."


@of_a_card
def cannot_win(position: Position, card: Card, suit: Suit) -> str | None:
    if position.winners or card is not position.held(suit)[-1]:
        return None
    return f"You cannot beat the {position.top_card.label}, so play a card that you can spare."


@of_a_card
def wins_cheaply(position: Position, card: Card, suit: Suit) -> str | None:
    if position.opponents_to_play or position.partner_is_winning or position.winners[-1:] != [card]:
        return None
    return f"The {card.label} is the least card that takes this {position.trick_word}."


@of_a_card
def ruffs(position: Position, card: Card, suit: Suit) -> str | None:
    if position.can_follow or position.partner_is_winning or card not in position.winners:
        return None
    return f"You are void in {position.led}, so you can ruff, and the {card.label} beats every card so far."


@of_a_card
def wins_with_a_master(position: Position, card: Card, suit: Suit) -> str | None:
    behind = position.opponents_to_play
    if (
        not behind
        or suit is not position.led
        or card not in position.winners
        or position.better(card, behind)
    ):
        return None
    return f"No opponent after you can hold a better card in {suit} than the {card.label}."


@of_a_card
def third_hand_high(position: Position, card: Card, suit: Suit) -> str | None:
    behind = position.opponents_to_play
    if (
        len(position.view.trick) != 2
        or not behind
        or suit is not position.led
        or card not in position.winners
    ):
        return None
    if position.better(card, behind) > position.better(position.cards[0], behind):
        return None
    return "Only an opponent plays after you, so play high and make them pay to win."


@of_a_card
def second_hand_low(position: Position, card: Card, suit: Suit) -> str | None:
    if position.partner is None or len(position.view.trick) != 1 or suit is not position.led:
        return None
    return "Your partner plays last, so keep your better cards." if card is position.cards[-1] else None


ALWAYS = (only_move, worthless_joker)
FOR_LEADING = (
    sure_winner,
    draws_trumps,
    forces_a_trump,
    cashes_a_master,
    gives_a_ruff,
    returns_partners_suit,
    tops_a_sequence,
    leads_a_singleton,
    leads_from_length,
)
FOR_FOLLOWING = (
    leaves_it_to_partner,
    cannot_win,
    wins_cheaply,
    ruffs,
    wins_with_a_master,
    third_hand_high,
    second_hand_low,
)
