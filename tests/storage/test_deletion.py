import asyncio
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from playouts import whole_game

from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.services.reviews import keys as review_keys
from oddtrick.storage import schema
from oddtrick.storage.admin import deletion
from oddtrick.storage.admin.deletion import Deleter
from oddtrick.tables.errors import NotFoundError

HAND = PadChange(Action.ADD, entry={"tricks": [8, 5]})


def age_everything(club, days):
    then = datetime.now(UTC) - timedelta(days)
    with club.sql.engine.begin() as connection:
        for table in schema.metadata.tables.values():
            for name in {"created_at", "made_at"} & set(table.c.keys()):
                connection.execute(sa.update(table), {name: then})


def stored(club, column):
    return {row[0] for row in club.sql.read(sa.select(column))}


async def new_pad(club):
    pad = (await club.pads.create("german", ["Ann", "Bo"], 0, {}))["id"]
    await club.pads.change(pad, "first", HAND)
    return pad


async def reviewed(club, game):
    """The review's id, and the keys under which the service keeps its hands' findings."""
    keys = set(review_keys.HandKeys.of(game).keys)
    for key in keys:
        await club.review_store.save_findings(key, [])
    return (await club.reviews().open(game))["id"], keys


async def test_age_goes_by_the_last_change(club, monkeypatch):
    monkeypatch.setattr(deletion, "BATCH", 1)
    await club.table()
    await club.service.create("whist", ["human"] * 4, {})
    resumed, tokens = await club.table()
    _, resumed_pad = await new_pad(club), await new_pad(club)
    await reviewed(club, whole_game("whist", 1))
    age_everything(club, 30.1)
    await club.play(resumed, tokens)
    await club.pads.change(resumed_pad, "second", HAND)
    unplayed, _ = (await club.service.create("whist", ["human"] * 4, {})).values()
    review, keys = await reviewed(club, whole_game("whist", 2))

    deleter = Deleter(club.database)
    assert deleter.older_than(31).counts == (0, 0, 0, 0)
    selection = deleter.older_than(30)
    assert selection.counts == deleter.delete(selection) == (2, 1, 1, 0)
    assert stored(club, schema.tables.c.id) == {resumed, unplayed}
    assert stored(club, schema.changes.c.table_id) == {resumed}
    assert stored(club, schema.pads.c.id) == stored(club, schema.pad_changes.c.pad_id) == {resumed_pad}
    assert (stored(club, schema.reviews.c.id), stored(club, schema.findings.c.id)) == ({review}, keys)


async def test_a_move_that_is_being_stored_saves_its_table(club):
    table, _ = await club.table()
    age_everything(club, 2)
    deleter = Deleter(club.database)
    selection = deleter.older_than(1)
    change = {"table_id": table, "version": 3, "kind": "hints", "seat": 0, "data": {"allowed": True}}
    with club.sql.engine.begin() as connection:
        connection.execute(sa.insert(schema.changes), change | {"made_at": datetime.now(UTC)})
        deleted = asyncio.ensure_future(asyncio.to_thread(deleter.delete, selection))
        await asyncio.sleep(0.2)
    assert (selection.counts, await deleted) == ((1, 0, 0, 0), (0, 0, 0, 0))
    assert len(await club.store.changes(table)) == 3


async def test_an_old_review_stays_while_its_table_does(club):
    game = whole_game("whist", 1)
    first_hand = game.rewound(0, 52)
    table = await club.service.practise(first_hand, 0, "Ann", "easy")
    review, keys = await reviewed(club, first_hand)
    await reviewed(club, whole_game("whist", 2))
    age_everything(club, 2)
    version = (await club.service.state(table["id"], None))["version"]
    await club.service.move(table["id"], table["token"], "again", version, "ready")
    deleter = Deleter(club.database)
    assert deleter.delete(deleter.older_than(1)) == (0, 0, 1, 0)
    assert (stored(club, schema.reviews.c.id), stored(club, schema.findings.c.id)) == ({review}, keys)


async def test_a_damaged_table_does_not_stop_a_deletion(club):
    table, tokens = await club.table()
    await reviewed(club, whole_game("whist", 1))
    age_everything(club, 2)
    version = (await club.play(table, tokens))["version"]
    is_last = schema.changes.c.version == version
    club.sql.write(sa.update(schema.changes).where(is_last).values(data={"moves": ["AS", "AS"]}))
    deleter = Deleter(club.database)
    assert deleter.delete(deleter.older_than(1)) == (0, 0, 1, 0)


@pytest.mark.parametrize("is_compiled", [True, False])
async def test_findings_stay_while_any_review_has_their_hand(club, monkeypatch, is_compiled):
    monkeypatch.setattr(review_keys, "is_compiled", lambda: is_compiled)
    game = whole_game("whist", 1)
    whole, all_keys = await reviewed(club, game)
    _, first_keys = await reviewed(club, game.rewound(0, 52))
    deleter = Deleter(club.database)
    assert deleter.delete(deleter.named([f"https://cards.example/r/{whole}/2"])) == (0, 0, 1, 0)
    assert stored(club, schema.findings.c.id) == first_keys < all_keys


async def test_one_game_is_deleted_by_its_id_or_link(club):
    (table, _), (other, tokens), pad = await club.table(), await club.table(), await new_pad(club)
    deleter = Deleter(club.database)
    for text in table, f" http://[::1]:7913/t/{table}/?from=chat#top\n", f"cards.example/t/{table}":
        assert deleter.named([text]).ids[schema.tables] == [table]
    for text in table[:-1], f"x{table}", "", "%", "\0", "0" * 32:
        with pytest.raises(NotFoundError):
            deleter.named([table, text])
    assert deleter.delete(deleter.named([table, f"/p/{pad}", f"/w/{pad}"])) == (1, 1, 0, 0)
    assert (await club.play(other, tokens))["version"] == 3
    await club.restart()
    with pytest.raises(NotFoundError):
        await club.service.state(table, None)
