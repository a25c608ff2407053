"""What a hint says differs between two cards must fit the real cards, and be what their lines show."""

import random
from collections import Counter
from functools import reduce

import pytest
from layouts import arranged
from playouts import GAMES, shuffled
from truth import WORDS_OF_HEIGHT, Truth, cards_named

from oddtrick import Card, Game, Suit, bot, hint
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.base import mean_tricks
from oddtrick.coach.hints import why_better
from oddtrick.coach.reasons.cards import LEAST_DIFFERENCE, differences
from oddtrick.coach.reasons.contrast import THEM, US, Contrast, Tally


def is_best(t):
    return not t.beaten_by(t.opponents)


def is_better(t, o):
    return t.suit is o.suit and t.ranking.strength(t.card) > t.ranking.strength(o.card)


def partner_wins(t):
    return t.ranking.winning_card(t.trick) in t.partners_card


def is_trump(t):
    return t.suit is t.trump


# Each takes the truth of the card that is explained, and of the other.
FACTS = {
    "stops_ruffs": lambda t, o: is_trump(t) and not is_trump(o),
    "sets_up_trumps": lambda t, o: is_trump(t) and len(t.of(t.hand, t.trump)) > 1,
    "offers_a_ruff": lambda t, o: t.partner and t.trump not in (None, t.suit),
    "prepares_a_ruff": lambda t, o: (
        len(t.of(t.hand, t.suit)) <= 2 and t.of(t.hand, t.trump) and not is_trump(t)
    ),
    "cashes_in_time": lambda t, o: is_best(t) and not t.trick,
    "sets_up_a_suit": lambda t, o: len(t.of(t.hand, t.suit)) > 1 and not t.trick,
    "leads_to_partner": lambda t, o: t.partner and not t.trick,
    "shortens_their_trumps": lambda t, o: t.of(t.hand, t.trump) and not is_trump(t),
    "keeps_trumps_to_ruff": lambda t, o: is_trump(o) and not is_trump(t),
    "keeps_an_entry": lambda t, o: is_best(o) and t.suit is not o.suit,
    "avoids_a_ruff": lambda t, o: t.trump not in (None, o.suit),
    "keeps_a_stopper": lambda t, o: is_best(o) and t.suit is not o.suit,
    "waits_for_the_lead": lambda t, o: len(t.of(t.hand, o.suit)) > 1 and t.suit is not o.suit,
    "leaves_their_suit": lambda t, o: t.suit is not o.suit and not t.trick,
    "signals_a_holding": lambda t, o: t.partner and not t.trick and not is_trump(t),
    "forces_out_an_honour": is_better,
    "unblocks": lambda t, o: t.partner and is_better(t, o),
    "keeps_an_honour": lambda t, o: is_better(o, t),
    "gives_up_a_round": lambda t, o: is_best(o) and is_better(o, t),
    "spares_a_ruffed_honour": lambda t, o: is_better(o, t) and t.behind and t.trump not in (None, t.suit),
    "avoids_an_overruff": lambda t, o: t.behind and is_trump(o) and o.wins() and not t.of(t.hand, t.led),
    "protects_the_trick": lambda t, o: partner_wins(t) and t.behind and t.wins(),
    "overtakes": lambda t, o: partner_wins(t) and t.wins() and not o.wins(),
    "takes_it_now": lambda t, o: t.wins() and not t.beaten_by(t.behind),
    "covers_an_honour": lambda t, o: t.wins() and not o.wins() and t.behind,
    "keeps_an_exit": lambda t, o: not t.partner and is_better(t, o),
    "ruffs_cheaply": lambda t, o: is_trump(t) and t.wins() and is_better(o, t),
    "wins_cheaply": lambda t, o: t.wins() and t.beaten_by(t.behind) == o.beaten_by(t.behind),
    "finesses": lambda t, o: t.wins() and t.behind and is_better(o, t) and not o.beaten_by(t.behind),
    "holds_up": lambda t, o: is_best(o) and o.wins() and not t.wins(),
    "leaves_them_on_lead": lambda t, o: not t.wins() and not t.behind and not partner_wins(t),
    "saves_a_card": lambda t, o: not t.wins() and not o.wins(),
    "ruffs_for_the_trick": lambda t, o: is_trump(t) and t.wins() and not partner_wins(t),
    "trusts_partner": lambda t, o: t.partner and is_trump(o) and (partner_wins(t) or len(t.trick) == 1),
    "keeps_trumps": lambda t, o: is_trump(o) and not t.wins(),
    "keeps_a_winner": lambda t, o: is_best(o) and not t.wins(),
    "keeps_a_guard": lambda t, o: t.of(t.hand, o.suit)[0] is not o.card,
    "keeps_length": lambda t, o: len(t.of(t.hand, o.suit)) >= 3,
    "keeps_a_chance": lambda t, o: t.suit is not o.suit and not t.wins(),
    "signals_a_weak_suit": lambda t, o: t.partner and t.is_worst_held(),
    "throws_a_loser": lambda t, o: t.is_worst_held() and not t.wins(),
}


