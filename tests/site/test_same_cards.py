"""The bots in the built site's Python play the cards that they play natively."""

import json
from pathlib import Path

import seeded_play
from page_python import PagePython, opened_copy
from seeded_site import Site

import oddtrick

TESTS = Path(__file__).parents[1]
RELEASED = json.loads((TESTS / "released" / "fingerprints.json").read_text("utf-8"))
SAMPLES = 12
"""Enough for the expert to drop beaten cards, which the released hands' four samples are not."""
NEAR_TIES = (20, 142)
"""In these deals, the best discard depends on how a sum is rounded."""


def test_seeded_hands_in_the_page_equal_the_native_ones_card_for_card(built_site, visit, tmp_path):
    site = Site(opened_copy(built_site, tmp_path / "site"))
    try:
        python = PagePython(visit(site, hurry=False))
    finally:
        site.stop()
    python.add(TESTS, TESTS / "seeded_play.py", TESTS / "released" / "fingerprints.py")

    released = python.call("seeded_play", "released_hands", "expert")
    assert released == {name: RELEASED[name]["expert"] for name in oddtrick.VARIANTS}

    questions = [("expert_hand", name, 2, SAMPLES) for name in oddtrick.VARIANTS]
    questions += [("medium_discards", seed) for seed in NEAR_TIES] + [("long_search",)]
    for function, *arguments in questions:
        python.begin("seeded_play", function, *arguments)
        native = getattr(seeded_play, function)(*arguments)
        assert python.result() == native, (function, *arguments)
