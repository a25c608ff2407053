"""Several evenings added up by name."""

import pytest
from paper_evenings import PAIRS, begin, lines_of, one_store, paper

from oddtrick import SetupError
from oddtrick.services.events.season import MOST_EVENINGS

pytestmark = one_store


async def whist_evening(club, day, winners, losers, tricks, rounds=1):
    """One hand at one table, in which the two `winners` take `tricks`."""
    names = [*winners, *losers]
    evening = await begin(club, entrants=names, rounds=rounds, day=f"2027-01-{day:02}")
    side = [each["entrant"] for each in (await evening.state())["current"]["tables"][0]["sides"][0]]
    for mover, stranger in zip({0, 1} - set(side), set(side) - {0, 1}, strict=True):
        await evening.act("swap", entrant=mover, other=stranger)
    await evening.play_round((tricks, 13 - tricks))
    return evening


async def three_evenings(club):
    return [
        await whist_evening(club, 15, ["ann  o’neil", "Cy"], ["Bob", "Dianne"], 7, rounds=2),
        await whist_evening(club, 1, ["Ann O'Neil", "Bob"], ["Cy", "Di"], 9),
        await whist_evening(club, 8, ["Bob", "Cy"], ["Ann O'Neil", "=Ed"], 10),
    ]


def asked(evenings, **options):
    return {"evenings": [each.chosen for each in evenings], **options}


async def table(club, evenings, **options):
    season = await paper(club).season(asked(evenings, **options))
    return [(row["place"], row["name"], row["played"], *row["totals"]) for row in season["rows"]]


async def test_whist_adds_up_tricks_by_name_in_the_order_of_the_days(club):
    evenings = await three_evenings(club)
    season = await paper(club).season(asked(evenings))
    assert [(each["day"][-2:], each["is_over"]) for each in season["evenings"]] == [
        ("01", True),
        ("08", True),
        ("15", False),
    ]
    assert [score and score["text"] for score in season["rows"][3]["scores"]] == [None, None, "6"]
    assert await table(club, evenings) == [
        *((1, "Bob", 3, 25), (2, "Cy", 3, 21), (3, "ann  o’neil", 3, 19)),
        *((4, "Dianne", 1, 6), (5, "Di", 1, 4), (6, "=Ed", 1, 3)),
    ]


async def test_those_who_are_level_share_a_place(club):
    season = await paper(club).season(asked([await whist_evening(club, 1, "AB", "CD", 9)]))
    assert [(row["place"], row["is_shared"]) for row in season["rows"]] == [(1, True)] * 2 + [(3, True)] * 2


async def test_only_the_best_evenings_may_count_and_the_csv_says_which_do_not(club):
    evenings = await three_evenings(club)
    assert (await table(club, evenings, best=2))[:2] == [(1, "Bob", 3, 19), (2, "Cy", 3, 17)]
    lines = lines_of(await paper(club).season_csv(asked(evenings, best=2)))
    assert lines[0] == {
        "Place": "1",
        "Name": "Bob",
        "Tricks": "19",
        "Evenings": "3",
        "Whist drive 2027-01-01: Tricks": "9",
        "Whist drive 2027-01-08: Tricks": "10",
        "Whist drive 2027-01-15 (unfinished): Tricks": "6",
        "Not counted": "Whist drive 2027-01-15 (unfinished)",
    }
    assert lines[-1]["Name"] == "'=Ed"


async def test_spellings_can_be_counted_as_one_unless_both_played_on_one_evening(club):
    evenings = await three_evenings(club)
    assert (await table(club, evenings, same=[["Dianne", "Di"]]))[3] == (4, "Di", 2, 10)
    chained = [["Dianne", "Di"], ["Di", "=Ed"], ["=Ed", "Dianne"]]
    assert (await table(club, evenings, same=chained))[3:] == [(4, "=Ed", 3, 13)]
    with pytest.raises(SetupError, match="Bob and Di both played in “Whist drive” of 2027-01-01"):
        await table(club, evenings, same=[["Di", "Bob"]])


