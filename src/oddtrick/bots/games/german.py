"""The bots' Two-player Whist: they weigh each prize against its cost, and then play with all cards known."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from oddtrick.bots.heuristics import leads
from oddtrick.bots.heuristics.advice import Playbook, RuleOfThumb, Suggestion, card_reason, suggest
from oddtrick.bots.heuristics.follows import FOLLOWS, why_cannot_win
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, Suit
from oddtrick.rules.games.german import GermanDetails
from oddtrick.rules.moves import DECK, JACK, QUEEN


def _prize(position: Position) -> Card:
    prize = position.view.details_as(GermanDetails).face_up
    assert prize is not None
    return prize


def _worth(position: Position, card: Card) -> float:
    """Roughly the second-stage tricks that holding a card brings."""
    played = position.view.played
    above = sum(c.suit is card.suit and c.rank > card.rank and c not in played for c in DECK)
    return 0.75 + 0.55 * 0.8**above if card.suit is position.trump else 0.85 * 0.68**above


def _edge(position: Position) -> float:
    """How much more the prize is worth than a blind card."""
    view, prize = position.view, _prize(position)
    seen = {prize, *view.hand, *view.played, *view.known_in(position.opponents[0])}
    return _worth(position, prize) - fmean(_worth(position, card) for card in DECK if card not in seen)


def _tricks_count(position: Position) -> bool:
    return bool(position.view.rules["count"] == "all")


def _trick_value(position: Position) -> float:
    """What winning this trick is worth: the prize for a blind card, and the reverse for the opponent."""
    return 2 * _edge(position) + _tricks_count(position)


def _attraction(position: Position) -> str | None:
    """Why this trick is worth winning, if it is."""
    prize = _prize(position)
    if prize.suit is position.trump:
        return f"The prize, the {prize.label}, is a trump, which should win a trick later"
    if _edge(position) > 0:
        is_best = position.is_master(prize) and prize.rank >= JACK
        what = "a top card, which should win later" if is_best else "likely to be better than the hidden card"
        return f"The prize, the {prize.label}, is {what}"
    if _tricks_count(position):
        return "Every trick counts in this game"
    if len(held := position.held(prize.suit)) >= 4 and position.is_master(held[0]):
        return (
            f"The prize, the {prize.label}, adds to your long {prize.suit}, where even the last cards can win"
        )
    return (
        (f"The prize, the {prize.label}, is a top card, which may win later") if prize.rank >= QUEEN else None
    )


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


def is_good(position: Position, card: Card) -> bool:
    """Whether a card is a trump or a top card, and so likely to win a trick when they count."""
    return card.suit is position.trump or card.rank >= QUEEN


@card_reason
def why_lead_for_the_prize(position: Position, card: Card, suit: Suit) -> str | None:
    if not (attraction := _attraction(position)):
        return None
    if position.is_master(card):
        lacks = "no better trump" if suit is position.trump else f"no better card in {suit}"
        return f"{attraction}, so lead the {card.label} to win: your opponent has {lacks}."
    if position.better(card, position.opponents) <= 3 or suit is position.trump:
        return f"{attraction}, so fight with the {card.label}: it wins, or costs your opponent a better card."
    return None


def lead_for_the_prize(position: Position) -> Suggestion:
    value = _trick_value(position)
    card = max(position.cards, key=lambda c: value * _chance_to_hold(position, c) - _worth(position, c))
    if value <= 0 or card is _cheapest(position, position.cards):
        return None
    estimate = f"Winning this trick and the {_prize(position).label} is worth spending the {card.label}."
    return card, why_lead_for_the_prize(position, card) or estimate


@card_reason
def why_lead_a_spare_card(position: Position, card: Card, suit: Suit) -> str | None:
    prize = _prize(position)
    if is_good(position, card):
        return None
    if _trick_value(position) <= 0:
        return f"The hidden card is likely to be better than the {prize.label}, so lead a spare card to lose."
    if position.better(card, position.opponents) <= 3:
        return None
    if not (winners := [each for each in position.cards if position.is_master(each)]):
        return f"No card of yours is sure to win the {prize.label}, so risk only one that you can spare."
    price = _cheapest(position, winners)
    if 2 * _worth(position, price) < _worth(position, prize):
        return None
    return (
        f"Making sure of the {prize.label} would cost your {price.label}, so keep that and lead a spare card."
    )


@card_reason
def why_trade_trumps(position: Position, card: Card, suit: Suit) -> str | None:
    if suit is not position.trump or _attraction(position) or not position.view.trick_rules.must_follow:
        return None
    if position.is_master(card) or card.rank >= JACK:
        return None
    prize = _prize(position)
    return (
        "Your opponent must follow suit, "
        f"so the {card.label} may cost them a better trump, for only the {prize.label}."
    )


def lead_a_spare_card(position: Position) -> Suggestion:
    card = _cheapest(position, position.cards)
    estimate = f"The {_prize(position).label} is not worth a better card than the one you can best spare."
    return card, why_lead_a_spare_card(position, card) or estimate


def _losers(position: Position) -> list[Card]:
    return [card for card in position.cards if card not in position.winners]


@card_reason
def why_win_the_prize(position: Position, card: Card, suit: Suit) -> str | None:
    if card not in position.winners:
        return None
    if attraction := _attraction(position):
        return f"{attraction}, so it is worth the {card.label} to win this one."
    if not _losers(position) and card is _cheapest(position, position.winners):
        return f"You cannot avoid winning the {_prize(position).label}, so spend your least card on it."
    return None


def win_the_prize(position: Position) -> Suggestion:
    if not position.winners:
        return None
    card = _cheapest(position, position.winners)
    if losers := _losers(position):
        price = _worth(position, card) - _worth(position, _cheapest(position, losers))
        if price >= _trick_value(position):
            return None
    estimate = f"Winning the {_prize(position).label} is worth spending the {card.label}."
    return card, why_win_the_prize(position, card) or estimate


@card_reason
def why_let_the_prize_go(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.winners:
        return why_cannot_win(position, card)
    if card in position.winners:
        return None
    prize, price = _prize(position), _cheapest(position, position.winners)
    if _edge(position) <= 0:
        return (
            "Losing on purpose gives you the hidden card, "
            f"which is likely to be better than the {prize.label}."
        )
    return f"Winning the {prize.label} would cost your {price.label}, so keep that and take the hidden card."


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
