"""Two-player Whist's parts of an observation: the stock, as far as the seat has seen it."""

from oddtrick.env.parts import Part, cards, cards_in_order
from oddtrick.rules import View
from oddtrick.rules.games.german import GermanDetails


def parts(view: View) -> dict[str, Part]:
    details = view.details_as(GermanDetails)
    return {
        "face_up": cards([details.face_up]),
        "prizes": cards_in_order(draw.prize for draw in details.draws),
        "draws": cards_in_order(draw.hidden for draw in details.draws),
    }
