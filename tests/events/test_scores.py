"""Clauses E9 to E14: results, standings and prizes."""

import pytest
from evenings import begin, lower_number_wins, play_out, play_round, row_of

from oddtrick import SetupError, new_event


def figures(event):
    return [(row.place, row.total, row.wins, row.played) for row in event.standings]


def prizes(event):
    return {title: sorted(row.name for row in winners) for title, winners in event.prizes}


def test_e9_every_player_is_credited_with_all_their_sides_tricks():
    event = begin("semi-partner", 8)
    after = event.after(1, scores=(3, 10))
    assert [row_of(after, name).total for name in event.tables[1]] == [3, 10, 3, 10]
    assert figures(after) == [(1, 10, 1, 1)] * 2 + [(3, 3, 0, 1)] * 2 + [(5, 0, 0, 0)] * 4


def test_e9_standings_go_by_tricks_and_not_by_hands_won():
    event = begin("partners", 2, rounds=3)
    first, second = event.tables[0]
    for scores in (7, 6), (7, 6), (2, 11):
        event = event.after(0, scores=scores)
    assert [(row.name, row.total, row.wins) for row in event.standings] == [(second, 23, 1), (first, 16, 2)]


@pytest.mark.parametrize(
    ("hands", "scores", "reason"),
    [
        (None, (8, 6), "add up to 14, but a hand has 13"),
        (3, (8, 5), "add up to 13, but 3 hands have 39"),
        (None, (14, -1), "from 0 to 13, not 14"),
        (None, (6.5, 6.5), "whole number"),
        (None, (True, 12), "whole number"),
        (None, ("8", "5"), "whole number"),
        (None, (13,), "two numbers"),
        (None, 8, "two numbers"),
    ],
)
def test_e9_the_tricks_add_up_to_13_for_each_hand(hands, scores, reason):
    with pytest.raises(SetupError, match=reason):
        begin("progressive", 4, hands=hands).after(0, scores=scores)


@pytest.mark.parametrize(
    ("rules", "trumps"),
    [
        ({}, ["hearts", "diamonds", "spades", "clubs", "hearts"]),
        ({"trumps": "rotate-nt"}, ["hearts", "diamonds", "spades", "clubs", "none"]),
        ({"trumps": "spades"}, ["spades"] * 5),
        ({"trumps": "turn-up"}, [""] * 5),
        ({"hands": 3}, ["hearts diamonds spades", "clubs hearts diamonds"]),
    ],
)
def test_e9_trumps_rotate_as_the_house_rule_says(rules, trumps):
    event = begin("partners", 2, **rules)
    for expected in trumps:
        assert " ".join(event.trumps) == expected
        event = event.after(0, scores=(13 * rules.get("hands", 1), 0))


def test_e10_standings_go_by_games_won_then_the_difference_then_bostons():
    event = begin("round-robin", 8, "bid", rounds=1)
    (a, b), (c, d), (e, f), (g, h) = event.tables
    event = event.after(0, (1, 0)).after(1, (7, 2)).after(2, (3, -2), bostons=(1, 0)).after(3, (6, 6), (0, 2))
    assert [(row.name, row.place, row.total) for row in event.standings] == [
        *((e, 1, 5), (c, 2, 5), (a, 3, 1), (h, 4, 0), (g, 5, 0), (b, 6, -1)),
        *((name, 7, -5) for name in sorted((d, f))),
    ]


def test_e10_a_win_outranks_any_difference():
    event = begin("partners", 2, "bid", rounds=3)
    for scores in (7, 6), (7, 6), (-7, 6):
        event = event.after(0, scores=scores)
    assert figures(event) == [(1, -11, 2, 3), (2, 11, 1, 3)]


@pytest.mark.parametrize("scores", [(20, 6), (-20, -6), (3, 2), (0, -7), (6, 20)])
def test_e10_a_game_to_a_target_can_end_or_be_stopped_at_these_scores(scores):
    assert begin("partners", 2, "bid", target=7).after(0, scores).round == 1


@pytest.mark.parametrize(
    ("rules", "scores", "reason"),
    [
        ({"target": 7}, (21, 3), "cannot end with 21.*from −20 to 20"),
        ({"target": 7}, (3, -21), "cannot end with −21"),
        ({"target": 7}, (8, 7), "both cannot"),
        ({"target": 7}, (7, -7), "both cannot"),
        ({"target": 7, "set_penalty": "defenders"}, (7, -1), "from 0 to 20"),
        ({}, (1000, 3), "from −999 to 999"),
    ],
)
def test_e10_a_score_that_no_game_reaches_is_refused(rules, scores, reason):
    with pytest.raises(SetupError, match=reason):
        begin("partners", 2, "bid", **rules).after(0, scores)


