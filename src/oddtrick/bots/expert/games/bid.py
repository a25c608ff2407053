"""Bid Whist. Discards are searched like cards, from the worst of each suit; `auction.py` has the calls."""

from random import Random

from oddtrick.bots.expert.games.auction import Bidding, contract_terms, is_last_chance
from oddtrick.bots.expert.games.base import Expertise, Foresight
from oddtrick.bots.expert.leanings import Clue
from oddtrick.bots.expert.stakes import Tempo
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Bid, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.auction import SEATS, Call, standing_bid
from oddtrick.rules.games.bid.scoring import is_made
from oddtrick.rules.scoring import Outcome
from oddtrick.rules.tricks import trick_rules
from oddtrick.solver.closed import ASIDE, Terms, Tricks

_AS_DEALT = trick_rules(None)
_BEING_SET = 0.15
"""On the score alone it would go down in half its contracts, to take them from the other side. Nobody wants
that partner, and its bids would promise little."""


class BidExpertise(Expertise):
    tempo = Tempo(pace=3.5, swing=5.5)
    habit_worth = 0.4
    clear_gain = 0.6

    def terms(self, view: View) -> Terms:
        details = view.details_as(BidDetails)
        if not details.kitty_taken or details.declarer is None or details.bid is None:
            return Terms(_AS_DEALT, SEATS, 0, (0, 0), (0, 0))
        return contract_terms(view.trick_rules, details.declarer, details.bid, details.discards_left)

    def outcome(self, view: View, tricks: Tricks) -> Outcome:
        details = view.details_as(BidDetails)
        assert details.declarer is not None
        if not tricks[details.declarer % 2]:  # it cannot happen, as the kitty is a book
            tricks = (tricks[0] - 1, 1) if details.declarer % 2 else (1, tricks[1] - 1)
        return Outcome(tricks, declarer=details.declarer, bid=details.bid)

    def regret(self, view: View, outcome: Outcome) -> float:
        if view.seat is None or outcome.declarer != view.seat or outcome.bid is None or is_last_chance(view):
            return 0
        return 0 if is_made(outcome.bid, outcome.tricks[view.seat % 2]) else _BEING_SET

    def clues(self, view: View) -> dict[int, Clue]:
        details = view.details_as(BidDetails)
        calls = details.calls
        clues = {call.seat: Clue(_call(call, calls[:n]), _AS_DEALT) for n, call in enumerate(calls)}
        if details.kitty_taken and details.declarer is not None and details.bid is not None:
            strain = "trumps" if view.trump else "no-trump"
            how = "stuck" if _is_stuck(calls[:-1]) else _height(details.bid)
            clues[details.declarer] = Clue(f"declarer in {strain}, {how}", view.trick_rules)
            clues[ASIDE] = Clue(f"discards in {strain}", view.trick_rules)
        return clues

    def foresight(self, position: Position, rng: Random) -> Foresight:
        return Bidding(position, rng)


def _call(call: Call, earlier: tuple[Call, ...]) -> str:
    bidder, standing = standing_bid(earlier)
    if isinstance(call.move, Bid):
        return f"bid {call.move.kind}, {_height(call.move)}"
    if bidder is None or standing is None:
        return "passed at once"
    if bidder % 2 == call.seat % 2:
        return "passed partner's bid"
    return f"passed a bid of {_height(standing)}"


def _is_stuck(earlier: tuple[Call, ...]) -> bool:
    return standing_bid(earlier)[0] is None


def _height(bid: Bid) -> str:
    return "3 or less" if bid.level <= 3 else "4 or more"
