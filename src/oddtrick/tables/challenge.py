"""What makes a table a challenge: one hand against fixed bots, whose result is set beside other people's."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple, TypedDict

from oddtrick.rules import Game
from oddtrick.rules.player_names import read_name

UNNAMED_SENDER = "A friend"


class Sender(NamedTuple):
    """Who sent a hand, and every move of it as it was played at their table."""

    name: str
    moves: tuple[str, ...]


class Challenge(NamedTuple):
    """The daily deal of a `day`, a hand from a `sender`, or both at once."""

    day: str | None = None
    sender: Sender | None = None
    is_replay: bool = False
    """Whether this is a practice copy of the first attempt, which alone counts."""

    def written(self) -> dict[str, Any]:
        """Returns what is stored, so its keys never change."""
        sender = self.sender and {"name": self.sender.name, "moves": list(self.sender.moves)}
        return {"day": self.day, "sender": sender, "replay": self.is_replay}

    @classmethod
    def read(cls, stored: Mapping[str, Any], game: Game) -> "Challenge":
        """Raises one of the errors of damaged data, unless the sender's moves finish this game's hand."""
        day, sender = stored["day"], stored["sender"]
        if sender is not None:
            sender = Sender(read_name(sender["name"]), tuple(sender["moves"]))
            if not played_as(game, sender.moves).is_over:
                raise ValueError
        return cls(
            None if day is None else date.fromisoformat(day).isoformat(), sender, bool(stored["replay"])
        )


class ChallengeFacts(TypedDict):
    """What a state says of a challenge. The sender's moves would show every card, so they are not in it."""

    day: str | None
    sender: str | None
    is_replay: bool
    points: int | None


def challenge_facts(challenge: Challenge, game: Game, seat: int | None) -> ChallengeFacts:
    return {
        "day": challenge.day,
        "sender": challenge.sender.name if challenge.sender else None,
        "is_replay": challenge.is_replay,
        "points": net_points(game, seat) if game.is_over and seat is not None else None,
    }


def played_as(game: Game, moves: tuple[str, ...]) -> Game:
    """Returns a game of one hand with these moves in place of its own."""
    game = game.rewound(0)
    for move in moves:
        game = game.after(move)
    return game


def net_points(game: Game, seat: int) -> int:
    """Returns a seat's points. Where there is one other side, its points count against the seat."""
    side = game.variant.side_of(seat)
    return game.scores[side] - (game.scores[1 - side] if game.variant.sides == 2 else 0)
