import asyncio
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from playouts import whole_game

from oddtrick.tables import reviews, schema
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.pad_store import PadStore
from oddtrick.tables.pads import Action, PadChange, PadKeeper
from oddtrick.tables.reviews import ReviewDesk
from oddtrick.tables.upkeep import deleting
from oddtrick.tables.upkeep.deleting import Deleter

HAND = PadChange(Action.ADD, entry={"tricks": [8, 5]})


def age_everything(club, days):
    then = datetime.now(UTC) - timedelta(days)
    with club.store.engine.begin() as connection:
        for table in schema.metadata.tables.values():
            for name in {"created_at", "made_at"} & set(table.c.keys()):
                connection.execute(sa.update(table), {name: then})


def stored(club, column):
    return {row[0] for row in club.store.read(sa.select(column))}


def new_pad(club):
    pads = PadKeeper(PadStore(club.store))
    pad, _ = pads.create("german", ["Ann", "Bo"], 0, {})
    pads.change(pad, "first", HAND)
    return pad


async def reviewed(club, game):
    """The review's id, and the keys under which the desk keeps its hands' findings."""
    keys = {reviews._key(game, hand) for hand in range(len(game.finished_hands))}
    for key in keys:
        club.store.keep_findings(key, [])
    return (await ReviewDesk(club.store).open(game))["id"], keys


async def test_age_goes_by_the_last_change(club, monkeypatch):
    monkeypatch.setattr(deleting, "BATCH", 1)
    await club.table()
    await club.room.create("whist", ["human"] * 4, {})
    resumed, tokens = await club.table()
    _, resumed_pad = new_pad(club), new_pad(club)
    await reviewed(club, whole_game("whist", 1))
    age_everything(club, 30.1)
    await club.play(resumed, tokens)
    PadKeeper(PadStore(club.store)).change(resumed_pad, "second", HAND)
    unplayed, _ = await club.room.create("whist", ["human"] * 4, {})
    review, keys = await reviewed(club, whole_game("whist", 2))

    deleter = Deleter(club.database)
    assert deleter.older_than(31).holdings == (0, 0, 0)
    choice = deleter.older_than(30)
    assert choice.holdings == deleter.delete(choice) == (2, 1, 1)
    assert stored(club, schema.tables.c.id) == {resumed, unplayed}
    assert stored(club, schema.changes.c.table_id) == {resumed}
    assert stored(club, schema.pads.c.id) == stored(club, schema.pad_changes.c.pad_id) == {resumed_pad}
    assert (stored(club, schema.reviews.c.id), stored(club, schema.findings.c.id)) == ({review}, keys)


async def test_a_move_that_is_being_stored_saves_its_table(club):
    table, _ = await club.table()
    age_everything(club, 2)
    deleter = Deleter(club.database)
    choice = deleter.older_than(1)
    change = {"table_id": table, "version": 3, "kind": "hints", "seat": 0, "data": {"allowed": True}}
    with club.store.engine.begin() as connection:
        connection.execute(sa.insert(schema.changes), change | {"made_at": datetime.now(UTC)})
        deletion = asyncio.ensure_future(asyncio.to_thread(deleter.delete, choice))
        await asyncio.sleep(0.2)
    assert (choice.holdings, await deletion) == ((1, 0, 0), (0, 0, 0))
    assert len(club.store.changes(table)) == 3


async def test_an_old_review_stays_while_its_table_does(club):
    game = whole_game("whist", 1)
    first_hand = game.rewound(0, 52)
    table = await club.room.practise(first_hand, 0, "Ann", "easy")
    review, keys = await reviewed(club, first_hand)
    await reviewed(club, whole_game("whist", 2))
    age_everything(club, 2)
    version = (await club.room.state(table["id"], None))["version"]
    await club.room.move(table["id"], table["token"], "again", version, "ready")
    deleter = Deleter(club.database)
    assert deleter.delete(deleter.older_than(1)) == (0, 0, 1)
    assert (stored(club, schema.reviews.c.id), stored(club, schema.findings.c.id)) == ({review}, keys)


@pytest.mark.parametrize("is_compiled", [True, False])
async def test_findings_stay_while_any_review_has_their_hand(club, monkeypatch, is_compiled):
    monkeypatch.setattr(reviews, "is_compiled", lambda: is_compiled)
    game = whole_game("whist", 1)
    whole, all_keys = await reviewed(club, game)
    _, first_keys = await reviewed(club, game.rewound(0, 52))
    deleter = Deleter(club.database)
    assert deleter.delete(deleter.named([f"https://cards.example/r/{whole}/2"])) == (0, 0, 1)
    assert stored(club, schema.findings.c.id) == first_keys < all_keys


async def test_one_game_is_deleted_by_its_id_or_link(club):
    (table, _), (other, tokens), pad = await club.table(), await club.table(), new_pad(club)
    deleter = Deleter(club.database)
    for text in table, f" http://[::1]:7913/t/{table}/?from=chat#top\n", f"cards.example/t/{table}":
        assert deleter.named([text]).ids[schema.tables] == [table]
    for text in table[:-1], f"x{table}", "", "%", "\0", "0" * 32:
        with pytest.raises(NotFoundError):
            deleter.named([table, text])
    assert deleter.delete(deleter.named([table, f"/p/{pad}", f"/w/{pad}"])) == (1, 1, 0)
    assert (await club.play(other, tokens))["version"] == 3
    await club.restart()
    with pytest.raises(NotFoundError):
        await club.room.state(table, None)
