"""`medium` and the coach give one idea of card play the same condition and the same sentence."""

import random

import pytest
from layouts import play, suit
from playouts import GAMES, shuffled

from oddtrick import Move, bot, new_game
from oddtrick.bots import advise
from oddtrick.bots.heuristics.leads import lead_a_singleton
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games import COACHES
from oddtrick.coach.hints import explain
from oddtrick.coach.topics import ALWAYS
from oddtrick.rules.moves import CARDS

TOPICS_BY_RULE = {
    "only_move": "only_move",
    "shed_a_joker": "worthless_joker",
    "run_a_suit": "sure_winner",
    "draw_trumps": "draws_trumps leads_from_length",
    "force_a_trump": "forces_a_trump",
    "force_with_a_long_suit": "forces_a_trump",
    "cash_a_winner": "sure_winner cashes_a_master",
    "give_partner_a_ruff": "gives_a_ruff",
    "return_trumps": "returns_partners_suit",
    "return_partners_suit": "returns_partners_suit",
    "lead_a_singleton": "leads_a_singleton",
    "set_up_a_suit": "sure_winner cashes_a_master tops_a_sequence leads_from_length",
    "leave_it_to_partner": "leaves_it_to_partner",
    "cannot_win": "cannot_win",
    "win_cheaply": "wins_cheaply",
    "ruff": "ruffs",
    "take_it_with_a_master": "wins_with_a_master",
    "third_hand_high": "third_hand_high",
    "second_hand_low": "second_hand_low",
    "lead_for_the_prize": "leads_for_the_prize",
    "lead_a_spare_card": "leads_to_lose",
    "win_the_prize": "wins_the_prize",
    "let_the_prize_go": "lets_the_prize_go",
}
LAST_RESORTS = (
    "risks little",
    "lead the worst",
    "best spare",
    "would do no more",
    "is worth spending",
    "convention card",
)
"""What `medium` says of a card that it chose by its own estimates, where no shared reason fits."""


def sentences(position, move, wanted):
    topics = (*ALWAYS, *COACHES[position.view.game].topics(position))
    return {reason(position, move) for topic, reason in topics if topic in wanted.split()} - {None}


def is_mediums_alone(position, move, rule, sentence):
    """A hint has no topic for `medium`'s last resorts."""
    is_a_last_resort = any(words in sentence for words in LAST_RESORTS)
    return is_a_last_resort and not sentences(position, move, TOPICS_BY_RULE[rule])


@pytest.fixture(scope="module")
def advised():
    rng, found = random.Random(2), []
    for seed, name in enumerate(GAMES * 25):
        game = shuffled(name, seed)
        while game.turn is not None:
            view = game.view(game.turn)
            found.append((Position(view), advise(view)))
            game = game.after(found[-1][1].move if rng.random() < 0.85 else rng.choice(view.legal_moves))
    return found


def test_the_coach_has_mediums_sentence_for_mediums_move(advised):
    agreed = set()
    for position, (move, rule, sentence) in advised:
        if position.view.trick and not position.led:
            continue  # only a joker has been led, in no-trump, and the coach has no topic for that
        if rule in TOPICS_BY_RULE and not is_mediums_alone(position, move, rule, sentence):
            assert sentence in sentences(position, move, TOPICS_BY_RULE[rule]), (rule, position.view)
            agreed.add(rule)
    assert agreed == set(TOPICS_BY_RULE)


def test_the_coach_calls_for_a_singleton_exactly_where_medium_would(advised):
    refused_for_length = 0
    for position, _ in advised:
        if position.view.phase == "play" and not position.view.trick:
            called_for = any(sentences(position, card, "leads_a_singleton") for card in position.cards)
            assert called_for == bool(lead_a_singleton(position))
            lone = [suit for suit, cards in position.side_suits.items() if len(cards) == 1]
            out = [len(position.out(suit, position.opponents)) for suit in lone]
            if position.trumps and max(out, default=0) in (6, 7):
                assert not called_for
                refused_for_length += 1
    assert refused_for_length


def test_a_hint_has_its_reason_even_where_medium_would_play_another_card(advised):
    found = set()
    for position, _ in advised:
        if position.view.phase != "play" or (position.view.trick and not position.led):
            continue
        for card in position.cards:
            held = position.held(position.ranking.suit_of(card))
            if position.led:
                wins = card in position.winners
                expected = {
                    "ruffs": wins and not position.can_follow and not position.partner_is_winning,
                    "leaves_it_to_partner": position.partner_is_winning and not wins and held[-1:] == [card],
                }
            else:
                is_master, trumps_out = held and position.is_master(card), position.opponents_trumps
                expected = {
                    "sure_winner": is_master and not trumps_out,
                    "draws_trumps": is_master and trumps_out and card in position.trumps,
                    "leads_from_length": 2 * len(held) >= len(position.view.hand) > 7 and trumps_out,
                }
            for topic in filter(expected.get, expected):
                assert sentences(position, card, topic), (topic, card, position.view)
                found.add(topic)
    assert len(found) == 5


def test_a_void_is_no_reason_for_a_declarer_without_trumps():
    hand = f"{suit('S', 'AKQJT9')} {suit('D', 'AKQJT')} 2C"
    kitty = ["8S", "7S", "6S", "9D", "8D", "7D"]
    rest = [card for card in CARDS if card not in (*hand.split(), *kitty)]
    game = new_game("bid", 3).deal(hands=[hand, rest[:12], rest[12:24], rest[24:]], kitty=kitty)
    for trump, is_a_reason in ("spades", True), ("hearts", False):
        view = play(game, f"4 high, pass, pass, pass, {trump}").view(0)
        hint = explain(view, Move("discard 2C"), bot("expert", 1, samples=1))
        assert (hint.topic == "makes_a_void") == ("lets you trump" in advise(view).reason) == is_a_reason
