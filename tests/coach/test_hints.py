"""Every reason, for every move that it would speak for, against the cards that the players really hold."""

import os
import pickle
import random
import re
import subprocess
import sys
from collections import Counter

import pytest
from playouts import GAMES, positions, shuffled
from truth import WORDS_OF_HEIGHT, Truth, cards_named

import oddtrick
from oddtrick import VARIANTS, Card, IllegalMoveError, SetupError, bot, new_game
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach import hints
from oddtrick.coach.games import COACHES
from oddtrick.coach.topics import ALWAYS
from oddtrick.rules.moves import JACK

FACTS = {
    "only_move": lambda t: t.game.legal_moves == (t.move,),
    "certainty": lambda t: t.settles_it(),
    "worthless_joker": lambda t: t.card.is_joker and t.trump is None,
    "sure_winner": lambda t: not t.beaten_by(t.opponents) and not any(t.of(h, t.trump) for h in t.opponents),
    "draws_trumps": lambda t: t.suit is t.trump and not t.beaten_by(t.opponents),
    "forces_a_trump": lambda t: t.suit is not t.trump and any(not t.of(h, t.suit) for h in t.opponents),
    "cashes_a_master": lambda t: t.trump not in (None, t.suit) and not t.beaten_by(t.opponents),
    "gives_a_ruff": lambda t: t.trump not in (None, t.suit) and not t.of(t.partner, t.suit),
    "returns_partners_suit": lambda t: t.partner_led(),
    "tops_a_sequence": lambda t: t.beaten_by(t.others) == t.beaten_by(t.others, t.of(t.hand, t.suit)[1]) <= 2,
    "leads_a_singleton": lambda t: t.of(t.hand, t.suit) == [t.card] and len(t.of(t.hand, t.trump)) > 0,
    "leads_from_length": lambda t: t.is_longest() or t.is_long_in_trumps(),
    "leaves_it_to_partner": lambda t: (
        t.ranking.winning_card((*t.trick, t.card)) is t.trick[-2] and t.is_worst_held()
    ),
    "cannot_win": lambda t: t.cannot_win() and t.ranking.winning_card(t.trick) not in t.partners_card,
    "wins_cheaply": lambda t: not t.behind and [*filter(t.wins, t.game.legal_moves)][-1] is t.card,
    "ruffs": lambda t: t.wins() and t.suit is t.trump and not t.of(t.hand, t.led),
    "wins_with_a_master": lambda t: t.wins() and t.behind and not t.beaten_by(t.behind),
    "third_hand_high": lambda t: t.wins() and len(t.behind) == 1 and len(t.trick) == len(t.others) - 1,
    "second_hand_low": lambda t: t.partner and len(t.trick) == 1 and t.of(t.hand, t.led)[-1] is t.card,
    "wins_the_prize": lambda t: t.takes_the_prize(),
    "lets_the_prize_go": lambda t: not t.takes_the_prize(),
    "leads_for_the_prize": lambda t: not t.trick and (t.suit is t.trump or t.beaten_by(t.opponents) <= 3),
    "leads_to_lose": lambda t: not t.trick and not t.is_good(t.card),
    "trades_trumps": lambda t: t.suit is t.trump is not t.prize.suit and t.ranking.must_follow,
}
SAID = {
    "Only one card": lambda t: t.beaten_by(t.others) <= 1,
    "no longer suit": lambda t: t.is_longest(),
    "force out theirs": lambda t: t.suit is t.trump,
    "out of trumps": lambda t: t.trump,
    "cannot beat this trump": lambda t: (
        not t.beaten_by(t.behind) and not all(t.of(h, t.led) for h in t.behind)
    ),
    "You cannot beat": lambda t: t.cannot_win(),
    "Losing on purpose": lambda t: not t.cannot_win(),
    "cannot avoid winning": lambda t: all(map(t.wins, t.game.legal_moves)),
    "your opponent has no better": lambda t: not t.beaten_by(t.opponents),
    "is a trump, which": lambda t: t.prize.suit is t.trump,
    "is a top card": lambda t: t.prize.rank >= JACK,
    "Every trick counts": lambda t: t.game.rules["count"] == "all",
    "and only the": lambda t: sum(map(t.wins, t.game.legal_moves)) == 1,
    "You are void": lambda t: not t.of(t.hand, t.led),
    "your last card": lambda t: len(t.hand) == 1,
    "your only card in": lambda t: t.of(t.hand, t.suit) == [t.card],
}
"""What some of a topic's sentences claim beyond the topic's own fact."""


