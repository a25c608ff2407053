"""A bid, a contract, a discard and a swap each get a reason about the cards, and figures only after it."""

import random
import re
from collections import Counter

import pytest
from layouts import arranged, play, suit
from playouts import shuffled
from truth import cards_named

import oddtrick
from oddtrick import VARIANTS, Bid, Discard, Move, Suit, bot, new_game
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import hints
from oddtrick.coach.games import COACHES

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
LENGTH = re.compile(rf"\b({'|'.join(NUMBERS)}) (spade|heart|diamond|club)s?\b(?! to run)", re.IGNORECASE)
ABOUT_CARDS = re.compile(r"spade|heart|diamond|club|joker|top card|[♠♥♦♣]|best cards|their cards")
STRONG = f"BJ LJ {suit('S', 'AKQJT9')} AH KH AD AC"


def calls(name, hands):
    """Each position before the play, under mixed house rules and some wild calls."""
    rng, player = random.Random(3), bot("medium")
    for _ in range(hands):
        rules = {
            rule.name: rng.choice([rule.default] * 5 + [*rule.values[:3]])
            for rule in VARIANTS[name].house_rules
        }
        game = new_game(name, 0, **rules).deal(rng)
        while game.phase != "play":
            view = game.view(game.turn)
            yield view
            game = game.after(player.choose(view) if rng.random() < 0.8 else rng.choice(view.legal_moves[:5]))


def test_every_call_has_a_reason_that_is_true_of_the_hand():
    topics = Counter()
    for view in (*calls("bid", 120), *calls("widow", 20)):
        position, coach, moves = Position(view), COACHES[view.game], view.legal_moves
        for move, rival in zip(moves, (*moves[1:], moves[0]), strict=True):
            if isinstance(move, Discard):
                found = coach.why_group(position, [move]), coach.why_in_group(position, move, rival)
            else:
                found = coach.why_call(position, move), coach.why_call(position, move, rival)
            for topic, text in found[: len(moves)]:
                topics[topic] += 1
                assert ABOUT_CARDS.search(text) or topic == "no_higher_bid", text
                assert cards_named(text) <= set(view.hand) and "None" not in text and "%" not in text, text
                assert text[0].isupper() and text.endswith(".")
                for number, name in LENGTH.findall(text):
                    held = [card for card in view.hand if card.suit is Suit(f"{name}s")]
                    assert NUMBERS.index(number.lower()) == len(held), (text, view)
    assert len(topics) > 25


def test_no_figure_argues_against_its_call():
    seen = Counter()
    for view in calls("bid", 14):
        if view.phase != "auction":
            continue
        move, reason, topic = oddtrick.hint(view)
        assert topic != "figures" and not re.search(r"%|\d\.\d", reason.split(". ")[0])
        for sentence in reason.split(". "):
            if percent := re.search(r"(\d+)%", sentence):
                kinds = (
                    ("Your side makes", "You set")
                    if move == "pass"
                    else ("Expect", "Your side takes", "If you pass")
                )
                assert sentence.startswith(kinds) and int(percent[1]) >= 35 + 15 * ("You set" not in sentence)
                seen[move == "pass"] += 1
    assert seen[True] and seen[False]


def test_a_close_first_bid_is_the_same_each_time_and_names_its_suit():
    view = arranged("bid", "BJ TS 6S TH KC QC 9C 6C 2C 8D 5D 4D").view(0)
    (given,) = {oddtrick.hint(view) for _ in range(3)}
    assert isinstance(given.move, Bid) and given.move.kind == "high" and "It is close" in given.reason
    assert given.reason.startswith(
        "Five clubs headed by the K♣ and Q♣, plus the big joker: bid high and name clubs."
    )


def test_a_bid_comes_with_its_books_and_its_chance():
    game = play(arranged("bid", STRONG, dealer=0), "3 low, pass, pass")
    reason = hints.explain(game.view(0), Move("4 high"), bot("expert", 1, samples=5)).reason
    books, chance = map(float, re.search(r"about ([\d.]+) books of the 10 .* about (\d+)%", reason).groups())
    assert books > 12 and chance == 100


def test_a_pass_says_what_the_hand_lacks():
    view = play(arranged("bid", " ".join(suit(letter, "987") for letter in "SHDC"), dealer=2), "4 high").view(
        0
    )
    move, reason, _ = oddtrick.hint(view)
    needed, expected = re.match(r"Your side would need (\d+) books .* about (\d+) from ", reason).groups()
    assert move == "pass" and int(expected) < int(needed)


def test_a_long_shot_says_that_the_game_is_at_stake():
    game = play(arranged("bid", "BJ JS TS 5S 3S 8H 7H 9C 4C 6D 5D 2D", dealer=0), "4 nt, pass, pass")
    move, reason, _ = oddtrick.hint(game.view(0))
    assert move == "5 low" and reason.startswith("Their bid would win the game, so even a long shot")


def test_a_no_trump_bid_says_which_way_to_play():
    view = arranged("bid", "AS 2S 3S 4S AH 2H 3H AD 2D AC 2C 3C").view(0)
    move, reason, _ = oddtrick.hint(view)
    assert move.is_no_trump and "play it low" in reason


def test_an_overbid_is_told_what_it_needed():
    view = play(arranged("bid", "TS 5S JH TH 6H 2H KC TC 8C 2C 9D 7D", dealer=2), "3 low").view(0)
    assert "would need 11 books for 5 high" in hints.why_better(view, Move("pass"), Move("5 high"))


def test_a_person_is_given_the_whole_discard():
    game = play(shuffled("bid"), "4 high, pass, pass, pass, hearts")
    moves, reason = hints.hint_in_full(game.view(0))
    after = play(game, ",".join(moves))
    assert after.phase == "play" and "books" in reason
    emptied = {card.suit for card in game.view(0).hand} - {card.suit for card in after.view(0).hand}
    assert emptied and all(each[:-1] in reason.split(", so that you can trump")[0] for each in emptied)


def test_following_single_hints_makes_the_same_discard_and_each_speaks_of_its_suit():
    game = play(shuffled("bid"), "4 high, pass, pass, pass, hearts")
    for wanted in hints.hint_in_full(game.view(0))[0]:
        move, reason, _ = oddtrick.hint(game.view(0))
        assert move is wanted and move.card.suit[:-1] in reason
        game = game.after(move)


@pytest.mark.parametrize("so_far", ["", "4 high, pass, pass, pass", "4 high, pass, pass, pass, hearts"])
def test_with_no_compiled_solver_a_call_still_has_its_reason(monkeypatch, so_far):
    monkeypatch.setattr(hints, "is_compiled", lambda: False)
    game = play(shuffled("bid", jokers=0), so_far) if so_far else shuffled("bid", jokers=0)
    moves, reason = hints.hint_in_full(game.view(0))
    assert len(moves) == (4 if game.phase == "discard" else 1)
    assert ABOUT_CARDS.search(reason) and "%" not in reason


def test_an_overbid_of_partner_is_told_what_it_needed_too():
    view = play(arranged("bid", "AS KS 5S QH JH 6H KC TC 8C 2C QD 8D", dealer=1), "5 low, pass").view(0)
    assert "would need 13 books for 7 high" in hints.why_better(view, Move("pass"), Move("7 high"))
