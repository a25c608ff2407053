"""The convention card's lines on bidding: what each bid promises."""

from collections import Counter

from oddtrick.rules import Bid, Move, Suit, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.auction import standing_bid
from oddtrick.rules.games.bid.kitty import contract_rules
from oddtrick.rules.games.bid.scoring import books_needed
from oddtrick.rules.moves import ACE, HIGH, PASS, QUEEN
from oddtrick.rules.scoring import Outcome


def is_last_chance(view: View) -> bool:
    """Whether the opponents' bid would win them the game, or the seat is behind in the last hand."""
    assert view.seat is not None
    side = view.seat % 2
    if view.rules["hands"] is not None:
        return len(view.sheet.rows) + 1 == view.rules["hands"] and view.scores[side] < view.scores[1 - side]
    bidder, bid = standing_bid(view.details_as(BidDetails).calls)
    return bidder is not None and bid is not None and bidder % 2 != side and wins_the_game(view, bidder, bid)


def wins_the_game(view: View, bidder: int, bid: Bid) -> bool:
    """Whether just making a bid would win the game for the bidder's side."""
    side = bidder % 2
    books = list(books_needed(bid, side))
    books[1 - side] -= 1
    return view.sheet.after(Outcome(tuple(books), declarer=bidder, bid=bid)).winners == (side,)


def is_over_partner(view: View) -> bool:
    bidder, _ = standing_bid(view.details_as(BidDetails).calls)
    return bidder is not None and bidder ^ 2 == view.seat


def may_shut_out(view: View) -> bool:
    """Whether partner's bid is so low that the dealer, who is still to speak, can take it in no-trump."""
    _, bid = standing_bid(view.details_as(BidDetails).calls)
    is_lowest = bid is not None and bid.level == view.rules["min_bid"] and not bid.is_no_trump
    return is_lowest and is_over_partner(view) and view.seat != view.dealer


def promises_shown(view: View, move: Move) -> dict[str, bool]:
    """Whether a bid keeps each of its promises, by name. One that is forced or desperate makes none."""
    if not isinstance(move, Bid) or PASS not in view.legal_moves or is_last_chance(view):
        return {}
    cards, low = [card for card in view.hand if card.suit], contract_rules(view.rules, None, low=True)
    ranks = [card.rank for card in cards], [low.strength(card) for card in cards]
    opens = standing_bid(view.details_as(BidDetails).calls)[0] is None
    when = "to open" if opens else "over partner" if is_over_partner(view) else "over an opponent"
    if move.is_no_trump:
        if is_over_partner(view):
            return {f"no-trump shows two aces {when}": max(each.count(ACE) for each in ranks) >= 2}
        tops = max(sum(rank >= QUEEN for rank in each) for each in ranks)
        return {f"no-trump shows three top cards {when}": tops >= 3}
    # Three ranks count each way, from the best down. An ace that is best both ways says nothing.
    best = ACE if low.ace_is_worst else ACE - 1
    big, small = (sum(best - 3 < rank <= best for rank in each) for each in ranks)
    lengths = Counter(card.suit for card in view.hand)
    trumps = lengths[None] + max(lengths[suit] for suit in Suit)
    long_suit = 5 if is_over_partner(view) and not may_shut_out(view) else 4
    return {
        f"high or low shows the way that the hand leans {when}": big >= small
        if move.kind == HIGH
        else small >= big,
        f"high or low shows a long suit {when}": trumps >= long_suit,
    }


def keeps_its_promises(view: View, move: Move) -> bool:
    return all(promises_shown(view, move).values())
