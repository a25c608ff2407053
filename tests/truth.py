"""The real cards behind a hint, against which its words are checked."""

import re

import oddtrick
from oddtrick import Card, Suit
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import certainty_in
from oddtrick.rules.moves import CARDS, QUEEN

WORDS_OF_HEIGHT = re.compile(r"\b(high|low|big|small)(er|est|ger|gest)?\b(?! joker| risk)", re.IGNORECASE)
"""Said of a card, these would be the wrong way round downtown."""


def cards_named(sentence):
    return {card for card in CARDS if re.search(rf"(?<!\w){card.label}", sentence)}


class Truth:
    """All the cards, at the moment that a move is explained."""

    def __init__(self, game, move):
        self.game, self.move, self.card = game, move, getattr(move, "card", move)
        self.seat, self.play = game.turn, game.in_play.stage.play
        self.ranking, self.trick, self.hand = self.play.rules, self.play.trick, self.play.hands[game.turn]
        self.trump, self.led = self.ranking.trump, self.ranking.suit_led(self.trick)
        self.suit = self.ranking.suit_of(self.card) if isinstance(self.card, Card) else None
        seats = game.variant.seats
        others = [self.play.hands[(self.seat + step) % seats] for step in range(1, seats)]
        self.partner = others[1] if seats == 4 else None
        self.partners_card = self.trick[-2:-1] if seats == 4 else ()
        self.opponents = [hand for hand in others if hand is not self.partner]
        self.behind = [hand for hand in others[: seats - 1 - len(self.trick)] if hand is not self.partner]
        self.others, self.prize = others, getattr(game.view(None).details, "face_up", None)

    def of(self, hand, suit):
        return [card for card in hand if suit and self.ranking.suit_of(card) is suit]

    def beaten_by(self, hands, card=None):
        strength = self.ranking.strength(card or self.card)
        return sum(self.ranking.strength(c) > strength for hand in hands for c in self.of(hand, self.suit))

    def wins(self, card=None):
        return self.ranking.winning_card((*self.trick, card or self.card)) is (card or self.card)

    def cannot_win(self):
        return not any(map(self.wins, self.game.legal_moves))

    def takes_the_prize(self):
        return self.prize in self.game.after(self.move).view(self.seat).hand

    def is_good(self, card):
        return card.suit is self.trump or card.rank >= QUEEN

    def is_worst_held(self):
        return self.of(self.hand, self.suit)[-1] is self.card

    def is_longest(self):
        return len(self.of(self.hand, self.suit)) == max(len(self.of(self.hand, s)) for s in Suit) > 3

    def is_long_in_trumps(self):
        mine, theirs = (
            self.of(self.hand, self.trump),
            sum(len(self.of(h, self.trump)) for h in self.opponents),
        )
        return self.card in mine and (len(mine) >= 5 or 2 * len(mine) > theirs + 2)

    def settles_it(self):
        """Whether the side takes, with best play, the tricks that the hint calls sure."""
        need = certainty_in(Position(self.game.view(self.seat))).stake.need
        return oddtrick.solve_moves(self.game)[self.card] >= need

    def partner_led(self):
        leads = [trick.cards[0] for trick in self.play.past if trick.leader == (self.seat + 2) % 4]
        return bool(self.of(leads, self.suit))
