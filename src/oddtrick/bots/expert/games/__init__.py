"""The expert's knowledge of each game, by the game's name."""

from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.games.bid import BidExpertise
from oddtrick.bots.expert.games.german import GermanExpertise
from oddtrick.bots.expert.games.whist import WhistExpertise
from oddtrick.bots.expert.games.widow import WidowExpertise

EXPERTISE: dict[str, Expertise] = {
    "whist": WhistExpertise(),
    "german": GermanExpertise(),
    "widow": WidowExpertise(),
    "bid": BidExpertise(),
}