def choices(hands):
    rng, player = random.Random(5), bot("medium")
    for seed, name in enumerate(GAMES * hands):
        game = shuffled(name, seed)
        while game.turn is not None:
            view = game.view(game.turn)
            if game.phase == "play" and len(cards := Position(view).cards) > 1:
                yield game, rng.sample(cards, 2)
            game = game.after(player.choose(view))


def test_every_difference_fits_the_cards_and_names_no_unseen_one():
    expert, spoken = bot("expert", 1, samples=1), Counter()
    for game, cards in choices(14):
        view = game.view(game.turn)
        position, lines = Position(view), expert.lines(view, cards)
        for step in 1, -1:
            card, other = cards[::step]
            for topic, size, sentence in differences(Contrast(position, card, other, lines[::step])):
                if size >= LEAST_DIFFERENCE:
                    assert FACTS[topic](Truth(game, card), Truth(game, other)), (topic, card, other, view)
                    assert cards_named(sentence) <= {*view.hand, *view.trick} and "None" not in sentence
                    assert not WORDS_OF_HEIGHT.search(sentence) and len(sentence) < 130
                    assert ("trick" if game.name == "bid" else "book") not in sentence
                    assert position.partner is not None or "partner" not in sentence
                    spoken[topic] += 1
    assert set(spoken) == set(FACTS)


@pytest.mark.parametrize("name", ["whist", "widow", "bid"])
def test_the_lines_come_to_the_tricks_that_the_expert_forecasts(name):
    for game, (card, _) in [choice for choice in choices(1) if choice[0].name == name][::6]:
        view = game.view(game.turn)
        position = Position(view)
        tally = Tally(position, card, bot("expert", 1, samples=2).lines(view, [card])[0])
        assert tally.tricks == pytest.approx(
            mean_tricks(position, bot("expert", 1, samples=2).forecast(view, card))
        )
        each_way = (count(suit, US + THEM) for suit in Suit for count in (tally.won_in, tally.ruffs))
        assert sum(each_way) == pytest.approx(len(view.hand))


def whist(hand, *trick):
    """Seat 0's view with this hand, and these cards on the table. Spades are trumps."""
    game = arranged("whist", hand, *[""] * (3 - len(trick)), *trick, dealer=3 - len(trick))
    return reduce(Game.after, trick, game).view(0)


@pytest.mark.parametrize(
    ("view", "better", "played", "words"),
    [
        (whist("AS 4S 3S AH QH 5H 9D 8D 7D 6D 5C 4C 3C", "3H", "4H"), "QH", "AH", "Finesse"),
        (whist("AS KS QS JS TS AH KH QH JH TH 9H 8H 3C"), "AS", "AH", "ruff hearts"),
        (whist("5S 4S 3S KH 4H 9D 8D 7D 6D 5C 4C 3C 2C", "JH"), "KH", "4H", "Cover the J♥"),
        (whist("KH 4H 9D 8D 7D 6D 5D 7C 6C 5C 4C 3C 2C", "AS"), "2C", "4H", "guards your K♥"),
        (whist("5S 4S 3S AH QH 5H QD JD TD 9D 5C 4C 3C"), "3C", "QH", "let someone else lead hearts"),
    ],
)
def test_the_textbook_reason_is_given_for_a_textbook_play(view, better, played, words):
    assert words in why_better(view, Card(better), Card(played))


def test_a_conventional_lead_says_what_it_tells_partner():
    move, reason, _ = hint(whist("5S 4S KH 9H 7H 5H 2H 9D 8D 3D 8C 4C 3C"))
    assert move == "5H" and "Your fourth best tells your partner" in reason
