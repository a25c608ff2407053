"""Seeded bots play card for card, and the solver searches node for node, as they did when last recorded.

A change that only moves code must leave these alone. A deliberate change of strength or of the search
rewrites them: in `tests/`, run `../.venvs/test/bin/python -m released.fingerprints`, and commit
`fingerprints.json` with the match or benchmark that justifies the change.
"""

import json

import pytest
from released.fingerprints import FILE, HANDS, RULES, hands, searches

RECORDED = json.loads(FILE.read_bytes())


@pytest.mark.parametrize("level", HANDS)
@pytest.mark.parametrize("name", RULES)
def test_seeded_bots_make_the_same_moves(name, level):
    assert hands(name, level) == RECORDED[name][level]


@pytest.mark.parametrize("name", RULES)
def test_the_solver_gives_the_same_answers_from_the_same_nodes(name):
    assert searches(name) == RECORDED[name]["solver"]
