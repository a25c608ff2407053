"""An event on paper: its CSV file, and what its sheets are told."""

from collections import Counter

import pytest
from paper_evenings import KINDS, PAIRS, PEOPLE, begin, lines_of, one_store, paper

from oddtrick import SetupError
from oddtrick.services.events import sheets
from oddtrick.tables.errors import NotFoundError, TokenError

pytestmark = one_store


async def results(evening):
    return lines_of(await paper(evening.club).csv(evening.id, evening.token))


def summed(lines, column):
    sums = Counter()
    for line in lines:
        sums[line["Name"].removeprefix("'")] += float(line.get(column) or 0)
    return sums


@pytest.mark.parametrize("kind", KINDS)
async def test_the_counted_columns_add_up_to_the_standings_at_every_moment(club, kind):
    column = "Counted tricks" if KINDS[kind]["game"] == "whist" else "Counted difference"
    for seed in range(3):
        evening = await begin(club, kind, seed=seed)
        async for _ in evening.muddle_through(seed):
            lines, standings = await results(evening), (await club.events.latest(evening.id)).event.standings
            sums = [summed(lines, each) for each in (column, "Counted wins", "Counted Bostons")]
            for row in standings:
                assert [each[row.name] for each in sums] == [row.total, row.wins, row.bostons]


async def test_a_line_has_the_names_of_its_own_round_and_a_rest_its_credit(club):
    evening = await begin(club, entrants=["Ann", "Bob", "Cy", "Di", "Ed"])
    current = (await evening.state())["current"]
    (first, partner), opponents = current["tables"][0]["sides"]
    await evening.play_round((9, 4))
    await evening.act("substitute", entrant=first["entrant"], name="Zed")
    await evening.act("join", name="Late")
    by_name = {line["Name"]: line for line in await results(evening)}
    assert by_name["Zed"] == {
        "Round": "1",
        "Stage": "Round 1",
        "Trumps": current["trumps"][0],
        "Table": "1",
        "Name": "Zed",
        "Played by": first["name"],
        "Partner": partner["name"],
        "Opponents": " & ".join(each["name"] for each in opponents),
        "Outcome": "won",
        "Score": "9",
        "Against": "4",
        "Counted tricks": "9",
        "Counted wins": "1",
        "Note": "",
    }
    unseated = by_name[current["resting"][0]["name"]], by_name["Late"]
    assert [(each["Outcome"], each["Counted tricks"]) for each in unseated] == [
        ("rested", "6.5"),
        ("missed", "6.5"),
    ]


async def test_forfeits_and_play_off_games_are_listed(club):
    evening = await begin(club, "bid tournament", entrants=PAIRS[:4], rounds=1, playoff=2)
    await evening.act("leave", entrant=0)
    await evening.play_round((7, -2))
    await evening.play_round((8, 3), bostons=[1, 0])
    lines = await results(evening)
    assert sorted(line["Outcome"] for line in lines[:4]) == ["forfeited", "lost", "won", "won by forfeit"]
    figures = "Stage", "Score", "Against", "Bostons", "Counted difference", "Counted Bostons"
    assert [[line[each] for each in figures] for line in lines[4:]] == [
        ["Final", "8", "3", "1", "0", "0"],
        ["Final", "3", "8", "0", "0", "0"],
    ]


async def test_names_and_reasons_stay_text_and_the_title_makes_a_safe_name(club):
    names = ["=1+1", "+Bob", "\u200b@Cy", '－"Di", Jr']
    evening = await begin(club, entrants=names, title='Café "night" / ..\\2', day="2027-01-31")
    await evening.play_round()
    await evening.act("adjust", entrants=[0], points=-3, reason="=HYPERLINK(1)")
    download = await paper(club).csv(evening.id, evening.token)
    *played, penalty = lines_of(download)
    assert {line["Name"] for line in played} == {f"'{name}" for name in names}
    assert all(line[each][0] == "'" for line in played for each in ("Played by", "Partner", "Opponents"))
    assert (penalty["Outcome"], penalty["Note"]) == ("penalty", "'=HYPERLINK(1)")
    assert download.content.startswith(b"\xef\xbb\xbf")
    assert b",-3," in download.content
    assert download.filename == "oddtrick-cafe-night-2-2027-01-31-results.csv"


async def test_only_the_organiser_is_given_files_or_hidden_standings(club):
    evening = await begin(club, rounds=2)
    await evening.play_round()
    await evening.act("display", hides_standings=True)
    for ask in paper(club).csv, paper(club).file:
        for token in None, "wrong":
            with pytest.raises(TokenError):
                await ask(evening.id, token)
    public, own = await paper(club).sheets(evening.id), await paper(club).sheets(evening.id, evening.token)
    assert (public["standings"], public["prizes"]) == (None, [])
    assert len(own["standings"]["rows"]) == len(PEOPLE)
    assert (own["interval"], [prize["title"] for prize in own["prizes"]]) == (1, ["Best first half"])


async def test_signs_point_to_where_the_losers_are_then_seated(club):
    evening = await begin(club, entrants=[f"P{n}" for n in range(16)])
    signs, before = (await paper(club).sheets(evening.id))["signs"], await evening.state()
    await evening.play_round()
    after = await evening.state()
    for sign, table in zip(signs, before["current"]["tables"], strict=True):
        for loser in table["sides"][1]:
            assert after["entrants"][loser["entrant"]]["table"] == sign[loser["way"]]


async def test_the_spare_signs_are_those_that_another_table_changes(club):
    evening = await begin(club, entrants=[f"P{n}" for n in range(19)])
    spares = (await paper(club).sheets(evening.id))["spare_signs"]
    await evening.act("join", name="Late")
    now = await paper(club).sheets(evening.id)
    assert (spares, now["spare_signs"]) == ([now["signs"][table] for table in (0, 3, 4)], [])


@pytest.mark.parametrize("kind", ["rotation", "bid tournament"])
async def test_the_batches_of_schedules_agree_with_each_entrants_own_card(club, kind, monkeypatch):
    monkeypatch.setattr(sheets, "LINES_A_BATCH", 20)
    evening = await begin(club, kind)
    batches = len((await paper(club).schedules(evening.id))["batches"])
    found = [
        each for n in range(batches) for each in (await paper(club).schedules(evening.id, n))["schedules"]
    ]
    assert batches > 1
    assert [each["name"] for each in found] == sorted(KINDS[kind]["entrants"])
    for schedule in found:
        card = await club.events.score_card(evening.id, schedule["entrant"])
        assert schedule["lines"] == [
            (line["table"], line["partner"] or "", (line["opponents"] or "").replace(" and ", " & "))
            for line in card["lines"]
        ]
    with pytest.raises(NotFoundError):
        await paper(club).schedules(evening.id, batches)


async def test_a_drive_has_no_schedule(club):
    with pytest.raises(SetupError, match="no fixed schedule"):
        await paper(club).schedules((await begin(club)).id)
