"""The figures that follow the reason for a call in Bid Whist. Each is given only where it speaks for it."""

from collections import Counter
from collections.abc import Container

from oddtrick.bots.games.bid.promises import is_over_partner
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Forecast, mean_tricks
from oddtrick.coach.games.bid.strengths import plan_for
from oddtrick.rules import Bid, Move, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.auction import standing_bid
from oddtrick.rules.games.bid.scoring import is_made
from oddtrick.rules.moves import PASS
from oddtrick.rules.scoring import Outcome
from oddtrick.rules.tricks import BOOK

_ENOUGH_DEALS = 60
_LIKELY, _WORTH_A_TRY = 0.5, 0.35


def of_the_contract(position: Position, outcomes: Counter[Outcome]) -> str:
    return _if_likely(position, outcomes) or f"Expect about {mean_tricks(position, outcomes):.1f} books."


def _if_likely(position: Position, outcomes: Counter[Outcome]) -> str | None:
    made, bid = _share_made(outcomes), next(iter(outcomes)).bid
    if made < _LIKELY or bid is None:
        return None
    books, needed = mean_tricks(position, outcomes), BOOK + bid.level
    if books < needed:  # a few bad hands pull the mean down, and it would read as a warning
        return f"Your side takes the {needed} books {_often(made)}."
    return f"Expect about {books:.1f} books of the {needed} needed: it is made {_often(made)}."


def of_a_bid(position: Position, bid: Bid, forecast: Forecast) -> str | None:
    view, plan = position.view, plan_for(position, bid)
    outcomes = _declared_by([position.seat], forecast(view, bid))
    if outcomes.total() < _ENOUGH_DEALS:  # someone nearly always bids more, so suppose that they do not
        outcomes = forecast(_left_to_name(view, bid), Move(plan.trump or plan.direction))
    bidder, standing = standing_bid(view.details_as(BidDetails).calls)
    if (figures := _if_likely(position, outcomes)) or not standing or bidder not in position.opponents:
        return figures
    theirs = _declared_by([bidder], forecast(view, PASS))
    if theirs.total() < _ENOUGH_DEALS or _share_made(theirs) < _LIKELY:
        return None
    return f"If you pass, they make {standing.label} {_often(_share_made(theirs))}."


def of_a_pass(position: Position, forecast: Forecast) -> str | None:
    view = position.view
    bidder, bid = standing_bid(view.details_as(BidDetails).calls)
    outcomes = _declared_by([bidder], forecast(view, PASS))
    if bid is None or outcomes.total() < _ENOUGH_DEALS:
        return None
    made = _share_made(outcomes)
    if is_over_partner(view):
        return f"Your side makes {bid.label} {_often(made)}." if made >= _LIKELY else None
    return f"You set their {bid.label} {_often(1 - made)}." if 1 - made >= _WORTH_A_TRY else None


def _often(share: float) -> str:
    """Rounds to what a few hundred deals can tell."""
    return f"about {5 * round(20 * share)}% of the time"


def _declared_by(seats: Container[int | None], outcomes: Counter[Outcome]) -> Counter[Outcome]:
    return Counter({outcome: times for outcome, times in outcomes.items() if outcome.declarer in seats})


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
