"""The `easy` bot: a beginner, who looks at the cards on the table and remembers none."""

from random import Random

from oddtrick.bots.base import Bot
from oddtrick.bots.games import PLAYBOOKS
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, View
from oddtrick.rules.moves import ACE

_TIMID = 0.25
"""How often a beginner who is not last to play holds back a card that might have won."""


class EasyBot(Bot):
    def _decide(self, view: View) -> Move:
        position = Position(view)
        if len(position.moves) == 1:
            return position.moves[0]
        play_a_card = _follow if position.led else _lead
        return PLAYBOOKS[view.game].easy_moves.get(view.phase, play_a_card)(position, self.rng)


def _lead(position: Position, rng: Random) -> Card:
    """Leads aces and jokers at once, and after that any side suit, from either end."""
    if tops := [card for card in position.cards if position.strength(card) >= ACE]:
        return rng.choice(tops)
    cards = rng.choice(list(position.side_suits.values()) or [position.cards])
    return rng.choice((cards[0], cards[-1]))


def _follow(position: Position, rng: Random) -> Card:
    """Trusts any card of partner's that is ahead, and otherwise tries to win, even in second seat."""
    least = min(position.cards, key=lambda card: (card in position.trumps, position.strength(card)))
    if position.partner_is_winning or not position.winners:
        return least
    if not position.opponents_to_play or not position.can_follow:
        return position.winners[-1]
    return least if rng.random() < _TIMID else position.winners[0]
