"""The coach of Whist."""

from oddtrick.coach.games.base import Coach


class WhistCoach(Coach):
    """Whist needs nothing beyond what most games share."""
