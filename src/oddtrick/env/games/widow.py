"""Widow Whist's parts of an observation: the hand that the seat gave up, and who took it."""

from oddtrick.env.parts import Part, cards, one_of, seats_from_viewer
from oddtrick.rules import View
from oddtrick.rules.games.widow import WidowDetails


def parts(view: View) -> dict[str, Part]:
    details = view.details_as(WidowDetails)
    return {
        "given_up": cards(details.given_up),
        "given_up_to": one_of(seats_from_viewer(view), details.given_up_to),
    }
