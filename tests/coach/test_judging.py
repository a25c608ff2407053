"""What a review calls a mistake, on its fixed budget of work."""

import os
import random
import subprocess
import sys
from collections import Counter

import pytest
from layouts import arranged, play
from playouts import played_out, shuffled

import oddtrick
from oddtrick import Card, Move
from oddtrick.coach import hints
from oddtrick.coach.commentary import kind_of
from oddtrick.coach.reviewing import judging
from oddtrick.coach.reviews import Judgement, judge, view_to_judge
from oddtrick.solver import solve_moves

WEAK = "TS 5S JH TH 6H 2H KC TC 8C 2C 9D 7D"
HEARTS = "BJ LJ KH QH JH 9H 8H 7H AS KS QD 4C"
LOW = "AS 2S 3S 4S AH 2H 3H AD 2D 3D AC 2C"


def played_by(level, name, seed):
    game, player = shuffled(name, seed), oddtrick.bot(level, seed)
    while game.turn is not None:
        game = game.after(player.choose(game.view(game.turn)))
    return game


def verdict(game, move):
    return judge(game.view(game.turn), Move(move)) or Judgement(None, 0)


@pytest.mark.parametrize(
    "calls",
    ["3 low", "3 low, pass", "pass, 3 low", "3 low, pass, pass", "pass, 3 low, pass", "pass, pass, 3 low"],
)
def test_five_high_on_a_weak_hand_is_a_mistake_from_any_seat(calls):
    game = play(arranged("bid", *[""] * len(calls.split(",")), WEAK), calls)
    found = verdict(game, "5 high")
    assert found.better in game.legal_moves and not found.better.startswith(("5", "6", "7"))
    assert found.reason.endswith(".")


@pytest.mark.parametrize(
    ("name", "hand", "before", "bad", "good"),
    [
        ("bid", HEARTS, "", "pass", "5 high"),
        ("bid", HEARTS, "4 high, pass, pass, pass", "clubs", "hearts"),
        ("bid", LOW, "4 nt, pass, pass, pass", "high", "low"),
        ("widow", "AC KC QC JC TC AS AH", "", "swap", "keep"),
        ("widow", "2S 3S 4S 5S 2H 3H 4H 5H 2D 3D 4D 5D 6D", "", "keep", "swap"),
    ],
)
def test_a_bad_call_of_each_kind_is_found_and_a_good_one_is_not_blamed(name, hand, before, bad, good):
    game = play(arranged(name, hand), before) if before else arranged(name, hand)
    assert verdict(game, bad).better and verdict(game, good).better is None


def test_giving_up_a_prize_trump_is_a_mistake():
    game = play(arranged("german", "5H", "9H 2H -S", extra="AS"), "5H")
    assert verdict(game, "2H").better in set(game.legal_moves) - {"2H", "3H", "4H"}


def test_more_work_goes_to_a_loss_that_is_large_and_uncertain(monkeypatch):
    from oddtrick.bots.expert import ExpertBot, Gap

    view = shuffled("whist").view(0)
    played, best = view.legal_moves[:2]
    monkeypatch.setattr(ExpertBot, "choose", lambda *_: best)
    monkeypatch.setattr(hints, "hinted_move", lambda *_: best)

    def rounds_and_verdict(gap):
        rounds = []
        monkeypatch.setattr(ExpertBot, "compare", lambda *_: rounds.append(gap) or gap)
        better = judge(view, played).better
        return len(rounds), better

    assert rounds_and_verdict(Gap(0.02, 0.2)) == (1, None)
    assert rounds_and_verdict(Gap(0.9, 0.2)) == (1, best)
    assert rounds_and_verdict(Gap(0.3, 0.4)) == (4, best)
    assert rounds_and_verdict(Gap(0.3, 1.5)) == (4, None)


def test_the_hints_own_move_is_never_blamed(monkeypatch):
    game = play(arranged("whist", "3H", "AH", "4H", "KH 2H -H"), "3H, AH, 4H")
    assert verdict(game, "KH").better == "2H"
    monkeypatch.setattr(hints, "hinted_move", lambda *_: Card("KH"))
    assert verdict(game, "KH").better is None


def test_nor_is_a_card_of_the_hints_discard(monkeypatch):
    start = play(arranged("bid", "BJ AS KS QS JS 2H 3H 4H 2D 3D 4D 5D"), "4 high, pass, pass, pass, spades")
    view = view_to_judge(played_out(start.after("discard BJ 2H 3H 4H 2D 3D")), 0, 5)
    found = judge(view, Move("discard BJ"))
    assert found.better and found.reason
    asked = []
    monkeypatch.setattr(judging, "_hint_in_full", lambda view, _: asked.append(view) or (["discard BJ"], ""))
    assert judge(view, Move("discard BJ")) is None and asked == [start.view(0)]


def test_a_gain_stays_in_tricks_where_only_a_sweep_scores():
    game = play(arranged("bid", "BJ LJ AS KS QS JS TS 9S AH KH AD AC"), "7 high, pass, pass, pass, spades")
    game = game.after("discard " + " ".join(game.in_play.deal.extra[:5]))
    assert 0.6 < verdict(game, "discard AH").gain < 14


def was_as_good(view, card):
    """With no bot: over evenly drawn layouts that fit the view, no card takes more tricks at best play."""
    rng, totals, layouts = random.Random(0), Counter(), 120
    for _ in range(layouts):
        totals.update(solve_moves(view.sample(rng)))
    return max(totals.values()) - totals[card] <= 0.03 * layouts


def unlucky_cards(name, level, seeds):
    """Yields each late card that cost a trick although it was as good as any, with the review's verdict."""
    for seed in seeds:
        game = played_by(level, name, seed)
        for entry in oddtrick.review(game, seconds=0):
            view = view_to_judge(game, 0, entry.number) if entry.cost else None
            if view and len(view.hand) <= 7 and was_as_good(view, entry.move):
                yield entry.judged(judge(view, entry.move))


@pytest.mark.parametrize(
    ("name", "level", "hands"), [("whist", "medium", 13), ("widow", "medium", 23), ("bid", "easy", 26)]
)
def test_bad_luck_is_not_called_a_mistake_in_hands_that_others_played(name, level, hands):
    kinds = Counter(kind_of(entry, True) for entry in unlucky_cards(name, level, range(hands)))
    assert kinds.total() >= 4 and kinds["unlucky"] and not kinds["mistake"], kinds


VERDICTS = """
import oddtrick
from oddtrick.coach.reviews import judge, view_to_judge
from playouts import GAMES, played_out, shuffled
for name in GAMES:
    game = played_out(shuffled(name, 1))
    for number in 1, 6, 22:
        print(judge(view_to_judge(game, 0, number), game.finished_hands[0].moves[number]))
"""


def test_verdicts_and_reasons_are_the_same_in_any_process(request):
    def verdicts(hash_seed):
        settings = {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(request.config.rootpath / "tests")}
        return subprocess.check_output([sys.executable, "-c", VERDICTS], env=os.environ | settings)

    first = verdicts("1")
    assert first == verdicts("2") and first.count(b"reason='") >= 2
