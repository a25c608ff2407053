"""The terminal describes the game that is being played, and says why it ended."""

import oddtrick
from oddtrick.cli.play import session


def flowing(text):
    return " ".join(text.split())


def watched(cli, name, *rules, seed=1):
    options = [word for rule in rules for word in ("--rule", rule)]
    out = cli(name, "--watch", "--bots", "random", "--seed", seed, "--save", "game.json", *options).out
    return flowing(out), oddtrick.load("game.json")


def test_a_loss_at_minus_the_target_is_explained_in_play_and_in_a_replay(cli):
    out, game = watched(cli, "bid")
    assert min(game.scores) <= -7
    for told in out, flowing(cli("replay", "game.json").out):
        assert (
            f"fell to −{-min(game.scores)}, and a side loses at −7 or below."
            in told.partition("Game over")[2]
        )


def test_a_game_of_so_many_hands_says_so_at_its_end(cli):
    assert "set to last 1 hand" in watched(cli, "widow", "hands=1")[0].partition("Game over")[2]


def test_no_loss_at_minus_is_threatened_where_no_total_can_fall(cli):
    assert "lose at" not in cli("bid", "--bots", "easy", "--rule", "set_penalty=defenders").out


def test_the_score_sheet_shows_honours(cli):
    _, game = watched(cli, "whist", "honours=classic", "hands=6")
    oddtrick.save(game.rewound(5), "game.json")
    extras = [extra for row in game.sheet.extras[:5] for extra in row if extra]
    out = flowing(cli("play", "--resume", "game.json", "--bots", "easy", typed=["score"]).out)
    assert extras and all("honours" in extra and extra in out for extra in extras)


def test_the_first_stage_sets_no_number_of_tricks_to_reach(cli, position):
    position("german")
    out = cli("play", "--resume", "game.json").out
    assert "these win cards, not points" in out and "to score" not in out


def test_the_rules_of_a_game_in_play_are_its_own_and_in_a_players_words(cli):
    options = "--rule", "jokers=1", "--rule", "nt_joker=first-chance"
    for out in cli("bid", "--bots", "easy", *options, typed=["rules"]).out, cli("rules", "bid", *options).out:
        assert "one joker" in out and "two jokers" not in flowing(out)
        assert "A joker in no-trump: must be thrown when void" in flowing(out)


def test_a_partner_has_a_level_of_its_own_which_resuming_keeps(cli, monkeypatch):
    levels = {}

    class Noting:
        def __init__(self, level, *_):
            self.level = level

        def choose(self, view):
            levels[view.seat] = self.level
            return view.legal_moves[0]

    monkeypatch.setattr(session, "bot", Noting)
    cli("whist", "--bots", "easy", "--partner", "medium", "--watch", "--rule", "hands=1")
    assert levels == {0: "medium", 1: "easy", 2: "medium", 3: "easy"}
    out = cli("whist", "--bots", "easy", "--partner", "Medium").out
    assert "West easy, North medium, East easy" in out and "--bots easy --partner medium" in out


def test_a_partner_is_refused_where_there_is_none(cli):
    assert cli("widow", "--partner", "easy") == (1, "", "Widow Whist has no partners. Leave --partner out.\n")
