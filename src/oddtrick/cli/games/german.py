"""Presents Two-player Whist's stages, stock and prizes."""

from rich.text import Text

from oddtrick.cli.games.base import Presenter, Rows
from oddtrick.cli.terminal.cards import card_text, cards_text
from oddtrick.rules import View
from oddtrick.rules.games.german import FIRST_STAGE_TRICKS, GermanDetails
from oddtrick.rules.hand import Deal


class GermanPresenter(Presenter):
    def progress(self, view: View) -> str:
        played = len(view.past_tricks)
        return f"{self.stage_name(played)}, trick {view.variant.trick_number(played)} of {FIRST_STAGE_TRICKS}"

    def stage_name(self, tricks_played: int) -> str:
        return "first stage" if tricks_played < FIRST_STAGE_TRICKS else "second stage"

    def shows_tricks_won(self, view: View) -> bool:
        return view.phase == "play" or view.rules["count"] == "all"

    def status_rows(self, view: View) -> Rows:
        details = view.details_as(GermanDetails)
        if not self.shows_tricks_won(view):
            won = [sum(draw.winner == seat for draw in details.draws) for seat in range(2)]
            tally = "   ".join(f"{self.names.name(seat)} {count}" for seat, count in enumerate(won))
            yield "Tricks", f"{tally}   (these win cards, not points)"
        if details.face_up:
            yield "Prize", card_text(details.face_up) + " to the winner; the loser draws a hidden card"

    def move_rows(self, before: View, after: View) -> Rows:
        details = after.details_as(GermanDetails)
        if details.draws == before.details_as(GermanDetails).draws or after.turn is None:
            return
        winner, prize, hidden = details.draws[-1]
        drawn = Text("the ") + card_text(hidden) if hidden else "a hidden card"
        takes, draws = self.names.with_verb(winner, "take"), self.names.with_verb(1 - winner, "draw")
        yield "", Text.assemble(f"{takes} the ", card_text(prize), f". {draws} ", drawn, ".")
        if details.face_up is None:
            stakes = "" if self.shows_tricks_won(before) else ", for points"
            yield "Stage 2", f"The stock is gone. Now play out the hands{stakes}."

    def extra_card_rows(self, view: View, deal: Deal) -> Rows:
        yield "Prizes", cards_text(deal.extra[::2])
        yield "Hidden", cards_text(deal.extra[1::2])
