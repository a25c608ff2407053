import math
import pickle

import pytest

from oddtrick import VARIANTS, SetupError
from oddtrick.arena import Estimate, Match
from oddtrick.bots import MediumBot


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.parametrize("level", ["random", "medium"])
def test_the_luck_of_the_cards_cancels_between_equal_players(game, level):
    for deal in Match(game, level, level).play(3).deals:
        assert deal.tricks == pytest.approx(13 / VARIANTS[game].sides)
        assert (deal.trick_lead, deal.point_lead) == pytest.approx((0, 0))


def test_exchanging_the_players_reverses_the_result():
    one, other = Match("bid", "easy", "random").play(5), Match("bid", "random", "easy").play(5)
    assert one.point_lead.mean == -other.point_lead.mean != 0


def test_a_deal_depends_on_its_seed_and_number_alone():
    match = Match("widow", "easy", "random", seed=4)
    copy = pickle.loads(pickle.dumps(match))
    assert [copy.play_deal(n) for n in (3, 2, 1, 0)] == list(reversed(match.play(4).deals))
    assert Match("widow", "easy", "random", seed=5).play(4) != match.play(4)


def test_a_player_may_be_anything_that_makes_a_bot():
    assert Match("whist", MediumBot, "easy").play(2) == Match("whist", "medium", "easy").play(2)


def test_house_rules_reach_the_table():
    assert Match("german", "easy", "easy", rules={"count": "all"}).play(1).tricks.mean == 13


@pytest.mark.parametrize(
    ("match", "deals"),
    [
        (Match("bridge", "easy", "easy"), 1),
        (Match("whist", "hard", "easy"), 1),
        (Match("whist", "easy", "easy", rules={"dealer": 1}), 1),
        (Match("whist", "easy", "easy"), 0),
        (Match("whist", "easy", "easy"), 2.5),
    ],
)
def test_a_bad_match_is_refused(match, deals):
    with pytest.raises(SetupError):
        match.play(deals)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (8, 2.365), (30, 2.045), (200, 1.972)])
def test_the_interval_is_students(count, t):
    estimate = Estimate.of([2, 4] * (count // 2))
    margin = t / math.sqrt(count - 1)
    assert (estimate.low, estimate.high) == pytest.approx((3 - margin, 3 + margin), abs=margin / 200)


def test_one_value_says_nothing_of_the_spread():
    assert Estimate.of([2]) == (2, math.inf)