def test_every_reason_is_true_and_names_no_unseen_card():
    rng, player, spoken, heard, looked_at = random.Random(1), bot("medium"), Counter(), Counter(), 0
    for name in GAMES * 25:
        rules = {
            rule.name: rng.choice([rule.default, *rule.values[:3]]) for rule in VARIANTS[name].house_rules
        }
        game = new_game(name, 0, **rules).deal(rng)
        while game.turn is not None:
            view = game.view(game.turn)
            position, seen = (
                Position(view),
                {*view.hand, *view.played, getattr(view.details, "face_up", None)},
            )
            topics = (*ALWAYS, *COACHES[name].topics(position))
            for move in position.moves:
                if said := next(((topic, s) for topic, r in topics if (s := r(position, move))), None):
                    topic, sentence = said
                    truth = Truth(game, move)
                    assert FACTS[topic](truth), f"{move}: {sentence}\n{game}"
                    if length := re.match(r"(?:With|You hold) (\d+)", sentence):
                        assert int(length[1]) == len(truth.of(truth.hand, truth.suit))
                    assert cards_named(sentence) <= seen and "None" not in sentence
                    assert not WORDS_OF_HEIGHT.search(sentence)
                    for words, fact in SAID.items():
                        assert words not in sentence or fact(truth), f"{move}: {sentence}\n{game}"
                        heard[words] += words in sentence
                    spoken[topic] += 1
            looked_at += 1
            game = game.after(player.choose(view) if rng.random() < 0.7 else rng.choice(view.legal_moves))
    assert looked_at > 4000
    assert set(spoken) == set(FACTS) and set(+heard) == set(SAID)


@pytest.mark.parametrize("name", GAMES)
def test_any_decision_gets_a_legal_move_and_a_few_short_sentences(name):
    for seed in range(2):
        for game in list(positions(shuffled(name, seed), random.Random(seed)))[:-1]:
            move, reason, _ = oddtrick.hint(game.view(game.turn), seconds=0.01)
            assert move in game.legal_moves
            assert reason[0].isupper() and reason.endswith(".") and len(reason) < 280


@pytest.fixture(scope="module")
def hinted():
    """Each choice of a card in a hand of each game, with its hint."""
    found = []
    for seed, name in enumerate(GAMES):
        game = shuffled(name, 40 + seed)
        while game.turn is not None:
            given = oddtrick.hint(game.view(game.turn))
            if isinstance(given.move, Card) and game.legal_moves[1:]:
                found.append((game, given))
            game = game.after(given.move)
    return found


def test_few_hints_for_a_card_are_bare_figures_and_those_name_the_alternative(hinted):
    bare = [(game, given) for game, given in hinted if given.topic == "figures"]
    assert 0 < len(bare) < 0.08 * len(hinted)
    for game, (move, reason, _) in bare:
        (other,) = cards_named(reason)
        assert (
            other in game.legal_moves and other is not move and re.search(r"\d (trick|book)|\d\.\d", reason)
        )


def test_no_one_sentence_stands_in_for_a_reason(hinted):
    topics = Counter(given.topic for _, given in hinted)
    assert len(topics) > 20 and max(topics.values()) < len(hinted) / 5


def test_a_hint_says_when_another_card_is_close_and_never_when_it_would_cost_a_trick(hinted):
    close = [(game, given) for game, given in hinted if re.search("It is close|do as well", given.reason)]
    assert len(hinted) / 20 < len(close) < len(hinted) / 2
    exact = [(game, given) for game, given in close if game.name == "german"]
    assert exact
    for game, (move, reason, _) in exact:
        (other,) = cards_named(reason.split(". ")[-1])
        assert oddtrick.solve_moves(game)[other] == oddtrick.solve_moves(game)[move]


def test_a_view_has_one_hint_in_any_process(hinted):
    games = [game for game, _ in hinted[::12]] + [shuffled("bid", 3), shuffled("widow", 3)]
    views = [game.view(game.turn) for game in games]
    script = "import oddtrick, pickle, sys; print([oddtrick.hint(v) for v in pickle.load(sys.stdin.buffer)])"
    elsewhere = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        input=pickle.dumps(views),
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        check=True,
    )
    assert elsewhere.stdout.decode().strip() == str([oddtrick.hint(view) for view in reversed(views)][::-1])


def test_a_hint_is_the_same_however_the_hidden_cards_lie(hinted):
    for game, given in hinted[::25]:
        assert oddtrick.hint(game.view(game.turn).sample(random.Random(1)).view(game.turn)) == given


def test_the_cost_of_another_card_in_a_known_ending_is_exact():
    told = 0
    for game in list(positions(shuffled("german"), random.Random(1)))[26:-1]:
        tricks, view = oddtrick.solve_moves(game), game.view(game.turn)
        best, card = max(tricks, key=tricks.get), min(tricks, key=tricks.get)
        if cost := tricks[best] - tricks[card]:
            reason = hints.why_better(view, best, card)
            total = view.tricks[game.turn] + tricks[best]
            assert (
                f"{card.label} would cost {cost} trick" in reason
                or f"{total} tricks in all" in reason
                or "sure of" in reason
            )
            told += 1
    assert told


def test_with_no_compiled_solver_it_is_the_club_players_advice(monkeypatch):
    monkeypatch.setattr(hints, "is_compiled", lambda: False)
    view = shuffled("widow").view(0)
    assert oddtrick.hint(view).reason == oddtrick.bots.advise(view).reason


def test_a_hint_is_refused_out_of_turn_or_with_a_bad_budget():
    with pytest.raises(IllegalMoveError):
        oddtrick.hint(shuffled("whist").view(1))
    with pytest.raises(SetupError):
        oddtrick.hint(shuffled("whist").view(0), seconds=-1)
