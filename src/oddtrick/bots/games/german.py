"""The bots' Two-player Whist: they weigh each prize against its cost, and then play with all cards known."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from oddtrick.bots.heuristics import leads
from oddtrick.bots.heuristics.advice import Playbook, RuleOfThumb, Suggestion
from oddtrick.bots.heuristics.follows import FOLLOWS, why_cannot_win
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.heuristics.reasons import card_reason, suggest
from oddtrick.rules import Card, Move, Suit
from oddtrick.rules.games.german import GermanDetails
from oddtrick.rules.moves import DECK, JACK

_AS_CHEAP = 0.1
"""Cards whose worth differs by no more than this many tricks can be spared equally well."""


def _prize(position: Position) -> Card:
    prize = position.view.details_as(GermanDetails).face_up
    assert prize is not None
    return prize


def _worth(position: Position, card: Card) -> float:
    """Roughly the second-stage tricks that holding a card brings."""
    played = position.view.played
    above = sum(c.suit is card.suit and c.rank > card.rank and c not in played for c in DECK)
    return 0.75 + 0.55 * 0.8**above if card.suit is position.trump else 0.85 * 0.68**above


def _trick_value(position: Position) -> float:
    """What winning this trick is worth: the prize for a blind card, and the reverse for the opponent."""
    view, prize = position.view, _prize(position)
    seen = {prize, *view.hand, *view.played, *view.known_in(position.opponents[0])}
    blind = fmean(_worth(position, card) for card in DECK if card not in seen)
    the_trick_itself = 1 if view.rules["count"] == "all" else 0
    return 2 * (_worth(position, prize) - blind) + the_trick_itself


def _chance_to_hold(position: Position, card: Card) -> float:
    """The chance that the opponent has no better card of a suit that is led."""
    view, (opponent,) = position.view, position.opponents
    known = view.known_in(opponent)
    if any(rival.suit is card.suit and rival.rank > card.rank for rival in known):
        return 0
    share = (view.hand_sizes[opponent] - len(known)) / max(1, len(view.may_hold(opponent) - known))
    return (1 - share) ** position.better(card, position.opponents)


def _cheapest(position: Position, cards: Sequence[Card]) -> Card:
    return min(cards, key=lambda card: (_worth(position, card), card.rank))


def _gain_by_leading(position: Position, card: Card, trick_value: float) -> float:
    return trick_value * _chance_to_hold(position, card) - _worth(position, card)


def _worth_spending(position: Position, card: Card) -> str:
    return f"Winning this trick and the {_prize(position).label} is worth spending the {card.label}."


@card_reason
def why_lead_for_the_prize(position: Position, card: Card, suit: Suit) -> str | None:
    spare, trick_value = _cheapest(position, position.cards), _trick_value(position)
    if card is spare or trick_value <= 0:
        return None
    gains = _gain_by_leading(position, card, trick_value) >= _gain_by_leading(position, spare, trick_value)
    return _worth_spending(position, card) if gains else None


def lead_for_the_prize(position: Position) -> Suggestion:
    trick_value = _trick_value(position)
    card = max(position.cards, key=lambda card: _gain_by_leading(position, card, trick_value))
    return suggest(position, [card], why_lead_for_the_prize)


@card_reason
def why_lead_a_spare_card(position: Position, card: Card, suit: Suit) -> str | None:
    extra_worth = _worth(position, card) - _worth(position, _cheapest(position, position.cards))
    if extra_worth > _AS_CHEAP or not position.is_worst_held(card):
        return None
    return f"The {_prize(position).label} is not worth a better card than the one you can best spare."


def lead_a_spare_card(position: Position) -> Suggestion:
    return suggest(position, [_cheapest(position, position.cards)], why_lead_a_spare_card)


def _losers(position: Position) -> list[Card]:
    return [card for card in position.cards if card not in position.winners]


@card_reason
def why_win_the_prize(position: Position, card: Card, suit: Suit) -> str | None:
    if card not in position.winners:
        return None
    if _losers(position) or not position.is_worst_held(card):
        return _worth_spending(position, card)
    return f"Every card that you may play wins, so take the {_prize(position).label} cheaply."


def win_the_prize(position: Position) -> Suggestion:
    if not position.winners:
        return None
    card, losers = _cheapest(position, position.winners), _losers(position)
    if losers and _worth(position, card) - _worth(position, _cheapest(position, losers)) >= _trick_value(
        position
    ):
        return None
    return suggest(position, [card], why_win_the_prize)


@card_reason
def why_let_the_prize_go(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.winners:
        return why_cannot_win(position, card)
    if card in position.winners:
        return None
    return f"The {_prize(position).label} is not worth winning at this price, so draw blind."


def let_the_prize_go(position: Position) -> Suggestion:
    return suggest(position, [_cheapest(position, _losers(position))], why_let_the_prize_go)


def force_with_a_long_suit(position: Position) -> Suggestion:
    return suggest(position, (cards[-1] for cards in position.side_suits.values()), leads.why_force_a_trump)


def exit_safely(position: Position) -> Suggestion:
    """Leading a suit gives nothing away when the opponent's best card there beats all of yours anyway."""
    suits = position.side_suits.values()
    hopeless = [cards for cards in suits if position.better(cards[0], position.opponents) >= len(cards)]
    if not hopeless:
        return None
    card = max(hopeless, key=len)[-1]
    return card, f"Your opponent can beat each of your {card.suit}, so leading one gives nothing away."


def _medium_rules(position: Position) -> Sequence[RuleOfThumb]:
    if position.view.details_as(GermanDetails).face_up:
        return (win_the_prize, let_the_prize_go) if position.led else (lead_for_the_prize, lead_a_spare_card)
    if position.led:
        return FOLLOWS
    return leads.run_a_suit, force_with_a_long_suit, exit_safely, leads.set_up_a_suit, leads.lead_from_trumps


def _chase_pictures(position: Position, rng: Random) -> Move:
    """A beginner goes after any trump or picture card, whatever it costs."""
    prize = _prize(position)
    cards = sorted(position.cards, key=lambda card: (card.suit is position.trump, card.rank))
    if prize.suit is not position.trump and prize.rank < JACK:
        return cards[0]
    if position.led:
        return next((card for card in cards if card in position.winners), cards[0])
    return rng.choice(list(position.side_suits.values()) or [position.trumps])[0]


PLAYBOOK = Playbook(_medium_rules, easy_moves={"first-stage": _chase_pictures})
