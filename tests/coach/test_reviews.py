import json
from itertools import pairwise

import pytest
from layouts import arranged, play
from playouts import GAMES, after_random_moves, played_out, shuffled, whole_game

import oddtrick
from oddtrick import Card, IllegalMoveError, Move, SetupError
from oddtrick.bots import expert
from oddtrick.coach.commentary import comment, key_moments, kind_of, swing
from oddtrick.coach.reviews import judge, view_to_judge
from oddtrick.coach.take_back import taken_back


@pytest.fixture(autouse=True)
def by_work(monkeypatch):
    """The judge goes by the clock, which a test must not."""
    real = expert.ExpertBot

    def seeded(seed=1, seconds=None, samples=None, in_cpu_time=False):
        return real(seed, samples=samples or round(100 * seconds))

    monkeypatch.setattr(expert, "ExpertBot", seeded)


@pytest.mark.parametrize("half", range(2))
def test_exact_costs_agree_with_the_solved_play(cases, half):
    for case in json.loads((cases / "solved-play.json").read_text())[half::2]:
        game = oddtrick.loads(json.dumps(case["record"]))
        entries = oddtrick.review(played_out(game), seconds=0)
        swings = list(pairwise(case["dealer_side_tricks"]))
        assert swings
        for entry, (before, after) in zip(entries, swings, strict=False):
            assert entry.cost == (before - after if entry.seat % 2 == game.dealer % 2 else after - before)


@pytest.mark.parametrize("name", GAMES)
def test_each_move_of_the_finished_hands_has_an_entry(name):
    finished = whole_game(name, hands=2)
    entries = oddtrick.review(finished, seconds=0)
    moves = [(hand.number, *made) for hand in finished.finished_hands for made in hand.history]
    assert [(entry.hand, entry.seat, entry.move) for entry in entries] == moves
    for entry in entries:
        assert (entry.cost is None) == (finished.rewound(entry.hand, entry.number).phase != "play")
        assert entry.better is None and (entry.cost or 0) >= 0
    assert len(oddtrick.review(finished.rewound(1, 9), seconds=0)) == len(entries) / 2


@pytest.mark.parametrize("name", ["whist", "german", "bid"])
def test_the_swing_moves_by_each_cards_cost_and_ends_at_the_result(name):
    game = played_out(shuffled(name))
    entries = oddtrick.review(game, seconds=0)
    figures = swing(game, entries)
    for entry, (before, after) in zip(entries, pairwise(figures), strict=True):
        if entry.cost is not None:
            assert before[entry.seat % 2] - after[entry.seat % 2] == entry.cost
    assert figures[-1] == game.tricks


def test_a_plain_error_is_a_mistake_whether_or_not_it_cost():
    game = play(arranged("whist", "3H", "AH", "4H", "KH 2H -H"), "3H, AH, 4H")
    assert judge(game.view(3), Card("KH"), 0.15).better == "2H"
    assert judge(game.view(3), Card("2H"), 0.15) is None


def test_bids_swaps_and_discards_are_judged_too():
    weak = " ".join(rank + suit for rank in "987" for suit in "SHDC")
    assert judge(arranged("bid", weak).view(0), Move("7 nt"), 0.15).better == "pass"
    assert judge(arranged("widow", "AC KC QC JC TC AS AH").view(0), Move("swap"), 0.15).better == "keep"
    discarding = play(arranged("bid", f"BJ {weak[:-3]}"), "4 high, pass, pass, pass, spades")
    assert judge(discarding.view(0), Move("discard BJ"), 0.15).better.startswith("discard")


def test_a_discard_that_was_made_is_never_offered_as_better():
    game = play(arranged("bid", "BJ AS KS QS JS 2H 3H 4H 2D 3D 4D 5D"), "4 high, pass, pass, pass, spades")
    game = played_out(game.after("discard BJ 2H 3H 4H 2D 3D"))
    view = view_to_judge(game, 0, 5)
    assert judge(view, Move("discard BJ"), 0.15).better not in (None, *game.finished_hands[0].moves)


def test_bad_luck_is_never_called_a_mistake():
    game, player = shuffled("whist", 5), oddtrick.bot("expert", 1, samples=10)
    while game.turn is not None:
        game = game.after(player.choose(game.view(game.turn)))
    entries = oddtrick.review(game, seconds=0.1)
    unlucky = [entry for entry in key_moments(entries) if entry.gain == 0]
    assert unlucky and not any(entry.better for entry in entries)
    for entry in unlucky:
        assert kind_of(entry, True) == "unlucky" and "nothing was clearly better" in comment(
            entry, "trick", True
        )
        assert kind_of(entry._replace(gain=0.15), True) == "costly"
        assert kind_of(entry, False) == "costly" and "could know" not in comment(entry, "trick", False)


def test_a_few_moments_are_picked_with_mistakes_first():
    entries = oddtrick.review(played_out(shuffled("widow", 1)), seconds=0.08)
    moments = key_moments(entries)
    assert len(moments) == 5 < sum(bool(entry.cost or entry.better) for entry in entries)
    assert any(entry.better for entry in moments) and moments == sorted(moments, key=lambda e: e.number)
    assert {entry.seat for entry in key_moments(entries, 1)} == {1}


@pytest.mark.parametrize("seconds", [-1, "1", float("nan")])
def test_a_bad_budget_is_refused(seconds):
    with pytest.raises(SetupError):
        oddtrick.review(whole_game("whist", hands=1), seconds)


def test_taking_back_returns_to_the_last_real_choice():
    game = play(shuffled("bid"), "4 high, pass, pass, pass, hearts")
    discarded = after_random_moves(game, 6)
    assert taken_back(after_random_moves(discarded, 3), 0) == discarded
    assert taken_back(discarded, 0) == game
    over = played_out(game)
    assert len(taken_back(over, 0).legal_moves) > 1 and taken_back(over, 0).scores == (0, 0)
    with pytest.raises(IllegalMoveError):
        taken_back(shuffled("bid"), 0)
