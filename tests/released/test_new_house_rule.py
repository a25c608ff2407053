"""A later release will have more house rules. What a release stored must not notice."""

import pytest
from released.answers import review_answers, table_answers
from released.releases import RELEASES, assert_kept
from released.serving import copied, opened

from oddtrick import VARIANTS
from oddtrick.rules.house_rules import one_of


def add_a_rule_to_every_game(monkeypatch):
    for variant in VARIANTS.values():
        first, *others = variant.house_rules
        rules = (first, one_of("talk", "never", "always", help="When players may talk."), *others)
        monkeypatch.setattr(type(variant), "house_rules", rules)


@pytest.mark.parametrize("is_migrated_first", [True, False])
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_reviews_and_the_historys_chart_outlast_a_new_rule(release, is_migrated_first, tmp_path, monkeypatch):
    database, recorded = copied(release, tmp_path), release.json("answers.json")
    if is_migrated_first:
        with opened(database):
            pass
    add_a_rule_to_every_game(monkeypatch)
    with opened(database) as api:
        for table in recorded["tables"].values():
            answers = table_answers(api, table)
            assert answers["record"]["rules"]["talk"] == "never"
            assert_kept(table["answers"], answers)
            if "review" in table:
                assert api.post(f"/tables/{table['id']}/review") == table["review"]
        for review in recorded["reviews"].values():
            assert_kept(review["answers"], review_answers(api, review))
