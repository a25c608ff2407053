"""Each game's own text in the terminal. A game has one module here, and an entry in `PRESENTERS`."""

from oddtrick.cli.games.base import Presenter
from oddtrick.cli.games.bid import BidPresenter
from oddtrick.cli.games.german import GermanPresenter
from oddtrick.cli.games.whist import WhistPresenter
from oddtrick.cli.games.widow import WidowPresenter
from oddtrick.cli.terminal.seat_names import SeatNames

PRESENTERS: dict[str, type[Presenter]] = {
    "whist": WhistPresenter,
    "german": GermanPresenter,
    "widow": WidowPresenter,
    "bid": BidPresenter,
}


def presenter_for(names: SeatNames) -> Presenter:
    return PRESENTERS.get(names.variant.name, Presenter)(names)
