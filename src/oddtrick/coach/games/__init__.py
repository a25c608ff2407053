"""The coach of each game, by the game's name."""

from oddtrick.coach.games.base import Coach
from oddtrick.coach.games.bid import BidCoach
from oddtrick.coach.games.german import GermanCoach
from oddtrick.coach.games.whist import WhistCoach
from oddtrick.coach.games.widow import WidowCoach

COACHES: dict[str, Coach] = {
    "whist": WhistCoach(),
    "german": GermanCoach(),
    "widow": WidowCoach(),
    "bid": BidCoach(),
}
