"""A bot of your own, measured in the arena. Run this file, or from its folder:

oddtrick arena whist my_bot:MyBot easy
"""

import oddtrick
from oddtrick.arena import Match


class MyBot:
    """Wins the trick if it can, and otherwise plays low."""

    def choose(self, view: oddtrick.View) -> str:
        cards = [move for move in view.legal_moves if isinstance(move, oddtrick.Card)]
        if not cards:  # a bid, a swap or a discard: borrow a built-in bot's judgement
            return oddtrick.bot("medium", seed=0).choose(view)
        rules = view.trick_rules
        winners = [card for card in cards if rules.winning_card((*view.trick, card)) == card]
        return max(winners, key=rules.strength) if winners else min(cards, key=rules.strength)


if __name__ == "__main__":
    lead = Match("whist", lambda seed: MyBot(), "random", seed=1).play(100).point_lead
    print(f"MyBot leads random by {lead.mean:.2f} points a hand (95%: {lead.low:.2f} to {lead.high:.2f}).")
