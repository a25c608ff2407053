"""A reviewed hand with a mistake in it, as the browser keeps one, made without the work of a review."""

from typing import NamedTuple

from playouts import played_out, shuffled

from oddtrick.coach.reviews import Judgement, position_to_judge
from oddtrick.services.hand_link import SharedHand, write_code


class Mistake(NamedTuple):
    game: str
    code: str
    move: int
    played: str
    better: str

    @property
    def id(self):
        return f"{self.move}.{self.code}"


def mistake_in(name, phase="play", seed=1):
    """Calls the first real choice of a phase a mistake, and another legal move better."""
    game = played_out(shuffled(name, seed))
    for number, played in enumerate(game.finished_hands[0].moves):
        position = position_to_judge(game, 0, number)
        if position.phase == phase and len(position.legal_moves) > 1:
            better = next(move for move in position.legal_moves if move != played)
            seats = [{"kind": "easy", "name": None}] * game.variant.seats
            code = write_code(SharedHand(game, seats, {number: Judgement(better, 1)}))
            return Mistake(name, code, number, str(played), str(better))
    raise AssertionError(f"That hand has no choice in its {phase}.")