def test_e10_only_bid_whist_has_bostons():
    with pytest.raises(SetupError, match="Bostons"):
        begin("partners", 2).after(0, (13, 0), bostons=(1, 0))
    with pytest.raises(SetupError, match="Bostons"):
        begin("partners", 2, "bid").after(0, (7, 0), bostons=(-1, 0))


@pytest.mark.parametrize(("hands", "mean"), [(1, 6.5), (3, 19.5)])
def test_e11_a_round_that_is_rested_or_missed_is_credited_with_the_mean_and_marked(hands, mean):
    event = begin("progressive", 9, hands=hands)
    (rester,), leaver, scores = event.resting, event.tables[0][0], (13 * hands - 2, 2)
    assert row_of(event.after(0, scores), rester).total == 0
    event = play_round(play_round(event, scores).joined("Late", next_round=True).left(leaver), scores)
    assert (row_of(event, "Late").total, row_of(event, "Late").credited) == (2 * mean, 2)
    assert (row_of(event, leaver).total, row_of(event, leaver).credited) == (scores[0] + mean, 1)
    assert (row_of(event, rester).played, row_of(event, rester).credited) == (1, 1)


def test_e11_in_a_bid_whist_drive_a_rest_is_worth_half_a_win():
    event = begin("partners", 3, "bid")
    assert [row.name for row in event.after(0, (1, 0)).standings][1] == event.resting[0]


@pytest.mark.parametrize(("game", "is_ahead"), [("bid", True), ("whist", False)])
def test_e11_where_a_round_robins_rests_are_unequal_the_share_of_games_won_decides(game, is_ahead):
    event = begin("round-robin", 5, game, rounds=3)
    schedule = [event.round_numbered(number) for number in range(3)]
    rested = {entrant for played in schedule for entrant in played.resting}
    meetings = (table[::way] for played in schedule for table in played.tables for way in (1, -1))
    unbeaten, rival = (f"P{n}" for n in next((a, b) for a, b in meetings if a in rested and b not in rested))

    def result(seated):
        if unbeaten in seated:
            return (7, 6) if seated[0] == unbeaten else (6, 7)
        return (0, 13) if seated[1] == rival else (13, 0)

    # Both win twice, and the rival by more. Whist goes by tricks all the same.
    first, second = (row_of(play_out(event, result), name) for name in (unbeaten, rival))
    assert (first.wins, first.played, second.wins, second.played) == (2, 2, 2, 3)
    assert first.total < second.total
    assert (first.place < second.place) == is_ahead


def test_e11_those_still_level_share_the_place():
    assert [row.place for row in play_round(begin("semi-partner", 9)).standings] == [1] * 4 + [5] + [6] * 4


@pytest.mark.parametrize(("game", "total"), [("whist", 8), ("bid", 3)])
def test_e12_the_organiser_adds_or_takes_away_points_with_a_reason(game, total):
    event = begin("partners", 2, game)
    winner, before = event.tables[0][0], event.after(0, (8, 5))
    event = before.adjusted(winner, -3, " A revoke ").adjusted(winner, 1, "Helped")
    assert row_of(event, winner).total == total - 2
    assert [(each.points, each.reason) for each in event.adjustments] == [(-3, "A revoke"), (1, "Helped")]
    assert event.without(event.adjustments[0]).without(event.adjustments[1]) == before


@pytest.mark.parametrize(
    ("name", "points", "reason", "refusal"),
    [
        ("P0", -3, " ", "Give a reason"),
        ("P0", 0, "x", "nothing"),
        ("P0", 0.5, "x", "whole"),
        ("Zed", 1, "x", "Zed"),
    ],
)
def test_e12_an_adjustment_needs_a_name_points_and_a_reason(name, points, reason, refusal):
    with pytest.raises(SetupError, match=refusal):
        begin("partners", 2).adjusted(name, points, reason)


def test_e13_totals_follow_a_correction_and_seats_that_were_played_stand():
    first = begin("semi-partner", 12)
    event = play_round(play_round(first))
    corrected = event.corrected(0, 1, (2, 11))
    assert [row_of(corrected, name).total - row_of(event, name).total for name in first.tables[1]] == [
        -6,
        6,
    ] * 2
    assert (corrected.tables, corrected.past[1]) == (event.tables, event.past[1])
    assert corrected.corrected(0, 1, (8, 5)) == event


def test_e13_seats_that_are_not_yet_played_follow_the_correction_unless_the_organiser_says_not():
    first = begin("semi-partner", 14)
    event, meant = play_round(first), first.after(0, (8, 5)).after(1, (2, 11)).after(2, (8, 5))
    assert event.corrected(0, 1, (2, 11)) == meant
    assert event.corrected(0, 1, (2, 11), reseat=False).tables == event.tables != meant.tables
    assert event.after(0, (7, 6)).corrected(0, 1, (2, 11)).tables == event.tables


