"""Long games stay cheap. These tests count the work that is done, and never time it."""

import asyncio
import pickle
from collections import Counter
from functools import cache

import pytest
from club import in_memory
from memory_stores import InlineExecutor
from playouts import GAMES, whole_game
from stored_games import played_table

from oddtrick import RecordError, bot, dumps
from oddtrick.rules import Game
from oddtrick.rules.record import to_record
from oddtrick.rules.variant import Variant
from oddtrick.services import change_log, executor
from oddtrick.services.change_log import ChangeLog
from oddtrick.services.errors import StorageError
from oddtrick.services.limits import Limits
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.pads.pad import Pad
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.recent_values import RecentValues
from oddtrick.services.reviews.keys import HandKeys, findings_keys
from oddtrick.services.worker_input import without_earlier_hands
from oddtrick.solver import is_compiled
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.table import Table

SHORT, LONG = 2, 20
played = cache(played_table)


@pytest.fixture
def work(monkeypatch):
    """Counts the changes applied, the moves made, and the deals written out."""
    counts = Counter()

    def count(kind, method, name):
        original = getattr(kind, method)
        monkeypatch.setattr(kind, method, lambda *given: counts.update([name]) or original(*given))

    count(Table, "after", "changes")
    count(Pad, "after", "changes")
    count(Game, "after", "moves")
    count(Variant, "write_deal", "deals")
    return counts


async def stored(club, hands):
    """A table of one person's, which is in the store but not in memory."""
    table, changes, tokens = played(hands, 6, ("human", "easy"))
    while table.awaits_bot:
        table, changes, tokens = played(hands, len(table.game.in_play.moves) + 1, ("human", "easy"))
    await club.store.create(table, changes)
    return table, tokens[0]


class Stopped(InlineExecutor):
    """Keeps the size of what it is sent, and does nothing until it is let go."""

    def __init__(self):
        self.sizes, self.may_work = [], asyncio.Event()

    async def run(self, work, *arguments):
        self.sizes.append(len(pickle.dumps(arguments)))
        await self.may_work.wait()
        return work(*arguments)


async def test_six_readers_of_a_table_share_one_replay(club, work, monkeypatch):
    table, token = await stored(club, SHORT)
    monkeypatch.setattr(club.store, "awaiting_bots", lambda _: asyncio.sleep(0, []))
    work.clear()
    states = await asyncio.gather(*(club.service.state(table.id, token) for _ in range(6)))
    assert ([state["version"] for state in states], work["changes"]) == ([table.version] * 6, table.version)


