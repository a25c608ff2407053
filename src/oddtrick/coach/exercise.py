"""What a step of the course and a puzzle have in common: a position, opponents, and a coach who watches."""

from typing import Literal, NamedTuple, Protocol

from oddtrick.rules import Card, Game, Move

Result = Literal["playing", "solved", "missed"]


class Remark(NamedTuple):
    """What the coach says at one point of an exercise."""

    text: str
    result: Result = "playing"
    cards: tuple[Card, ...] = ()
    """The cards in the player's hand to point at."""
    line: tuple[Move, ...] = ()
    """After a miss, the moves from here on that show what goes wrong."""


class Exercise(Protocol):
    """Each method is given `game` after further moves. It keeps nothing, and always gives the same answer."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def game(self) -> Game:
        """The position to start from, with the player to move."""

    @property
    def is_open(self) -> bool:
        """Whether all hands are shown. If not, nothing names a card that the player's seat has not seen."""

    def remark(self, game: Game) -> Remark:
        """Is asked at the start and after every move. The exercise ends once it is solved or missed."""

    def reply(self, game: Game) -> Move:
        """The move of whichever other seat is to move."""

    def answer(self, game: Game) -> tuple[Move, ...]:
        """A right move for the player now, or all the moves of a choice such as a discard."""
