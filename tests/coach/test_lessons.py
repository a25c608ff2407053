import random
import re
from types import SimpleNamespace

import pytest
from playouts import GAMES

from oddtrick import bot
from oddtrick.bots import advise
from oddtrick.coach.glossary import TERMS
from oddtrick.coach.lessons import LEARNER, LEVEL, first_hand, step_for

FOR_ALL = ["Following suit", "Trumps", "Scoring", "How the hand scored"]
OWN = {
    "whist": [],
    "german": ["The stock", "Winning a prize", "Losing on purpose"],
    "widow": ["The widow"],
    "bid": ["A bid is a promise", "The kitty", "High and low", "The jokers"],
}


def told(name, learner):
    """Each step, with the learner's view at that moment."""
    game, steps = first_hand(name), []
    while True:
        if (step := step_for(game)) and step.title not in [earlier.title for earlier, _ in steps[-1:]]:
            steps.append((step, game.view(LEARNER)))
        if game.turn is None:
            return steps
        game = game.after((learner if game.turn == LEARNER else bot(LEVEL)).choose(game.view(game.turn)))


@pytest.mark.parametrize("name", GAMES)
def test_whatever_the_learner_plays_each_idea_comes_once(name):
    for seed in range(25):
        steps = [step for step, _ in told(name, bot("random", seed))]
        titles = [step.title for step in steps]
        assert len(titles) == len(set(titles)) and {*FOR_ALL, *OWN[name]} <= set(titles), seed
        assert all(len(step.text) < 220 and "None" not in step.text for step in steps)


@pytest.mark.parametrize("name", GAMES)
def test_with_sound_play_ideas_come_when_they_matter(name):
    obedient = SimpleNamespace(choose=lambda view: "4 low" if view.phase == "auction" else advise(view).move)
    views = {step.title: view for step, view in told(name, obedient)}
    following, trumping = views["Following suit"], views["Trumps"]
    assert following.trick and len(following.legal_moves) < len(following.hand)
    assert trumping.trick and trumping.legal_moves == trumping.hand


def test_the_bid_whist_hand_copes_with_every_call():
    game = first_hand("bid")
    while game.turn != LEARNER:
        game = game.after(bot(LEVEL).choose(game.view(game.turn)))
    assert "4 low" in step_for(game).text and "4 low" in game.legal_moves
    for call in game.legal_moves:
        position, rng = game.after(call), random.Random(1)
        while position.turn is not None:
            position = position.after(rng.choice(position.legal_moves))
        assert "promised" in step_for(position).text


def test_the_card_tables_words_are_all_explained():
    words = " ".join(step.text for name in GAMES for step, _ in told(name, bot("medium")))
    for term in "book", "void", "downtown", "kitty", "ruff", "prize", "widow", "declarer":
        assert re.search(rf"\b{term}", words, re.IGNORECASE) and TERMS[term].endswith(".")


@pytest.mark.parametrize("name", GAMES)
def test_the_first_move_comes_after_what_a_trick_is_and_how_cards_rank(name):
    (first, view), *later = told(name, bot("medium"))
    word = view.variant.trick_word
    assert all(seat != LEARNER for seat, _ in view.history)
    assert re.search(f"one card (to a {word}|from each player)", first.text) and "A K Q" in first.text
    trick, ranks, *_ = first.before
    assert f"that is a {word}" in trick.text and "The ace (A) is the best" in ranks.text
    assert any("any trump beats" in page.text for page in first.before)
    assert all(len(page.text) <= 200 for page in first.before)
    assert not any(step.before for step, _ in later)


@pytest.mark.parametrize(
    ("calls", "to_go"),
    [
        (("7 low", "spades"), "kings and queens"),
        (("7 nt", "low"), "kings and queens"),
        (("7 high", "spades"), "small ones"),
    ],
)
def test_low_is_explained_before_the_bid_and_again_at_the_discard(calls, to_go):
    game = first_hand("bid")
    while game.turn != LEARNER:
        game = game.after(bot(LEVEL).choose(game.view(game.turn)))
    first = step_for(game)
    assert "low A 2 3" in first.text and any("the king is worst" in page.text for page in first.before)
    step = step_for(game.after(calls[0]).after(calls[1]))
    assert step.title == "The kitty" and f"{to_go} can go" in step.text


def test_aces_are_not_to_be_taken_early_while_tricks_do_not_count():
    steps = [each for seed in range(25) for each in told("german", bot("random", seed))]
    leads = [(step, view) for step, view in steps if step.title == "Leading" and view.phase == "first-stage"]
    assert leads
    for step, view in leads:
        has_spare_ace = any(card[0] == "A" for card in view.hand) and "Try the A" not in step.text
        assert ("keep your aces" in step.text) == has_spare_ace
    assert not any("early" in step.text for step, _ in steps)


@pytest.mark.parametrize("name", GAMES)
def test_the_first_lead_is_suggested_and_advice_names_only_cards_that_are_held(name):
    leads = 0
    for seed in range(25):
        for step, view in told(name, bot("random", seed))[:-1]:
            named = re.findall(r"(?:Try the|You hold the|[Yy]our) (\w+[♠♥♦♣]|\w+ joker)", step.text)
            assert {*named} <= {card.label for card in view.hand}, step.text
            has_led = any(trick.leader == LEARNER for trick in view.past_tricks)
            if view.phase in view.variant.card_phases and not view.trick and not has_led:
                leads += 1
                assert "Try the" in step.text
    assert leads > 10


def test_the_advised_contract_is_told_to_lead_its_joker_and_is_warned_of_the_other():
    obedient = SimpleNamespace(choose=lambda view: "4 low" if view.phase == "auction" else advise(view).move)
    texts = {step.title: step.text for step, _ in told("bid", obedient)}
    assert "Try the big joker: no opponent can beat it" in texts["High and low"]
    assert "The little joker has not been played yet, and would beat even your A♠" in texts["The jokers"]


def test_no_word_of_the_glossary_is_used_in_its_everyday_sense():
    everyday = re.compile(r"leads? (with|by) \d|in the lead|the trick is to|in stock|prized|off guard", re.I)
    texts = {step.text for name in GAMES for seed in range(5) for step, _ in told(name, bot("random", seed))}
    assert not [text for text in texts if everyday.search(text)]
    assert not {"bid", "draw", "hand", "high", "low", "set", "stop", "suit", "winner", "loser"} & set(TERMS)
