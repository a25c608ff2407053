"""The coach of Two-player Whist, whose first stage has reasons of its own."""

from oddtrick.bots.games import german
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach
from oddtrick.coach.topics import Topics
from oddtrick.rules.games.german import GermanDetails

_FOR_LEADING = (
    ("leads_to_lose", german.why_lead_a_spare_card),
    ("trades_trumps", german.why_trade_trumps),
    ("leads_for_the_prize", german.why_lead_for_the_prize),
)
_FOR_FOLLOWING = (
    ("wins_the_prize", german.why_win_the_prize),
    ("lets_the_prize_go", german.why_let_the_prize_go),
)


class GermanCoach(Coach):
    def topics(self, position: Position) -> Topics:
        if not position.view.details_as(GermanDetails).face_up:
            return super().topics(position)
        return _FOR_FOLLOWING if position.led else _FOR_LEADING
