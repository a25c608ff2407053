"""Taking a move back."""

from oddtrick.rules import Discard, Game, IllegalMoveError


def last_choice(game: Game, seat: int) -> int | None:
    """How many moves the latest hand had had when this seat last chose. A whole discard is one choice."""
    if (hand := game.latest_hand) is None:
        return None
    stage, found = game.variant.start(hand.deal, game.rules, hand.dealer, hand.number), None
    for number, (mover, move) in enumerate(hand.history):
        goes_on_discarding = isinstance(move, Discard) and isinstance(hand.history[number - 1][1], Discard)
        if mover == seat and stage.legal_moves[1:] and not goes_on_discarding:
            found = number
        stage = stage.after(move)
    return found


def rewind_point(game: Game, seat: int) -> tuple[int, int]:
    """The hand to go back in, and how many of its moves stand, as `Game.rewound` takes them."""
    if game.latest_hand is None or (moves := last_choice(game, seat)) is None:
        raise IllegalMoveError("You have made no choice in this hand yet, so there is nothing to take back.")
    return game.latest_hand.number, moves


def taken_back(game: Game, seat: int) -> Game:
    return game.rewound(*rewind_point(game, seat))
