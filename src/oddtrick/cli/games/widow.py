"""Presents Widow Whist's choice to keep or swap."""

from oddtrick.cli.games.base import Presenter, Rows
from oddtrick.cli.terminal.cards import hand_text
from oddtrick.rules import View
from oddtrick.rules.games.widow import WidowDetails, break_evens
from oddtrick.rules.moves import SWAP


class WidowPresenter(Presenter):
    needed_for = "to break even"

    def progress(self, view: View) -> str:
        return "keep or swap" if view.phase == "swap" else super().progress(view)

    def status_rows(self, view: View) -> Rows:
        details = view.details_as(WidowDetails)
        if view.phase == "swap" and view.seat is not None:
            taker = view.seat if details.widow_taker is None else details.widow_taker
            with_it, without = break_evens(taker)[view.seat], break_evens(None)[view.seat]
            cost = (
                f"{with_it} tricks with it, {without} without"
                if with_it != without
                else f"{without} tricks either way"
            )
            yield "On offer", f"{self.spare_hand(view)}, unseen. You break even at {cost}."
        elif details.given_up:
            fate = (
                "out of play"
                if details.given_up_to is None
                else f"{self.names.name(details.given_up_to)} took it"
            )
            yield "Old hand", hand_text(details.given_up, view.trick_rules) + f"  ({fate})"

    def question(self, view: View) -> str:
        return "Keep or swap" if view.phase == "swap" else super().question(view)

    def help_text(self, view: View) -> str:
        if view.phase != "swap":
            return super().help_text(view)
        return "Type keep to play these cards, or swap to give up all 13 for the spare hand. A swap is final."

    def move_rows(self, before: View, after: View) -> Rows:
        if before.phase == "swap":
            seat, move = after.history[-1]
            if move == SWAP:
                yield "", f"{self.names.with_verb(seat, 'swap')} for {self.spare_hand(before)}."
            else:
                yield "", f"{self.names.with_verb(seat, 'keep')}."

    def spare_hand(self, view: View) -> str:
        swappers = view.details_as(WidowDetails).swappers
        if not swappers:
            return "the widow"
        return "your old hand" if swappers[-1] == view.seat else f"{self.names.name(swappers[-1])}'s old hand"
