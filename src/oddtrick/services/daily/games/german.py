"""A daily deal of Two-player Whist."""

from oddtrick.rules.hand import Deal
from oddtrick.services.daily.games.counting import high_card_points, length


def is_worth_playing(deal: Deal, seat: int) -> bool:
    """The player can win some of the prizes and not all of them, so they must choose."""
    hand = deal.hands[seat]
    return 9 <= high_card_points(hand) <= 15 and 3 <= length(hand, deal.extra[0].suit) <= 5
