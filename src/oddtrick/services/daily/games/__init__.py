"""Each game's test of whether a deal is worth a day. Changing one would change past days' deals.

So the tests count cards, and ask no bot: the bots improve, and not every installation has them all.
"""

from collections.abc import Callable

from oddtrick.rules.hand import Deal
from oddtrick.services.daily.games import bid, german, whist, widow

WORTH_PLAYING: dict[str, Callable[[Deal, int], bool]] = {
    "whist": whist.is_worth_playing,
    "german": german.is_worth_playing,
    "widow": widow.is_worth_playing,
    "bid": bid.is_worth_playing,
}
"""Each takes a deal and the player's seat. A game with no entry plays the first deal that comes."""
