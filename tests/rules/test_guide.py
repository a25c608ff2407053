import re

import pytest

import oddtrick
from oddtrick.rules.guide import guide


def score_examples(name):
    """The cells of the table under Scoring."""
    section = guide(name).partition("## Scoring")[2].partition("## Rulings")[0]
    rows = [
        line.replace("−", "-").strip("| ").split(" | ") for line in section.splitlines() if line[:1] == "|"
    ]
    assert rows[2:]
    return rows[2:]


@pytest.mark.parametrize("variant", oddtrick.VARIANTS.values(), ids=str)
def test_every_game_has_a_guide_with_rulings_and_then_tips(variant):
    text = guide(variant.name)
    assert text.startswith(f"# {variant.title}\n")
    assert re.findall(r"^## (.*)", text, re.MULTILINE)[-2:] == ["Rulings", "Tips"]
    assert f"{variant.house_rule('target').default} points" in text


@pytest.mark.parametrize("name", ["whist", "german"])
def test_odd_trick_examples_are_scored_as_the_guide_says(name):
    for tricks, ours, theirs in score_examples(name):
        assert oddtrick.score_hand(name, (int(tricks), 13 - int(tricks))).points == (int(ours), int(theirs))


def test_widow_examples_are_scored_as_the_guide_says():
    for hand, tricks, _, points in score_examples("widow"):
        widow = 0 if "widow" in hand else 1
        assert oddtrick.score_hand("widow", (int(tricks), 13 - int(tricks), 0), widow=widow).points[0] == int(
            points
        )


def test_bid_examples_are_scored_as_the_guide_says():
    for bid, _, books, points in score_examples("bid"):
        score = oddtrick.score_hand("bid", (int(books), 13 - int(books)), declarer=0, bid=bid)
        assert score.points == (int(points), 0)


@pytest.mark.parametrize("name", ["poker", "../guide/whist", ""])
def test_an_unknown_game_has_no_guide(name):
    with pytest.raises(oddtrick.SetupError, match="no guide"):
        guide(name)
