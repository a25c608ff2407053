"""What differs from game to game in the terminal: one module each, and a place in `PRESENTERS`."""

from oddtrick.cli.games.base import Presenter
from oddtrick.cli.games.bid import BidPresenter
from oddtrick.cli.games.german import GermanPresenter
from oddtrick.cli.games.whist import WhistPresenter
from oddtrick.cli.games.widow import WidowPresenter
from oddtrick.cli.terminal.seating import Seating

PRESENTERS: dict[str, type[Presenter]] = {
    "whist": WhistPresenter,
    "german": GermanPresenter,
    "widow": WidowPresenter,
    "bid": BidPresenter,
}


def presenter_for(seating: Seating) -> Presenter:
    return PRESENTERS.get(seating.variant.name, Presenter)(seating)
