"""What each game adds to an observation."""

from collections.abc import Callable

from oddtrick.env.games import bid, german, whist, widow
from oddtrick.env.parts import Part
from oddtrick.rules import View

OWN_PARTS: dict[str, Callable[[View], dict[str, Part]]] = {
    "whist": whist.parts,
    "german": german.parts,
    "widow": widow.parts,
    "bid": bid.parts,
}
