"""Two-player Whist: weigh each prize against its cost, then play out a hand whose cards are all known."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from oddtrick.bots.heuristics import leads
from oddtrick.bots.heuristics.advice import Playbook, RuleOfThumb, Tip
from oddtrick.bots.heuristics.follows import FOLLOWS
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move
from oddtrick.rules.games.german import GermanDetails
from oddtrick.rules.moves import DECK, JACK


def _prize(position: Position) -> Card:
    prize = position.view.details_as(GermanDetails).face_up
    assert prize is not None
    return prize


def _worth(position: Position, card: Card) -> float:
    """Roughly the second-stage tricks that holding a card brings."""
    played = position.view.played
    above = sum(c.suit is card.suit and c.rank > card.rank and c not in played for c in DECK)
    return 0.75 + 0.55 * 0.8**above if card.suit is position.trump else 0.85 * 0.68**above


def _stake(position: Position) -> float:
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


def lead_for_the_prize(position: Position) -> Tip:
    stake = _stake(position)
    if stake <= 0:
        return None
    card = max(position.cards, key=lambda c: stake * _chance_to_hold(position, c) - _worth(position, c))
    if card is _cheapest(position, position.cards):
        return None
    return card, f"Winning this trick and the {_prize(position).label} is worth spending the {card.label}."


def lead_a_spare_card(position: Position) -> Tip:
    reason = f"The {_prize(position).label} is not worth a better card than the one you can best spare."
    return _cheapest(position, position.cards), reason


def win_the_prize(position: Position) -> Tip:
    if not position.winners:
        return None
    card, prize = _cheapest(position, position.winners), _prize(position)
    losers = [other for other in position.cards if other not in position.winners]
    if not losers:
        return card, f"Every card that you may play wins, so take the {prize.label} cheaply."
    if _worth(position, card) - _worth(position, _cheapest(position, losers)) < _stake(position):
        return card, f"Winning this trick and the {prize.label} is worth spending the {card.label}."
    return None


def let_the_prize_go(position: Position) -> Tip:
    card = _cheapest(position, [card for card in position.cards if card not in position.winners])
    if position.winners:
        return card, f"The {_prize(position).label} is not worth winning at this price, so draw blind."
    return card, f"You cannot beat the {position.top_card.label}, so play what you can best spare."


def force_with_a_long_suit(position: Position) -> Tip:
    for suit, cards in position.side_suits.items():
        if position.may_ruff(suit, position.opponents):
            return cards[-1], f"Your opponent is out of {suit}, and must spend a trump to stop them."
    return None


def exit_safely(position: Position) -> Tip:
    """Leading a suit gives nothing away when the opponent's best card there beats all of yours anyway."""
    suits = position.side_suits.values()
    hopeless = [cards for cards in suits if position.better(cards[0], position.opponents) >= len(cards)]
    if not hopeless:
        return None
    card = max(hopeless, key=len)[-1]
    return card, f"Your opponent can beat each of your {card.suit}, so leading one gives nothing away."


def _club_player(position: Position) -> Sequence[RuleOfThumb]:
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


PLAYBOOK = Playbook(_club_player, beginner={"first-stage": _chase_pictures})
