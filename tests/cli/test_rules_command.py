import pytest

import oddtrick


@pytest.mark.parametrize("variant", oddtrick.VARIANTS.values(), ids=str)
def test_the_guide_is_followed_by_every_house_rule(cli, variant):
    status, out, _ = cli("rules", variant.name)
    flowing = " ".join(out.split())
    assert status == 0 and "Tips" in out and "**" not in out
    for rule in variant.house_rules:
        assert f"{rule.name}: {rule.choices} (default {rule.default}) {rule.help}" in flowing
    assert all(len(line) <= 80 and line == line.rstrip() for line in out.splitlines())


def test_in_a_game_only_the_rules_in_force_are_listed(cli):
    out = cli("bid", "--rule", "jokers=0", typed=["rules"]).out.partition("House rules in this game")[2]
    assert "jokers=0" in out and "min_bid" not in out


def test_with_no_game_named_it_lists_them(cli):
    out = cli("rules").out
    assert all(variant.title in out for variant in oddtrick.VARIANTS.values())
