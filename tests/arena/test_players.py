import pickle

import pytest

import oddtrick
from oddtrick import SetupError
from oddtrick.arena import BotFaultError, Match


def test_a_bot_may_be_a_function_a_class_a_maker_or_an_object():
    names = ("own_bots:first_card", "own_bots:First", "own_bots:make_first", "own_bots.py:ready_made")
    names += ("own_bots:with_a_seed_to_spare", "own_bots:wrapped")
    assert len({Match("bid", name, "easy").play(2) for name in names}) == 1


def test_a_class_that_takes_a_seed_is_given_one():
    assert Match("whist", "own_bots:Seeded", "easy").play(3) == Match(
        "whist", "own_bots:Seeded", "easy"
    ).play(3)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:bot", "No module named 'nowhere'"),
        ("own_bots:missing", "no attribute 'missing'"),
        ("own_bots:not_a_bot", "is not a bot"),
        ("own_bots", "module:name"),
    ],
)
def test_a_bot_that_will_not_load_is_refused_with_the_cause(name, cause):
    with pytest.raises(SetupError, match=cause):
        Match("whist", name, "easy").check_players()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("revokes", "made the illegal move .* You must follow"),
        ("says_nothing", "made the illegal move None"),
        ("crashes", r"failed with ZeroDivisionError: division by zero \(own_bots.py, line \d+\)"),
        ("quits", "failed with SystemExit"),
    ],
)
def test_a_fault_comes_with_the_record_that_shows_it(name, cause):
    with pytest.raises(BotFaultError, match=f"^Deal 1: own_bots:{name}, in seat [02], {cause}") as caught:
        Match("whist", f"own_bots:{name}", "easy").play(1)
    fault = pickle.loads(pickle.dumps(caught.value))
    game = oddtrick.loads(fault.record)
    assert f"in seat {game.turn}," in str(fault)
    with pytest.raises((oddtrick.OddtrickError, ZeroDivisionError, SystemExit)):
        game.after(getattr(__import__("own_bots"), name)(game.view(game.turn)))
