"""Bid Whist's parts of an observation: the contract and the kitty."""

from oddtrick.env.parts import Part, cards, one_of, seats_from_viewer
from oddtrick.rules import View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.moves import BIDS


def parts(view: View) -> dict[str, Part]:
    details = view.details_as(BidDetails)
    return {
        "bid": one_of(BIDS, details.bid),
        "declarer": one_of(seats_from_viewer(view), details.declarer),
        "kitty": cards(details.kitty),
        "discards": cards(details.discards),
    }
