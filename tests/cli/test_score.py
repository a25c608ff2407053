from pathlib import Path

import pytest


def test_an_evening_of_bid_whist_with_a_correction(cli):
    typed = ["bob", "4h", "3 no trump", "10", "fix 1", "b", "3 nt", "8", "Cy", "5 low", "12", "undo"]
    status, out, _ = cli("score", "bid", "--names", "Ann, Bob,Cy,Di", "--csv", "pad.csv", typed=typed)
    assert status == 0 and "is not a bid" in out and "counting the kitty as one" in out
    assert "Bob & Di: 3 no-trump, 10 books: (3 + 1) × 2 = 8" in out and "won by Bob & Di" in out
    assert "Hand 2: Bob deals" in out and "Ann & Cy 6   Bob & Di −6" in out
    assert len(Path("pad.csv").read_text("utf-8-sig").splitlines()) == 3
    resumed = cli("score", "--resume", out.split()[-1], typed=["remove 1", "remove 1"]).out
    assert "Ann & Cy 0   Bob & Di −6" in resumed and "There is no hand 1" in resumed


def test_an_impossible_hand_is_refused_and_what_was_typed_stays(cli):
    out = cli("score", "widow", typed=["w", "5 5 5", "", "5, 4, 4"]).out
    assert "add up to 15" in out and "(Enter for w)" in out and "(Enter for 5 5 5)" in out
    assert "South 2   West 0   East 1" in out


def test_honours_are_asked_for_only_where_there_is_a_trump(cli):
    rules = ("--rule", "honours=classic", "--rule", "trumps=rotate-nt", "--rule", "hands=5")
    out = cli("score", "whist", *rules, typed=["7", "3"] * 4 + ["7-6"]).out
    assert out.count("Honours held by") == 4 and "Trump     none" in out and "South & North 13" in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bid --names A,B", "4 players, not 2"),
        ("german --names A,", "Give a name"),
        ("--resume x", "no score pad"),
    ],
)
def test_bad_input_is_named(cli, words, cause):
    status, _, err = cli("score", *words.split())
    assert status == 1 and cause in err
