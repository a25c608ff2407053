"""What a score pad asks after a hand. Each game declares its questions, and every screen asks them alike.

A question's `field` is a keyword of `ScorePad.after`. A browser keeps half-entered answers under the
`name`s and `value`s here, so they never change.
"""

from typing import Literal, NamedTuple


class SeatQuestion(NamedTuple):
    """A question whose answer is one of the players."""

    field: str
    prompt: str
    allows_nobody: bool = False
    kind: Literal["seat"] = "seat"
    summary: str = "{player}"
    """How the answer reads in a short account of the hand."""


class Option(NamedTuple):
    value: int
    label: str
    text: str


class Part(NamedTuple):
    name: str
    prompt: str
    options: tuple[Option, ...]


class BidQuestion(NamedTuple):
    """Asks for a bid: typed, or else the `text` of one option from each part, with spaces between."""

    field: str
    prompt: str
    parts: tuple[Part, ...]
    kind: Literal["bid"] = "bid"


class SharesQuestion(NamedTuple):
    """Asks for a number for each side, adding up to `total`. Of two sides, only one is asked."""

    field: str
    prompt: str
    """`{side}` stands for the name of the side."""
    total: int
    names: tuple[str, ...]
    """A name for each number that is asked."""
    least: int = 0
    side_of: str | None = None
    """The earlier field whose player's side is asked. Otherwise sides are asked from the first."""
    kind: Literal["shares"] = "shares"
    noun: str = "trick"
    """What is shared, in the singular, for a short account of the hand."""


Question = SeatQuestion | BidQuestion | SharesQuestion
