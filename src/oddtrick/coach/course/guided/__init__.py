"""The guided hand of each game, by the game's name."""

from oddtrick.coach.course.guided.base import GuidedHand
from oddtrick.coach.course.guided.bid import BidHand
from oddtrick.coach.course.guided.german import GermanHand
from oddtrick.coach.course.guided.whist import WhistHand
from oddtrick.coach.course.guided.widow import WidowHand

GUIDED_HANDS: dict[str, GuidedHand] = {
    "whist": WhistHand(),
    "german": GermanHand(),
    "widow": WidowHand(),
    "bid": BidHand(),
}
