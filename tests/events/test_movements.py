"""Clauses E1 to E8: who sits where."""

import random
from collections import Counter
from itertools import combinations

import pytest
from evenings import begin, lower_number_wins, names, partnerships, play_out, play_round, row_of, table_of
from find_rotations import first_round

from oddtrick import SetupError
from oddtrick.events.rotation import FIRST_ROUNDS

DRIVES = {"semi-partner": 4, "progressive": 4, "partners": 2}
ROTATIONS = (4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24)


def at_random(seed):
    rng = random.Random(seed)
    return lambda _: (tricks := rng.randrange(14), 13 - tricks)


def rounds_of(event, seed=0):
    """Yields the event before and after each round, with each table's winning side."""
    rng = random.Random(seed)
    while not event.is_over:
        before, sides = event, [rng.randrange(2) for _ in event.tables]
        for table in rng.sample(range(len(sides)), len(sides)):
            event = event.after(table, scores=((9, 4), (6, 7))[sides[table]])
        if not event.is_over:
            yield before, sides, event


@pytest.mark.parametrize("tables", [1, 2, 3, 7])
@pytest.mark.parametrize("movement", ["semi-partner", "progressive"])
def test_e1_e2_the_winners_stay_and_each_loser_goes_their_own_way_all_evening(movement, tables):
    event = begin(movement, 4 * tables)
    step = {name: 1 if seat < 2 else -1 for table in event.tables for seat, name in enumerate(table)}
    for before, sides, after in rounds_of(event):
        for number, (table, side) in enumerate(zip(before.tables, sides, strict=True)):
            assert all(table_of(after, name) == number for name in table[side::2])
            assert all(
                table_of(after, name) == (number + step[name]) % tables for name in table[1 - side :: 2]
            )
            together = frozenset(table[side::2]) in partnerships(after.tables[number])
            assert together == (movement == "semi-partner")
        assert all(
            sum(step[name] for name in pair) == 0 for table in after.tables for pair in partnerships(table)
        )


@pytest.mark.parametrize("tables", [1, 2, 5])
def test_e3_the_winning_pair_stays_and_the_losing_pair_goes_up(tables):
    for before, sides, after in rounds_of(begin("partners", 2 * tables)):
        for number, (table, side) in enumerate(zip(before.tables, sides, strict=True)):
            assert table_of(after, table[side]) == number
            assert table_of(after, table[1 - side]) == (number + 1) % tables


@pytest.mark.parametrize("players", ROTATIONS)
def test_e4_everyone_partners_everyone_once_and_opposes_them_twice(players):
    event, partners, opponents, rests = begin("rotation", players), Counter(), Counter(), Counter()
    while not event.is_over:
        assert sorted([*sum(event.tables, ()), *event.resting]) == sorted(names(players))
        rests.update(event.resting)
        for table in event.tables:
            partners.update(partnerships(table))
            opponents.update(frozenset((a, b)) for a in table[::2] for b in table[1::2])
        event = play_round(event, at_random(event.round))
    everyone = list(map(frozenset, combinations(names(players), 2)))
    assert (partners, opponents) == (Counter(everyone), Counter(everyone * 2))
    assert rests == Counter(names(players) * (players % 2))


@pytest.mark.parametrize("players", [4, 5, 8, 9, 12, 13])
def test_e4_the_script_finds_the_schedules_that_are_used(players):
    assert tuple(first_round(players)) == FIRST_ROUNDS[players]


@pytest.mark.parametrize(
    ("players", "nearest"),
    [(3, "4"), (6, "5 or 8"), (7, "5 or 8"), (14, "13 or 16"), (23, "21 or 24"), (25, "24")],
)
def test_e4_another_number_is_refused_with_the_nearest_and_the_movements_that_take_it(players, nearest):
    with pytest.raises(SetupError, match=f"is {nearest} players.*semi-partner or progressive"):
        begin("rotation", players)


@pytest.mark.parametrize("pairs", [2, 3, 4, 7, 10, 31])
def test_e5_each_pair_meets_every_other_once_and_an_odd_pair_rests_once(pairs):
    event, met, rests = begin("round-robin", pairs, "bid"), Counter(), Counter()
    while not event.is_over:
        met.update(map(frozenset, event.tables))
        rests.update(event.resting)
        event = play_round(event, (7, 2))
    assert met == Counter(map(frozenset, combinations(names(pairs), 2)))
    assert rests == Counter(names(pairs) * (pairs % 2))


def test_e5_with_fewer_rounds_no_two_meet_twice_and_more_are_refused():
    event = play_out(begin("round-robin", 9, "bid", rounds=6), (7, 2))
    met = Counter(frozenset(table) for played in event.past for table in played.tables)
    assert (len(met), max(met.values())) == (24, 1)
    with pytest.raises(SetupError, match="from 1 to 9, not 10"):
        begin("round-robin", 9, "bid", rounds=10)


