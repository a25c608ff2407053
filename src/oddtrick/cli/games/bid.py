"""Bid Whist in the terminal: the auction, the contract and the kitty."""

from rich.text import Text

from oddtrick.cli.games.base import Presenter, Rows, trump_in_words
from oddtrick.cli.terminal.cards import faces
from oddtrick.rules import Bid, View
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.hand import Deal
from oddtrick.rules.moves import PASS
from oddtrick.rules.notation import either
from oddtrick.rules.tricks import BOOK
from oddtrick.rules.wording import counted, listed

STAGES = {"auction": "bidding", "contract": "naming the contract", "discard": "the kitty"}


class BidPresenter(Presenter):
    needed_for = "needed"

    def stage(self, view: View) -> str:
        return STAGES.get(view.phase) or super().stage(view)

    def goal(self, view: View) -> str:
        return f"{super().goal(view)}, lose at −{view.rules['target']}"

    def terms(self, view: View) -> Rows:
        details = view.details_as(BidDetails)
        if details.bid is None or details.declarer is None:
            return
        declarer = self.seating.mention(details.declarer)
        yield "Contract", f"{details.bid.label} by {declarer}, for {BOOK + details.bid.level} books"
        if details.kitty_taken:
            order = "downtown: A 2 3 4 are best" if view.trick_rules.low else "uptown: A K Q J are best"
            jokers = (
                ""
                if not view.rules["jokers"]
                else " after the jokers"
                if view.trump
                else "; jokers never win"
            )
            yield "Trump", f"{trump_in_words(view)}, {order}{jokers}"

    def facts(self, view: View) -> Rows:
        details = view.details_as(BidDetails)
        if view.phase == "auction":
            calls = (f"{self.seating.name(seat)} {move.label}" for seat, move in details.calls)
            yield "Bids", "   ".join(calls) or "none yet"
            if view.legal_moves:
                yield "You may", choice_of_bids(view)
        elif view.phase == "discard" and details.discards:
            yield "Put away", faces(details.discards)
        elif details.kitty and view.seat != details.declarer:
            yield "Kitty was", faces(details.kitty)

    def question(self, view: View) -> str:
        details = view.details_as(BidDetails)
        if view.phase == "auction":
            return "Your bid"
        if view.phase == "contract":
            return f"Name {either(view.legal_moves)}"
        if view.phase == "discard":
            if details.discards:
                return f"Discard {counted(details.discards_left, 'more card')}"
            return f"Discard {details.discards_left} cards, with spaces between"
        return super().question(view)

    def advice(self, view: View) -> str:
        if view.phase == "auction":
            return (
                "A bid is a number with high, low or nt. 4 high promises 6 + 4 = 10 books with big cards "
                "winning, and 4 low the same with small ones; you name trumps later. 4 nt has no trumps. "
                f"You may {choice_of_bids(view)}."
            )
        if view.phase == "contract":
            return f"You won the bidding. Before you see the kitty, type {either(view.legal_moves)}."
        if view.phase == "discard":
            example = " ".join(view.hand[-2:]).lower()
            return f"Type the cards to put away as your first book, one or several at a time: {example}"
        return super().advice(view)

    def news(self, before: View, after: View) -> Rows:
        details = after.details_as(BidDetails)
        seat, move = after.history[-1]
        if before.phase == "auction":
            said = f"{self.seating.does(seat, 'bid')} {move.label}" if isinstance(move, Bid) else None
            yield "", f"{said or self.seating.does(seat, 'pass')}."
        elif before.phase == "contract":
            named = f"{self.seating.does(seat, 'name')} {move}. {self.seating.does(seat, 'take')} the kitty"
            yield "", Text(named) + (Text(":\n") + faces(details.kitty) if details.kitty else ".")
        elif before.phase == "discard" and not details.discards_left:
            yield "Book 1", f"{self.seating.does(seat, 'put')} away {details.kitty_size} cards."

    def rest_of_deal(self, view: View, deal: Deal) -> Rows:
        details = view.details_as(BidDetails)
        yield "Kitty", faces(details.kitty)
        yield "Put away", faces(view.trick_rules.sort(details.discards))


def choice_of_bids(view: View) -> str:
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    if not bids:
        return "only pass"
    lowest = [bid.label for bid in bids if bid.level == bids[0].level]
    choice = f"bid {listed([*lowest, 'more'] if len(bids) > len(lowest) else lowest)}"
    return f"pass, or {choice}" if PASS in view.legal_moves else f"{choice} (the dealer is stuck)"
