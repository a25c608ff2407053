"""Prints the coach's answers to `hint` and `count`."""

from rich.text import Text

from oddtrick.cli.terminal.cards import cards_text
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seat_names import SeatNames
from oddtrick.coach import count
from oddtrick.coach.counting import unplayed_pile
from oddtrick.coach.hints import hint_in_full
from oddtrick.rules import Card, Suit, View
from oddtrick.rules.moves import card_of
from oddtrick.rules.wording import listed


def show_hint(screen: Screen, view: View) -> None:
    if not view.legal_moves:
        screen.say("There is no move to make just now.")
        return
    (first, *others), reason = hint_in_full(view)
    move = ", ".join([first.label, *((card_of(other) or other).label for other in others)])
    screen.row("Hint", Text.assemble((f"{move[0].upper()}{move[1:]}.", "bold"), " ", reason))


def show_count(screen: Screen, names: SeatNames, view: View) -> None:
    if not view.legal_moves or not isinstance(view.legal_moves[0], Card):
        screen.say("There is nothing to count until cards are being played.")
        return
    trumps_out, best_left, voids = count(view)
    if trumps_out is not None:
        screen.row("Trumps", f"{trumps_out} still out, besides yours")
    screen.row("Best left", cards_text(best_left[suit] for suit in Suit if suit in best_left))
    shown = [f"{names.name(seat)} in {listed(suits, 'and')}" for seat, suits in voids.items() if suits]
    screen.row("Run out", "; ".join(shown) or "nobody, so far as you know")
    if pile := unplayed_pile(view):
        screen.row("", f"Cards that are still out may be in the {pile}.")
