"""A daily deal of Bid Whist."""

from oddtrick.rules import Suit
from oddtrick.rules.hand import Deal
from oddtrick.rules.moves import ACE
from oddtrick.services.daily.games.counting import length


def is_worth_playing(deal: Deal, seat: int) -> bool:
    """The player has something to bid on: a suit of five with the jokers, and two jokers or aces."""
    hand = deal.hands[seat]
    trumps = length(hand, None) + max(length(hand, suit) for suit in Suit)
    return trumps >= 5 and sum(card.rank >= ACE for card in hand) >= 2
