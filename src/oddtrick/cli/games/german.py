"""Two-player Whist in the terminal: the stock and its prizes."""

from rich.text import Text

from oddtrick.cli.games.base import Presenter, Rows
from oddtrick.cli.terminal.cards import face, faces
from oddtrick.rules import View
from oddtrick.rules.games.german import FIRST_STAGE_TRICKS, GermanDetails
from oddtrick.rules.hand import Deal


class GermanPresenter(Presenter):
    def stage(self, view: View) -> str:
        played = len(view.past_tricks)
        return f"{self.stage_name(played)}, trick {view.variant.trick_number(played)} of {FIRST_STAGE_TRICKS}"

    def stage_name(self, tricks_played: int) -> str:
        return "first stage" if tricks_played < FIRST_STAGE_TRICKS else "second stage"

    def counts_tricks(self, view: View) -> bool:
        return view.phase == "play" or view.rules["count"] == "all"

    def facts(self, view: View) -> Rows:
        details = view.details_as(GermanDetails)
        if not self.counts_tricks(view):
            won = [sum(draw.winner == seat for draw in details.draws) for seat in range(2)]
            tally = "   ".join(f"{self.seating.name(seat)} {count}" for seat, count in enumerate(won))
            yield "Tricks", f"{tally}   (these win cards, not points)"
        if details.face_up:
            yield "Prize", face(details.face_up) + " to the winner; the loser draws a hidden card"

    def news(self, before: View, after: View) -> Rows:
        details = after.details_as(GermanDetails)
        if details.draws == before.details_as(GermanDetails).draws or after.turn is None:
            return
        winner, prize, hidden = details.draws[-1]
        drawn = Text("the ") + face(hidden) if hidden else "a hidden card"
        takes, draws = self.seating.does(winner, "take"), self.seating.does(1 - winner, "draw")
        yield "", Text.assemble(f"{takes} the ", face(prize), f". {draws} ", drawn, ".")
        if details.face_up is None:
            yield "Stage 2", "The stock is gone. Now play out the hands, for points."

    def rest_of_deal(self, view: View, deal: Deal) -> Rows:
        yield "Prizes", faces(deal.extra[::2])
        yield "Hidden", faces(deal.extra[1::2])
