"""The auction: each player passes or bids, once."""

from typing import NamedTuple

from oddtrick.rules.errors import Refusal
from oddtrick.rules.games.bid.kitty import Naming
from oddtrick.rules.house_rules import Rules
from oddtrick.rules.moves import BIDS, PASS, Bid, Card, Move
from oddtrick.rules.notation import either
from oddtrick.rules.stages import CardPlay, Stage

SEATS = 4


class Call(NamedTuple):
    seat: int
    move: Move


def standing_bid(calls: tuple[Call, ...]) -> tuple[int, Bid] | tuple[None, None]:
    """The best bid so far, after its bidder."""
    for seat, move in reversed(calls):
        if isinstance(move, Bid):
            return seat, move
    return None, None


def bid_rank(bid: Bid, rules: Rules) -> tuple[int, int]:
    return bid.level, {"high": 0, "low": int(rules["low_beats_high"]), "nt": 2}[bid.kind]


class Auction(NamedTuple):
    play: CardPlay
    kitty: tuple[Card, ...]
    rules: Rules
    dealer: int
    calls: tuple[Call, ...]

    @property
    def phase(self) -> str:
        return "auction"

    @property
    def turn(self) -> int:
        return (self.dealer + 1 + len(self.calls)) % SEATS

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in (PASS, *BIDS) if not self._fault(move))

    def after(self, move: Move) -> Stage:
        calls = (*self.calls, Call(self.turn, move))
        if len(calls) < SEATS:
            return self._replace(calls=calls)
        declarer, bid = standing_bid(calls)
        assert declarer is not None and bid is not None
        return Naming.begin(self.play, self.kitty, self.rules, declarer, bid)

    def refusal(self, move: Move) -> str:
        bids = [bid for bid in self.legal_moves if bid is not PASS]
        if not bids:
            advice = "$you must pass."
        elif bids[-1] is not BIDS[-1]:
            advice = f"Bid {either(bids)}."
        else:
            more = " or more" if bids[1:] else ""
            advice = f"Bid {bids[0].label}{more}{', or pass' if PASS in self.legal_moves else ''}."
        return Refusal(f"{self._fault(move)} {advice}")

    def _fault(self, move: Move) -> str | None:
        """The rule that a move would break."""
        _, standing = standing_bid(self.calls)
        is_dealer = self.turn == self.dealer
        is_stuck = is_dealer and standing is None
        lowest = self.rules["min_bid"]
        if move is PASS:
            return "After three passes the dealer has to bid." if is_stuck else None
        if not isinstance(move, Bid):
            return f"The auction is on, and {move.label} is not a bid."
        if move.level < lowest:
            return f"The lowest level is {lowest}."
        if is_stuck and move.level > lowest and self.rules["stuck_dealer"] == "minimum":
            return "After three passes the dealer bids at the lowest level."
        if standing is None:
            return None
        may_match = self.rules["match_bid"] == "anyone" or (self.rules["match_bid"] == "dealer" and is_dealer)
        rank, to_beat = bid_rank(move, self.rules), bid_rank(standing, self.rules)
        if rank > to_beat or (rank == to_beat and may_match):
            return None
        return f"{move.label} does not beat {standing.label}."
