"""The coach of Two-player Whist."""

from oddtrick.bots.games import german
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach, Forecast
from oddtrick.coach.topics import Topics
from oddtrick.rules import Card, Move
from oddtrick.rules.games.german import GermanDetails
from oddtrick.rules.wording import counted
from oddtrick.solver import solve_moves

_FOR_LEADING = (
    ("leads_to_lose", german.why_lead_a_spare_card),
    ("leads_for_the_prize", german.why_lead_for_the_prize),
)
_FOR_FOLLOWING = (
    ("wins_the_prize", german.why_win_the_prize),
    ("lets_the_prize_go", german.why_let_the_prize_go),
)


def _prize(position: Position) -> Card | None:
    return position.view.details_as(GermanDetails).face_up


class GermanCoach(Coach):
    def topics(self, position: Position) -> Topics:
        if not _prize(position):
            return super().topics(position)
        return _FOR_FOLLOWING if position.led else _FOR_LEADING

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        if _prize(position):
            return super().figures(position, move, forecast)
        # Only one deal fits the view now.
        tricks = solve_moves(position.view.sample())[Card(move)]
        return f"Every card is known now, and with best play it brings you {counted(tricks, 'more trick')}."
