"""Whist's part of an observation: the turn-up."""

from oddtrick.env.parts import Part, cards
from oddtrick.rules import View
from oddtrick.rules.games.whist import WhistDetails


def parts(view: View) -> dict[str, Part]:
    details = view.details_as(WhistDetails)
    return {"turn_up": cards([details.turn_up])}