async def test_bid_whist_goes_by_wins_then_difference_then_bostons_whoever_is_named_first(club):
    evenings = []
    for names, winner, scores, bostons in [
        (["Ace & Bea", "Cal & Dot"], 0, [7, 6], 0),
        (["bea and Ace", "Eli / Fay"], 0, [7, 6], 0),
        (["Dot, Cal", "Fay+Eli"], 0, [14, 0], 0),
        (["Gil & Hope", "Ike & Jo"], 0, [13, 0], 1),
    ]:
        evenings.append(evening := await begin(club, "bid tournament", entrants=names, playoff=0))
        side = (await evening.state())["current"]["tables"][0]["sides"][0][0]["entrant"]
        order = 1 if side == winner else -1
        await evening.play_round(scores[::order], bostons=[bostons, 0][::order])
    assert await table(club, evenings) == [
        *((1, "bea and Ace", 2, 2, 2, 0), (2, "Gil & Hope", 1, 1, 13, 1), (3, "Dot, Cal", 2, 1, 13, 0)),
        *((4, "Ike & Jo", 1, 0, -13, 0), (5, "Fay+Eli", 2, 0, -15, 0)),
    ]


async def test_two_pairs_of_one_evening_stay_apart_though_their_names_are_the_same_two(club):
    evening = await begin(club, "bid tournament", entrants=["Ann & Bob", "Bob & Ann"], playoff=0)
    await evening.play_round((7, 0))
    assert len(await table(club, [evening])) == 2


async def test_a_bid_drives_rest_is_half_a_win_but_someone_who_never_played_has_no_evening(club):
    evening = await begin(club, "bid drive", entrants=PAIRS[:3])
    await evening.play_round((7, 0))
    assert len(await table(club, [evening])) == 2
    await evening.play_round((7, 0))
    assert sum(row[3] for row in await table(club, [evening])) == 3


@pytest.mark.parametrize(
    ("kind", "why"), [("bid drive", "Bid Whist for pairs"), ("whist pairs", "is Whist for pairs")]
)
async def test_a_mix_of_games_or_of_people_and_pairs_is_refused(club, kind, why):
    with pytest.raises(SetupError, match=f"is Whist for individuals, but .*{why}"):
        await table(club, [await begin(club), await begin(club, kind)])


async def test_a_copy_of_an_evening_counts_once_but_one_plan_played_twice_counts_twice(club):
    original = await begin(club)
    another_night = await original.copy()
    await original.play_round((8, 5))
    copy = await original.copy()
    await copy.play_round((9, 4))
    await another_night.play_round((3, 10))
    season = await paper(club).season(asked([original, copy, another_night, copy]))
    assert [each["id"] for each in season["evenings"]] == [copy.id, another_night.id]
    assert season["left_out"] == [
        {"id": original.id, "reason": "It is a copy of “Whist drive”, which is counted once."}
    ]


async def test_an_evening_that_is_hidden_or_missing_is_left_out_with_the_reason(club):
    evening = await whist_evening(club, 1, "AB", "CD", 9)
    await evening.act("display", hides_standings=True)
    assert len(await table(club, [evening])) == 4
    for chosen, why in [
        ({"id": evening.id}, "standings are hidden"),
        ({"id": evening.id, "token": "wrong"}, "Only the organiser"),
        ({"id": "0" * 32}, "not stored here"),
    ]:
        season = await paper(club).season({"evenings": [chosen]})
        assert not season["rows"]
        assert why in season["left_out"][0]["reason"]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"evenings": []}, "from 1 to 120 evenings"),
        ({"evenings": [{"id": "x"}] * (MOST_EVENINGS + 1)}, "not 121"),
        ({"best": 0}, "best evenings"),
        ({"same": [["Ann"]]}, "each of two names"),
    ],
)
async def test_a_request_past_the_limits_is_refused(club, given, why):
    with pytest.raises(SetupError, match=why):
        await paper(club).season(asked([await begin(club)]) | given)
