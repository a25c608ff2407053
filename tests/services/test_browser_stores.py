"""What the static site's stores must do beyond the contract: settle races between tabs, and find damage."""

import asyncio
import json

import pytest
from browser_stores import IN_THE_PAGE
from stored_games import played_table

from oddtrick.browser.database import Row
from oddtrick.services.reviews.keys import HandKeys
from oddtrick.tables.errors import ConflictError, DamagedError

pytestmark = pytest.mark.parametrize("database", ["browser"], indirect=True)

DAMAGE = {
    "illegal move": lambda setup, changes: {5: changes[4]},
    "unknown kind": lambda setup, changes: {5: changes[5] | {"kind": "juggle"}},
    "missing key": lambda setup, changes: {5: changes[5] | {"data": {}}},
    "wrong type": lambda setup, changes: {5: [1]},
    "bad JSON": lambda setup, changes: {5: '{"kind": "mo'},
    "unknown game": lambda setup, changes: {0: setup | {"game": "snap"}},
    "unknown rule": lambda setup, changes: {0: setup | {"rules": {"snap": True}}},
    "bad JSON in the set-up": lambda setup, changes: {0: '{"game": "ger'},
    "too many seats": lambda setup, changes: {0: setup | {"seats": ["human", "easy", "easy"]}},
}
"""By kind: what replaces the row of a version."""


async def history(club, table):
    return dict(await club.database.rows.history("tables", "tableChanges", table, 0))


async def overwrite(club, table, version, value):
    place = ("tableChanges", (table, version)) if version else ("tables", table)
    await club.database.rows.write([Row(*place, value if isinstance(value, str) else json.dumps(value))], [])


async def test_of_tabs_that_move_at_once_one_is_stored_and_all_then_show_it(club):
    table, tokens = await club.table()
    token, state = await club.turn(table, tokens)
    version, tabs = state["version"], [club.service, await club.open(), await club.open()]
    for tab in tabs:
        await tab.state(table, token)
    moves = [tab.move(table, token, str(n), version, state["legal_moves"][n]) for n, tab in enumerate(tabs)]
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    (stored,) = (outcome for outcome in outcomes if not isinstance(outcome, ConflictError))
    assert max(await history(club, table)) == stored["version"] == version + 1
    assert [(await tab.state(table, token))["view"] for tab in tabs] == [stored["view"]] * 3


@pytest.mark.parametrize("kind", DAMAGE)
async def test_a_damaged_table_is_refused_and_opens_again_once_it_is_mended(club, kind):
    table, changes, _ = played_table(0, 8)
    await club.store.create(table, changes)
    texts = await history(club, table.id)
    fields = {version: json.loads(text) for version, text in texts.items()}
    ((version, damaged),) = DAMAGE[kind](fields[0], fields).items()
    await overwrite(club, table.id, version, damaged)
    with pytest.raises(DamagedError):
        await club.service.state(table.id, None)
    await overwrite(club, table.id, version, texts[version])
    assert (await club.service.state(table.id, None))["version"] == table.version


if IN_THE_PAGE:  # only IndexedDB can lose a row, so the dict does not look beyond a gap

    async def test_a_gap_in_a_tables_changes_is_damage(club):
        table, changes, _ = played_table(0, 8)
        await club.store.create(table, changes[:4])
        await overwrite(club, table.id, 6, (await history(club, table.id))[4])
        with pytest.raises(DamagedError):
            await club.service.state(table.id, None)


@pytest.mark.parametrize("moves", ["[{", "[{}]", "7"])
async def test_damaged_findings_stop_their_hands_review_but_not_the_summary(club, moves):
    table, changes, _ = played_table(2)
    await club.store.create(table, changes)
    first, second = HandKeys.of(table.game).keys
    await club.review_store.save_findings(second, [{"seat": 0, "cost": 3}])
    await club.database.rows.write([Row("findings", first, moves)], [])
    reviews = club.reviews()
    with pytest.raises(DamagedError):
        await reviews.state((await reviews.open_table(table.id))["id"], 0)
    assert (await reviews.summary(table.id, 0))["given_away"] == [3]
