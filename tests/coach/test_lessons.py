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
