"""A daily deal of Widow Whist."""

from oddtrick.rules.games.widow import TRUMP
from oddtrick.rules.hand import Deal
from oddtrick.services.daily.games.counting import high_card_points, length


def is_worth_playing(deal: Deal, seat: int) -> bool:
    """The hand is good enough to keep, but does not play itself."""
    hand = deal.hands[seat]
    return 9 <= high_card_points(hand) <= 15 and 3 <= length(hand, TRUMP) <= 5
