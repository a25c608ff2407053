"""Every level of bot, and every house rule of every game, chosen in Options and then played."""

import pytest
from playwright.sync_api import expect
from scheduling import slow_except

import oddtrick


def deal(player, game, level, rules):
    player.open_first_page()
    player.button(f"Options: {game.title}").click()
    player.page.get_by_role("radio", name=level.title()).check()
    for name, value in rules.items():
        control = player.page.locator(f"[name={name}]")
        if isinstance(value, bool):
            control.set_checked(value)
        elif isinstance(game.house_rule(name).values, range):
            control.fill(str(value))
        else:
            control.select_option(str(value))
    player.button("Deal").click()


def changed_rules(game):
    """Gives every rule a value that is not its default, in a game of one hand."""
    others = {
        rule.name: [value for value in rule.values if value != rule.default] for rule in game.house_rules
    }
    return {name: values[-1] for name, values in others.items()} | {"hands": 1}


def levels_at(home, table):
    return {seat["kind"] for seat in home.api.get(f"/tables/{table}").json()["seats"][1:]}


@pytest.fixture
def player(visit, home, capfd):
    """A bot that fails is only logged, and some legal move is made for it."""
    visitor, logged = visit(home), []
    visitor.context.on("console", lambda line: logged.append(line.text))
    yield visitor
    assert "A bot failed" not in "".join([*logged, capfd.readouterr().err])


@pytest.mark.parametrize("name", slow_except("bid", oddtrick.VARIANTS))
def test_a_hand_against_the_expert_with_every_house_rule_changed(player, home, name):
    game = oddtrick.VARIANTS[name]
    rules = changed_rules(game)
    deal(player, game, "expert", rules)
    while (phase := player.await_turn()) != "game-over":
        player.act(phase)
    assert levels_at(home, player.table_id) == {"expert"}
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the record").click()
    played = oddtrick.load(download.value.path())
    assert (played.is_over, dict(played.rules)) == (True, rules)


def test_each_of_the_other_levels_takes_its_turns(player, home):
    for level in "random", "easy", "medium":
        deal(player, oddtrick.VARIANTS["whist"], level, {})
        player.act(player.await_turn())
        expect(player.page.locator(".hand button")).to_have_count(12)
        player.await_turn()
        assert levels_at(home, player.table_id) == {level}
