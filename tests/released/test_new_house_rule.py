"""A later release will have more house rules. What a release stored must not notice."""

import pickle

import pytest
from released.answers import review_answers, table_answers
from released.releases import RELEASES, assert_kept
from released.serving import copied, opened

from oddtrick import VARIANTS, View, load
from oddtrick.arena import ResultsFile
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


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_records_pickles_and_written_views_get_a_new_rules_default(release, monkeypatch):
    add_a_rule_to_every_game(monkeypatch)
    games, views = (pickle.loads(release.read(f"{kind}.pickle")) for kind in ("games", "views"))
    for name, recorded in release.json("files.json")["games"].items():
        assert games[name] == load(release.folder / "records" / f"{name}.json")
        for view in views[name], View.from_dict(recorded["views"][0]):
            assert view.rules["talk"] == "never"


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_stopped_match_is_the_same_match_with_a_new_rule(release, tmp_path, monkeypatch):
    file = ResultsFile(release.copy("arena/stopped.jsonl", tmp_path))
    before = file.read()
    add_a_rule_to_every_game(monkeypatch)
    assert file.read().played == before.played != {}