@pytest.mark.parametrize("best", [2, 4, 8])
def test_e5_a_play_off_is_best_against_worst_at_every_stage(best):
    event = begin("round-robin", 9, "bid", playoff=best)
    for _ in range(9):
        event = play_round(event, lower_number_wins)
    left = names(best)
    while len(left) > 1:
        assert event.tables == tuple((left[n], left[-1 - n]) for n in range(len(left) // 2))
        assert sorted(event.resting) == sorted(set(names(9)) - set(left))
        event, left = play_round(event, (3, 7)), left[len(left) // 2 :]
    assert event.is_over
    # The worst qualifier beat everyone, though its games in the play-off add nothing to its figures.
    champion = event.standings[0]
    assert (champion.name, champion.place, champion.wins, champion.played) == (left[0], 1, 9 - best, 8)
    assert [row.name for row in event.standings[best:]] == names(9)[best:]


def test_e5_a_play_off_can_be_added_once_the_rounds_are_over_but_not_changed_once_begun():
    event = play_out(begin("round-robin", 5, "bid"), lower_number_wins).with_playoff(4)
    assert event.tables == (("P0", "P3"), ("P1", "P2"))
    assert event.with_playoff(0).is_over
    with pytest.raises(SetupError, match="has begun"):
        event.after(0, (7, 0)).with_playoff(2)


@pytest.mark.parametrize(
    ("movement", "count", "best", "reason"),
    [
        ("round-robin", 7, 3, "2, 4 or 8"),
        ("round-robin", 7, 8, "there are 7"),
        ("partners", 8, 2, "round robin"),
    ],
)
def test_e5_an_impossible_play_off_is_refused(movement, count, best, reason):
    with pytest.raises(SetupError, match=reason):
        begin(movement, count, "bid", playoff=best)


@pytest.mark.parametrize(
    ("movement", "count", "rounds"),
    [*((drive, 8, 24) for drive in DRIVES), ("rotation", 8, 7), ("rotation", 9, 9), ("round-robin", 6, 5)],
)
def test_e6_the_usual_number_of_rounds(movement, count, rounds):
    event = play_out(begin(movement, count))
    assert (event.round, event.tables, event.resting) == (rounds, (), ())
    assert play_out(begin(movement, count, rounds=3)).round == 3


@pytest.mark.parametrize("movement", [*DRIVES, "rotation", "round-robin"])
def test_e6_the_first_seating_is_an_even_lot(movement):
    assert begin(movement, 9, seed=5) == begin(movement, 9, seed=5)
    rested = Counter(begin(movement, 5, seed=seed).resting[0] for seed in range(500))
    assert all(70 < rested[name] < 130 for name in names(5))
    assert len({begin(movement, 9, seed=None).tables for _ in range(5)}) > 1


@pytest.mark.parametrize("movement", [*DRIVES, "rotation", "round-robin"])
def test_e6_the_organiser_may_change_the_first_seating_until_it_is_played(movement):
    event = begin(movement, 9)
    seated, rester = event.tables[1][1], event.resting[0]
    swapped = event.swapped(seated, rester)
    assert (swapped.tables[1][1], swapped.resting, swapped.tables[0]) == (rester, (seated,), event.tables[0])
    with pytest.raises(SetupError, match="has begun"):
        swapped.after(0, (7, 6)).swapped(seated, rester)


@pytest.mark.parametrize("movement", DRIVES)
def test_e6_a_drive_refuses_a_tie(movement):
    for game, rules, tie in ("whist", {"hands": 2}, (13, 13)), ("bid", {}, (4, 4)):
        with pytest.raises(SetupError, match="tie"):
            begin(movement, 8, game, **rules).after(0, scores=tie)


def test_e6_a_schedule_takes_a_tie_but_its_play_off_does_not():
    assert {row.wins for row in play_out(begin("rotation", 4, hands=2), (13, 13)).standings} == {0}
    event = play_round(begin("round-robin", 2, "bid", playoff=2), (4, 4))
    with pytest.raises(SetupError, match="tie"):
        event.after(0, scores=(4, 4))


@pytest.mark.parametrize("count", [5, 6, 7, 9, 14, 15, 43])
@pytest.mark.parametrize("movement", DRIVES)
def test_e7_nobody_rests_twice_before_all_have_rested_once(movement, count):
    event, rests = begin(movement, count, rounds=60), Counter(dict.fromkeys(names(count), 0))
    while not event.is_over:
        assert len(event.resting) == count % DRIVES[movement]
        rests.update(event.resting)
        assert max(rests.values()) - min(rests.values()) <= 1
        event = play_round(event, at_random(event.round))


@pytest.mark.parametrize("movement", DRIVES)
def test_e7_a_rester_takes_the_place_and_direction_of_someone_due_to_rest(movement):
    for before, sides, after in rounds_of(begin(movement, 15)):
        # The same tables with nobody left over show where everyone would have gone.
        full = before
        for name in before.resting:
            full = full.left(name)
        for table, side in enumerate(sides):
            full = full.after(table, scores=((9, 4), (6, 7))[side])
        changed = [(a, b) for a, b in zip(sum(full.tables, ()), sum(after.tables, ()), strict=True) if a != b]
        assert sorted(a for a, _ in changed) == sorted(after.resting)
        assert sorted(b for _, b in changed) == sorted(before.resting)


@pytest.mark.parametrize("movement", DRIVES)
def test_e7_the_opponent_who_goes_the_same_way_moves_for_someone_who_is_fixed(movement):
    event = begin(movement, 12)
    for seat, name in enumerate(event.tables[1]):
        after = play_round(event.fixed(name), (8, 5) if seat % 2 else (5, 8))
        assert table_of(after, name) == 1
        assert table_of(after, event.tables[1][seat ^ 1]) == (2 if seat < 2 else 0)


@pytest.mark.parametrize("movement", DRIVES)
def test_e7_someone_who_is_fixed_rests_in_turn_and_comes_back_to_their_table(movement):
    event = begin(movement, 15, rounds=45).fixed("P3", 2).fixed("P4", 0)
    places = [(table_of(after, "P3"), table_of(after, "P4")) for _, _, after in rounds_of(event)]
    assert [set(each) for each in zip(*places, strict=True)] == [{2, None}, {0, None}]


def test_e7_a_table_keeps_one_who_goes_each_way_and_no_more():
    event = begin("semi-partner", 12).fixed("P0", 0).fixed("P1", 0)
    assert all({"P0", "P1"} <= set(after.tables[0]) for _, _, after in rounds_of(event))
    with pytest.raises(SetupError, match="Table 1 already keeps"):
        event.fixed("P2", 0)
    assert table_of(event.freed("P1").fixed("P2", 0), "P2") == 0


@pytest.mark.parametrize("movement", DRIVES)
def test_e8_an_arrival_turns_nobody_out_and_enough_arrivals_open_a_table(movement):
    seats, before = DRIVES[movement], play_round(begin(movement, 8))
    event, late = before, tuple(f"Late {number}" for number in range(seats))
    for name in late[:-1]:
        event = event.joined(name)
    assert (event.tables, event.resting) == (before.tables, late[:-1])
    assert event.joined(late[-1]).tables == (*before.tables, late)


def test_e8_a_rester_takes_a_leavers_seat_and_with_no_rester_the_last_table_closes():
    event = play_round(begin("semi-partner", 13))
    first = event.left(event.tables[0][2])
    assert (first.tables[0][2], first.tables[1:], first.resting) == (event.resting[0], event.tables[1:], ())
    second = first.left(first.tables[0][0])
    assert (len(second.tables), len(second.resting)) == (2, 3)


@pytest.mark.parametrize("has_result", [True, False])
def test_e8_during_a_round_arrivals_and_leavers_wait_for_the_next(has_result):
    event = begin("progressive", 8).after(0, (7, 6)) if has_result else begin("progressive", 8)
    leaver = event.tables[1][0]
    changed = event.left(leaver, next_round=not has_result).joined("Late", next_round=not has_result)
    assert (changed.tables, changed.resting) == (event.tables, ("Late",))
    after = play_round(changed)
    assert (table_of(after, leaver), after.resting, row_of(after, leaver).total) == (None, (), 8)
    assert table_of(after, "Late") is not None


def test_e8_a_leaver_can_come_back_and_the_last_table_cannot_be_broken():
    event = play_round(play_round(begin("semi-partner", 5)).left("P2"))
    with pytest.raises(SetupError, match="no table would be full"):
        event.left("P3")
    assert (event.joined("P2").resting, len(event.joined("P2").standings)) == (("P2",), 5)
    with pytest.raises(SetupError, match="Two entrants are called p3"):
        event.joined("p3")


@pytest.mark.parametrize("movement", ["rotation", "round-robin"])
def test_e8_in_a_schedule_a_substitute_takes_the_place_and_nobody_can_join(movement):
    event = play_round(begin(movement, 8))
    changed = event.substituted("P1", "Sub")
    assert changed.tables == tuple(tuple("Sub" if each == "P1" else each for each in t) for t in event.tables)
    assert row_of(changed, "Sub").total == row_of(event, "P1").total
    assert [changed.entrants[1].name_in(number) for number in (0, 1)] == ["P1", "Sub"]
    with pytest.raises(SetupError, match="substitute"):
        event.joined("Late")


def test_e8_a_rotation_needs_a_substitute_for_a_leaver():
    with pytest.raises(SetupError, match="Name a substitute for P1"):
        begin("rotation", 8).left("P1")


def test_e8_a_pair_that_leaves_forfeits_what_it_has_not_played():
    event = play_round(begin("round-robin", 4, "bid", playoff=2), lower_number_wins).left("P0")
    assert len(event.awaited) == 1
    event = play_round(play_round(event, lower_number_wins), lower_number_wins)
    assert (row_of(event, "P0").wins, row_of(event, "P0").played, row_of(event, "P0").total) == (1, 3, 7)
    assert sum(row.wins for row in event.standings) == 6
    assert "P0" not in event.tables[0]


def test_e8_rounds_that_are_all_forfeits_pass_by_themselves():
    assert begin("round-robin", 3, "bid").left("P0").left("P1").is_over
