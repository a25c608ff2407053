"""Whist in the terminal: the turn-up."""

from rich.text import Text

from oddtrick.cli.games.base import Presenter, Rows, trump_in_words
from oddtrick.cli.terminal.cards import face
from oddtrick.rules import View
from oddtrick.rules.games.whist import WhistDetails
from oddtrick.rules.hand import Deal


class WhistPresenter(Presenter):
    def terms(self, view: View) -> Rows:
        details = view.details_as(WhistDetails)
        trump = Text(trump_in_words(view))
        if details.turn_up and details.turn_up_showing:
            trump += Text.assemble(
                f": {self.seating.name(view.dealer)} turned up the ", face(details.turn_up)
            )
        yield "Trump", trump

    def rest_of_deal(self, view: View, deal: Deal) -> Rows:
        for card in deal.extra:
            yield "Turn-up", face(card)
