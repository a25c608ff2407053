"""The coach: hints, counting, reviews and lessons."""

from oddtrick.coach.counting import Count, count
from oddtrick.coach.hints import Hint, hint
from oddtrick.coach.reviews import ReviewedMove, review

__all__ = ["Count", "Hint", "ReviewedMove", "count", "hint", "review"]
