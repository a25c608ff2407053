"""Finds a seat's last choice, and takes the game back to it."""

from oddtrick.coach.games import COACHES
from oddtrick.rules import Game, IllegalMoveError


def last_choice(game: Game, seat: int) -> int | None:
    """How many moves the latest hand had had when this seat last chose. A grouped choice counts as one."""
    if (hand := game.latest_hand) is None:
        return None
    stage, found = game.variant.start(hand.deal, game.rules, hand.dealer, hand.number), None
    coach, phase_before = COACHES[game.name], None
    for number, (mover, move) in enumerate(hand.history):
        phase = stage.phase
        if mover == seat and stage.legal_moves[1:] and not coach.continues_a_choice(phase_before, phase):
            found = number
        phase_before, stage = phase, stage.after(move)
    return found


def rewind_point(game: Game, seat: int) -> tuple[int, int]:
    """The hand to go back in, and how many of its moves stand, as `Game.rewound` takes them."""
    if game.latest_hand is None or (moves := last_choice(game, seat)) is None:
        raise IllegalMoveError("You have made no choice in this hand yet, so there is nothing to take back.")
    return game.latest_hand.number, moves


def taken_back(game: Game, seat: int) -> Game:
    return game.rewound(*rewind_point(game, seat))
