"""How each game is scored at an event. Only games for two partnerships can fill its tables."""

from oddtrick.events.games.bid import BidScoring
from oddtrick.events.games.scoring import Scoring
from oddtrick.events.games.whist import WhistScoring
from oddtrick.rules.errors import SetupError
from oddtrick.rules.games import VARIANTS, variant_named
from oddtrick.rules.wording import listed

__all__ = ["SCORINGS", "Scoring", "scoring_of"]

SCORINGS: dict[str, type[Scoring]] = {"whist": WhistScoring, "bid": BidScoring}


def scoring_of(game: object) -> type[Scoring]:
    variant = variant_named(game)
    if variant.name not in SCORINGS:
        titles = listed(VARIANTS[name].title for name in SCORINGS)
        raise SetupError(f"An event is for {titles}, since {variant.title} has no partners.")
    return SCORINGS[variant.name]