@in_memory
@pytest.mark.parametrize("how", ["cancelled", "out of time"])
async def test_a_replay_outlasts_the_reader_who_began_it(club, work, monkeypatch, how):
    table, _ = await stored(club, LONG)
    monkeypatch.setattr(club.store, "awaiting_bots", lambda _: asyncio.sleep(0, []))
    monkeypatch.setattr(club.cache.change_log, "_executor", stopped := Stopped())
    work.clear()
    with monkeypatch.context() as patch:
        patch.setattr(executor, "DEADLINE", 0.01 if how == "out of time" else 60)
        first = asyncio.create_task(club.cache.find(table.id))
        while not stopped.sizes:
            await asyncio.sleep(0.001)
    second = asyncio.create_task(club.cache.find(table.id))
    if how == "cancelled":
        first.cancel()
    with pytest.raises((asyncio.CancelledError, StorageError)):
        await first
    stopped.may_work.set()
    assert ((await second).table.version, work["changes"]) == (table.version, table.version)
    assert len(stopped.sizes) == -(-table.version // change_log.SLICE) > 1


@in_memory
async def test_no_request_does_more_for_the_hands_that_came_before(club, work, monkeypatch):
    monkeypatch.setattr(club.store, "awaiting_bots", lambda _: asyncio.sleep(0, []))
    club.bots.may_answer.clear()
    reviews = club.reviews(Stopped())
    table, token = await stored(club, LONG)
    await reviews.summary(table.id, 0)
    review = (await reviews.open_table(table.id))["id"]
    for request, most_moves in [
        (lambda: reviews.summary(table.id, 0), 0),
        (lambda: club.service.state(table.id, token), 13),
        (lambda: reviews.state(review, LONG - 1), 3 * 52),
        (lambda: club.service.take_back(table.id, token, "back", False), 52),
        (lambda: reviews.summary(table.id, 0), 0),
    ]:
        work.clear()
        await request()
        assert (work["deals"], work["moves"] <= most_moves) == (0, True)


@in_memory
async def test_a_review_is_written_once_and_replayed_once_for_all_who_ask(club, work):
    table, _ = await stored(club, LONG)
    await club.service.state(table.id, None)
    record, reviews = (
        dumps(Game(table.game.sheet, table.game.finished_hands)).encode(),
        club.reviews(Stopped()),
    )

    async def cost(request):
        work.clear()
        answers = await asyncio.gather(*(request() for _ in range(6)))
        return answers[0], work["moves"] // (52 * LONG), work["deals"] // LONG

    assert (await cost(lambda: reviews.open_table(table.id)))[1:] == (0, 3)
    assert (await cost(lambda: reviews.open_table(table.id)))[1:] == (0, 0)
    opened, *uploading = await cost(lambda: reviews.open_record(record))
    assert uploading == [1, 2]
    assert (await cost(lambda: reviews.state(opened["id"], 0)))[1:] == (0, 0)
    restarted = club.reviews(Stopped())
    assert (await cost(lambda: restarted.state(opened["id"], 0)))[1:] == (1, 1)


@in_memory
async def test_an_upload_may_take_longer_than_one_deadline(club, monkeypatch):
    record, reviews = dumps(played(SHORT).table.game).encode(), club.reviews()
    monkeypatch.setattr(executor, "DEADLINE", 0)
    assert (await reviews.open_record(record))["hands"] == SHORT


@in_memory
async def test_a_tables_review_is_stored_again_after_it_was_deleted(club):
    (table, _), reviews = await stored(club, SHORT), club.reviews(Stopped())
    opened = await reviews.open_table(table.id)
    await club.database.delete_reviews()
    with pytest.raises(NotFoundError):
        await reviews.state(opened["id"], 0)
    assert await reviews.open_table(table.id) == opened
    assert (await reviews.state(opened["id"], 0))["hands"] == SHORT


def test_keys_go_on_from_the_hand_before_unless_it_was_taken_back(work):
    game = whole_game("bid", hands=3)
    two = Game(game.sheet, game.finished_hands[:2])
    other = whole_game("bid", 1, hands=3)
    earlier = HandKeys.of(two)
    work.clear()
    longer = HandKeys.of(game, earlier)
    assert work["deals"] == 1
    for each, known in (game, earlier), (two, longer), (other, longer):
        assert list(HandKeys.of(each, known).keys) == findings_keys(to_record(each), is_compiled())


@in_memory
async def test_a_worker_is_not_sent_the_cards_of_earlier_hands(club):
    game = played(LONG, 6).table.game
    view, bots, reviewer = game.view(game.turn), Stopped(), Stopped()
    bots.may_work.set()
    reviewer.may_work.set()
    await BotQueue(bots).choose("easy", view)
    reviews = club.reviews(reviewer)
    await reviews.state((await reviews.open(game))["id"], LONG - 1)
    while len(reviewer.sizes) < 3:
        await asyncio.sleep(0.001)
    assert max(bots.sizes + reviewer.sizes) < len(pickle.dumps(view)) / 4


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_needs_no_earlier_hand(name):
    game = whole_game(name, hands=3)
    for moves in 0, 3, 20:
        view = (position := game.rewound(2, moves)).view(position.turn)
        choices = {
            bot("expert", seed=1, samples=2).choose(each) for each in (view, without_earlier_hands(view))
        }
        assert len(choices) == 1


async def test_a_pad_is_replayed_once_for_all_readers_and_then_only_what_is_new(club, work):
    pad = (await club.pads.create("german", ["Ann", "Bo"], 0, {"hands": 200}))["id"]
    hand = PadChange(Action.ADD, entry={"tricks": [7, 6]})
    for number in range(5):
        await club.pads.change(pad, str(number), hand)
    recent = RecentValues(ChangeLog(club.pad_store, club.executor, "score pad"))

    async def read():
        work.clear()
        loaded = await asyncio.gather(*(recent.load(pad) for _ in range(6)))
        return {value.version for value, _ in loaded}, work["changes"]

    assert [await read(), await read()] == [({5}, 5), ({5}, 0)]
    await club.pads.change(pad, "another", hand)
    assert await read() == ({6}, 1)


@in_memory
async def test_a_reader_who_comes_during_a_load_still_sees_what_was_stored_before_it_came(club):
    pad = (await club.pads.create("german", ["Ann", "Bo"], 0, {}))["id"]
    recent = RecentValues(ChangeLog(club.pad_store, stopped := Stopped(), "score pad"))
    first = asyncio.create_task(recent.load(pad))
    while not stopped.sizes:
        await asyncio.sleep(0.001)
    await club.pads.change(pad, "1", PadChange(Action.ADD, entry={"tricks": [7, 6]}))
    second = asyncio.create_task(recent.load(pad))
    await asyncio.sleep(0)
    stopped.may_work.set()
    assert [(await reader)[0].version for reader in (first, second)] == [0, 1]


@in_memory
async def test_a_game_past_the_limit_is_refused_without_being_replayed(club, work):
    table, _ = await stored(club, LONG)
    await club.service.state(table.id, None)
    record, reviews = (
        dumps(table.game.rewound(LONG - 1, 52)).encode(),
        club.reviews(limits=Limits(review_hands=LONG - 1)),
    )
    work.clear()
    for refused in reviews.open_record(record), reviews.open_table(table.id):
        with pytest.raises(RecordError, match=r"This game has 2\d hands, and a review here can have 19\."):
            await refused
    assert not work
    assert (await club.reviews(limits=Limits(review_hands=LONG)).open_record(record))["hands"] == LONG


@pytest.mark.parametrize("name", GAMES)
def test_the_longest_game_that_may_be_reviewed_fits_in_an_upload(name):
    longest_hand = max(map(len, dumps(whole_game(name, hands=8)).splitlines()))
    room_for_longer_auctions = 1.4
    limits = Limits()
    assert limits.longest_review * longest_hand * room_for_longer_auctions < 1024 * limits.largest_record_kb


def test_a_cache_drops_what_was_used_longest_ago():
    cache = LruCache(5)
    cache.put("a", 1, 2)
    cache.put("b", 2, 2)
    cache.get("a")
    cache.put("c", 3, 2)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]
    cache.put("d", 4, 9)
    assert [cache.get(key) for key in "acd"] == [None, None, 4]
