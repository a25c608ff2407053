"""The coach of Bid Whist."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import Coach, Forecast
from oddtrick.coach.games.bid import auction, chances, contract, kitty
from oddtrick.coach.reasons.contrast import Contrast
from oddtrick.coach.topics import Why
from oddtrick.rules import Bid, Discard, Move
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.moves import HIGH, LOW, PASS, TRUMP_CALLS

_SOME_BOOKS, _SOME_CHANCE = 0.05, 0.025


class BidCoach(Coach):
    move_names: ClassVar[Mapping[Move, str]] = {
        PASS: "passing",
        HIGH: "playing it high",
        LOW: "playing it low",
        **{call: f"naming {call}" for call in TRUMP_CALLS},
    }
    grouped_choices: ClassVar[Mapping[str, int]] = {"discard": 6}

    def stakes(self, contrast: Contrast) -> str | None:
        position = contrast.position
        is_ours = position.view.details_as(BidDetails).declarer not in position.opponents
        if contrast.more_chance > _SOME_CHANCE and contrast.more_tricks < -_SOME_BOOKS:
            return (
                f"It gives up some books, for the best chance to {'make' if is_ours else 'set'} the contract."
            )
        if contrast.more_chance < -_SOME_CHANCE and contrast.more_tricks > 2 * _SOME_BOOKS:
            aim = "extra books, which score too" if is_ours else "books that would be extra points for them"
            return f"It is a small risk, taken for {aim}." if position.view.rules["overtricks"] else None
        return None

    def why_call(self, position: Position, call: Move, rival: Move | None = None) -> Why:
        if position.view.phase == "contract":
            return contract.why_name(position, call, rival)
        return (
            auction.why_bid(position, call, rival)
            if isinstance(call, Bid)
            else auction.why_pass(position, rival)
        )

    def why_group(self, position: Position, moves: Sequence[Move], about: Move | None = None) -> Why:
        cards = [Discard(move).card for move in moves]
        return kitty.why_put_away(position, cards, Discard(about).card if about else None)

    def why_in_group(self, position: Position, move: Move, rival: Move) -> Why:
        return kitty.why_rather(position, Discard(move).card, Discard(rival).card)

    def figures(self, position: Position, move: Move, forecast: Forecast) -> str | None:
        if position.view.phase != "auction":
            return chances.of_the_contract(position, forecast(position.view, move))
        return (
            chances.of_a_bid(position, move, forecast)
            if isinstance(move, Bid)
            else chances.of_a_pass(position, forecast)
        )
