"""The facts that the rules of thumb state, checked against the cards that the players really hold."""

from collections import Counter
from random import Random

import pytest

from oddtrick import VARIANTS, new_game
from oddtrick.bots import advise
from oddtrick.rules.moves import DECK


class Table:
    """All the cards, at the moment that `card` is advised."""

    def __init__(self, game, card):
        self.view = view = game.view(game.turn)
        self.card, self.ranking = card, view.trick_rules
        self.suit, self.led = self.ranking.suit_of(card), self.ranking.suit_led(view.trick)
        seats, side_of = game.variant.seats, game.variant.side_of
        order = [(view.seat + step) % seats for step in range(1, seats)]
        self.opponents = [game.view(seat).hand for seat in order if side_of(seat) != side_of(view.seat)]
        self.behind = [game.view(seat).hand for seat in order[: seats - 1 - len(view.trick)][::2]]
        if seats == 3:
            self.behind = self.opponents[: 2 - len(view.trick)]
        self.partner = game.view(order[1]).hand if seats == 4 else ()

    def of_suit(self, hand, suit):
        return [card for card in hand if self.ranking.suit_of(card) is suit]

    def is_best(self, hands):
        rivals = (card for hand in hands for card in self.of_suit(hand, self.suit))
        return all(self.ranking.strength(card) < self.ranking.strength(self.card) for card in rivals)

    def wins(self, card):
        return self.ranking.winning_card((*self.view.trick, card)) is card

    def someone_lacks(self, hands, suit):
        return any(not self.of_suit(hand, suit) for hand in hands)


FACTS = {
    "cash_a_winner": lambda t: t.is_best(t.opponents),
    "run_a_suit": lambda t: (
        t.is_best(t.opponents) and not (t.view.trump and any(t.of_suit(h, t.view.trump) for h in t.opponents))
    ),
    "take_it_with_a_master": lambda t: t.wins(t.card) and t.is_best(t.behind),
    "win_cheaply": lambda t: t.wins(t.card) and not t.behind,
    "cannot_win": lambda t: not any(map(t.wins, t.view.legal_moves)),
    "leave_it_to_partner": lambda t: t.ranking.winning_card(t.view.trick) is t.view.trick[-2],
    "ruff": lambda t: t.suit is t.view.trump and not t.of_suit(t.view.hand, t.led),
    "duck_under_a_ruff": lambda t: t.someone_lacks(t.behind, t.led),
    "exit_safely": lambda t: not t.is_best(t.opponents),
    "give_partner_a_ruff": lambda t: not t.of_suit(t.partner, t.suit),
    "force_a_trump": lambda t: t.someone_lacks(t.opponents, t.suit),
    "force_with_a_long_suit": lambda t: t.someone_lacks(t.opponents, t.suit),
    "lead_a_singleton": lambda t: t.of_suit(t.view.hand, t.suit) == [t.card],
    "lead_from_trumps": lambda t: len(t.of_suit(t.view.hand, t.view.trump)) == len(t.view.hand),
}


def test_the_facts_in_the_reasons_are_true():
    rng, checked = Random(3), Counter()
    for name in [*VARIANTS] * 25:
        game = new_game(name, dealer=0).deal(rng)
        while game.turn is not None:
            move, rule, reason = advise(game.view(game.turn))
            if rule in FACTS:
                assert FACTS[rule](Table(game, move)), f"{reason}\n{game}"
                checked[rule] += 1
            game = game.after(move)
    assert set(checked) == set(FACTS)


def dealt(name, first_hand, top_of_pile=()):
    """A game with seat 0 to move."""
    rest = [card for card in DECK if card not in (*first_hand.split(), *top_of_pile)]
    variant = VARIANTS[name]
    others = [rest[13 * i : 13 * i + 13] for i in range(variant.seats - 1)]
    pile = {variant.extra_pile: [*top_of_pile, *rest[13 * len(others) :]]}
    return new_game(name, variant.seats - 1).deal(hands=[first_hand, *others], **pile)


@pytest.mark.parametrize(
    ("hand", "move"),
    [("2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D 2C", "swap"), ("2S 3S 2H 3H 2D 3D 4D 2C 3C 4C 5C 6C AC", "keep")],
)
def test_the_widow_is_taken_for_want_of_tricks(hand, move):
    assert advise(dealt("widow", hand).view(0)).move == move


def test_a_good_prize_is_fought_for_and_a_poor_one_is_not():
    game = dealt("german", "AH KH 8H 7H 2H 8D 7D 6D 3D 8C 7C 6C 5C", ("AS", "4C", "2D"))
    assert advise(game.view(0)).move == "KH"
    game = game.after("KH").after("QH")
    assert advise(game.view(0)).move.rank <= 3


def test_a_risk_is_taken_only_when_the_opponents_bid_would_win_the_game():
    def replies(**rules):
        games = (new_game("bid", 3, **rules).deal(Random(seed)).after("4 high") for seed in range(30))
        return {advise(game.view(1)).rule for game in games}

    assert "save_the_game" in replies(target=4)
    assert "save_the_game" not in replies(target=5) | replies(target=4, hands=3)
