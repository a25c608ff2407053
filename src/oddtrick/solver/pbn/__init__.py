"""Portable Bridge Notation: one deal, or a file of boards. Seats 0 to 3 are North, East, South and West."""

from oddtrick.solver.pbn.boards import (
    LARGEST_FILE,
    BadBoard,
    Board,
    Contents,
    decode,
    has_deals,
    read_boards,
    read_contents,
)
from oddtrick.solver.pbn.deals import SEATS, read_deal, read_seat, read_trump

__all__ = [
    "LARGEST_FILE",
    "SEATS",
    "BadBoard",
    "Board",
    "Contents",
    "decode",
    "has_deals",
    "read_boards",
    "read_contents",
    "read_deal",
    "read_seat",
    "read_trump",
]