def test_e13_a_play_off_is_drawn_again_until_it_begins_and_its_final_can_be_corrected():
    event = play_out(begin("round-robin", 4, "bid"), lower_number_wins).with_playoff(2)
    number, table = next((n, t) for n in range(3) for t in (0, 1) if set(event.past[n].tables[t]) == {1, 2})
    upset = event.past[number].results[table].scores[::-1]
    assert (event.tables, event.corrected(number, table, upset).tables) == ((("P0", "P1"),), (("P0", "P2"),))
    over = event.after(0, (7, 0)).corrected(number, table, upset)
    assert [row.name for row in over.standings] == ["P0", "P1", "P2", "P3"]
    assert over.corrected(3, 0, (0, 7)).standings[0].name == "P1"


def test_e13_only_a_result_that_is_in_can_be_corrected_and_only_a_correction_replaces_one():
    event = begin("semi-partner", 8).after(0, (8, 5))
    for change, reason in (
        (lambda: event.after(0, (7, 6)), "Table 1 already has its result"),
        (lambda: event.corrected(0, 1, (7, 6)), "no result to correct"),
        (lambda: event.corrected(1, 0, (7, 6)), "Round 2 has not begun"),
        (lambda: event.corrected(0, 0, (7, 7)), "add up to 14"),
        (lambda: event.after(2, (7, 6)), "last is table 2"),
        (lambda: event.after(-1, (7, 6)), "from 0 to 1"),
        (lambda: play_out(event).after(0, (7, 6)), "is over"),
    ):
        with pytest.raises(SetupError, match=reason):
            change()


def test_e14_a_drives_prizes_are_the_best_totals_the_best_in_each_half_and_the_lowest_total():
    event = begin("partners", 4, rounds=4)
    tricks = [{"P0": 13}, {"P0": 13}, {"P1": 13}, {"P1": 12}]

    def play(event):
        ((star, won),) = tricks[event.round].items()
        return play_round(
            event, lambda t: (won, 13 - won)[:: 1 if t[0] == star else -1] if star in t else (7, 6)
        )

    event = play(event)
    assert prizes(event) == {}
    event = play(event)
    assert prizes(event) == {"Best first half": ["P0"]}
    event = play(play(event)).adjusted("P3", -30, "Left the cards out")
    ranked = [row.name for row in event.standings]
    assert len({row.total for row in event.standings}) == 4
    assert prizes(event) == {
        "First": ranked[:1],
        "Second": ranked[1:2],
        "Third": ranked[2:3],
        "Best first half": ["P0"],
        "Best second half": ["P1"],
        "Lowest total": ["P3"],
    }
    assert dict(event.prizes)["Best second half"][0].total == 25


def test_e14_the_lowest_total_is_among_those_who_played_throughout_and_rests_do_not_count_against_them():
    event = play_round(begin("partners", 5, rounds=6)).joined("Late").left("P0")
    event = play_out(event.adjusted("Late", -90, "x").adjusted("P0", -90, "x").adjusted("P1", -50, "x"))
    assert row_of(event, "P1").credited
    assert prizes(event)["Lowest total"] == ["P1"]


def test_e14_those_who_are_level_share_a_prize_and_a_tournament_has_only_places():
    assert [len(winners) for winners in prizes(play_out(begin("semi-partner", 4, rounds=1))).values()] == [
        2,
        2,
        2,
    ]
    tournament = play_out(begin("round-robin", 4, "bid"), lower_number_wins)
    assert prizes(tournament) == {"First": ["P0"], "Second": ["P1"], "Third": ["P2"]}


def test_an_event_can_end_sooner_or_go_on_longer():
    event = play_round(play_round(begin("semi-partner", 9)))
    assert event.lasting(2).is_over
    assert event.lasting(2).lasting(24) == event
    with pytest.raises(SetupError, match="from 3 to"):
        event.after(0, (7, 6)).lasting(2)


@pytest.mark.parametrize(
    ("rules", "scores", "bostons", "why"),
    [
        ({"hands": 4}, (14, 21), (2, 3), "A game of 4 hands cannot have 5 Bostons"),
        ({"set_penalty": "defenders"}, (3, 13), (0, 2), "2 Bostons has at least 14 points, not 13"),
    ],
)
def test_e10_bostons_that_the_rules_cannot_give_are_refused(rules, scores, bostons, why):
    event = new_event("bid", "partners", ["A", "B"], **rules)
    with pytest.raises(SetupError, match=why):
        event.after(0, scores, bostons)
    assert event.after(0, scores, (bostons[0], bostons[1] - 1)).round == 1


def test_e10_a_set_can_cancel_a_boston():
    assert new_event("bid", "partners", ["A", "B"], target=7).after(0, (2, 7), (1, 0)).round == 1
