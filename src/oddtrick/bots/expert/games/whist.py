"""The expert's Whist. No card changes who held the honours, but they change the tricks that win the game."""

from oddtrick.bots.expert.games.base import Expertise
from oddtrick.rules import View
from oddtrick.rules.moves import JACK
from oddtrick.rules.scoring import Outcome
from oddtrick.solver.closed import Tricks


class WhistExpertise(Expertise):
    def outcome(self, view: View, tricks: Tricks) -> Outcome:
        """Honours count once a side is known to have held three."""
        if view.rules["honours"] == "off" or not view.trump:
            return Outcome(tricks)
        known = [0, 0]
        for seat in range(view.variant.seats):
            cards = (*view.known_in(seat), *(card for card, _ in view.plays_by(seat)))
            known[seat % 2] += sum(card.suit is view.trump and card.rank >= JACK for card in cards)
        if max(known) < 3:
            return Outcome(tricks)
        return Outcome(tricks, honours=(known[0], 4 - known[0]) if known[0] > 2 else (4 - known[1], known[1]))
