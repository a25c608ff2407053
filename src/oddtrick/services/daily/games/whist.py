"""A daily deal of Whist."""

from oddtrick.rules.hand import Deal
from oddtrick.services.daily.games.counting import high_card_points, length


def is_worth_playing(deal: Deal, seat: int) -> bool:
    """The player has the cards to take the lead and trumps to use, and neither side has it all."""
    hand, partner = deal.hands[seat], deal.hands[(seat + 2) % 4]
    return (
        high_card_points(hand) >= 12
        and 3 <= length(hand, deal.extra[0].suit) <= 5
        and 18 <= high_card_points(hand + partner) <= 24
    )
