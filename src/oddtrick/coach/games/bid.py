"""The coach of Bid Whist."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from oddtrick.bots.games.bid.auction import estimate_bids, why_leave_partners_bid
from oddtrick.bots.games.bid.kitty import why_make_a_void
from oddtrick.bots.games.bid.valuation import plans
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach, Forecast, GroupedChoice, mean_tricks
from oddtrick.coach.topics import Topics
from oddtrick.rules import Bid, Move, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.scoring import is_made
from oddtrick.rules.moves import PASS
from oddtrick.rules.scoring import Outcome
from oddtrick.rules.tricks import BOOK

_ENOUGH_DEALS = 60
_LEAST_MISSED = "By a club player's rules of thumb, these are the cards least likely to be missed."


class BidCoach(Coach):
    move_names: ClassVar[Mapping[Move, str]] = {PASS: "passing"}
    grouped_choices: ClassVar[Mapping[str, GroupedChoice]] = {"discard": GroupedChoice(6, _LEAST_MISSED)}

    def topics(self, position: Position) -> Topics:
        own = ("leaves_partners_bid", why_leave_partners_bid), ("makes_a_void", why_make_a_void)
        return *own, *super().topics(position)

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str:
        if position.view.phase != "auction":
            outcomes = forecast(position.view, move)
            books, made = mean_tricks(position, outcomes), _share_made(outcomes)
            ours = position.view.details_as(BidDetails).declarer not in position.opponents
            result = f"makes the contract {made:.0%}" if ours else f"sets the contract {1 - made:.0%}"
            return f"Your side can then expect about {books:.1f} books, and {result} of the time."
        choices = estimate_bids(position, plans(position))
        estimate = next((o for o in choices if o.bid is move), max(choices, key=lambda o: o.chance))
        bid = estimate.bid
        outcomes = Counter(
            {o: n for o, n in forecast(position.view, bid).items() if o.declarer == position.seat}
        )
        if outcomes.total() < _ENOUGH_DEALS:  # someone nearly always bids more, so suppose that they do not
            outcomes = forecast(
                _left_to_name(position.view, bid), Move(estimate.plan.trump or estimate.plan.direction)
            )
        opening = f"Playing {bid.label}" if move is bid else f"In {bid.label}, your likeliest bid,"
        return (
            f"{opening} your side can expect about {mean_tricks(position, outcomes):.1f} books of the "
            f"{BOOK + bid.level} needed, and makes it about {_share_made(outcomes):.0%} of the time."
        )


def _left_to_name(view: View, bid: Bid) -> View:
    """The seat's view if it bids and the rest pass, which is the same in any deal."""
    game = view.sample().after(bid)
    while game.phase == "auction":
        game = game.after(PASS)
    return game.view(view.seat)


def _share_made(outcomes: Counter[Outcome]) -> float:
    def was_made(outcome: Outcome) -> bool:
        assert outcome.declarer is not None and outcome.bid is not None
        return is_made(outcome.bid, outcome.tricks[outcome.declarer % 2])

    return sum(times for outcome, times in outcomes.items() if was_made(outcome)) / outcomes.total()
