"""One client may use a whole queue while it is alone, but cannot keep another waiting."""

import asyncio
from functools import cache

import pytest
from club import in_memory
from playouts import played_out, shuffled

from oddtrick.services.errors import BusyError
from oddtrick.services.fair_turns import FairExecutor, FairTurns, current_client, serving
from oddtrick.services.play.bot_queue import BotQueue

VIEW = shuffled("whist").view(0)


class Worker:
    """Notes whom each call is for, and does none until it is let go."""

    def __init__(self):
        self.clients, self.may_work = [], asyncio.Event()

    async def run(self, work, *arguments):
        self.clients.append(current_client())
        await self.may_work.wait()
        return VIEW.legal_moves[0]


async def begun(client, jobs):
    with serving(client):
        tasks = list(map(asyncio.create_task, jobs))
    for _ in range(3):
        await asyncio.sleep(0)
    return tasks


@in_memory
@pytest.mark.parametrize("job", ["move", "hint", "record"])
async def test_another_client_is_served_next_however_much_the_first_has_waiting(club, job):
    bots, records = BotQueue(worker := Worker(), queue_limit=20), FairExecutor(worker)
    ask = {
        "move": lambda _: bots.choose("expert", VIEW),
        "hint": lambda position: bots.hint(VIEW, position),
        "record": lambda _: records.run(print),
    }[job]
    tasks = await begun("flood", map(ask, range(20))) + await begun("other", map(ask, "ab"))
    worker.may_work.set()
    await asyncio.gather(*tasks)
    assert worker.clients == ["flood", "other"] * 2 + ["flood"] * 18


@in_memory
async def test_a_full_bot_queue_refuses_only_those_who_have_their_share(club):
    bots = BotQueue(worker := Worker(), queue_limit=6)

    def is_admitted(client):
        with serving(client):
            try:
                return bots.check_capacity() is None
            except BusyError:
                return False

    tasks = []
    for client, room in ("club", 6), ("family", 3), ("solo", 2):
        for _ in range(room):
            assert is_admitted(client)
            tasks += await begun(client, [bots.choose("expert", VIEW)])
        assert not is_admitted(client)
    for client in "abcd":
        tasks += await begun(client, [bots.choose("expert", VIEW)])
    assert not is_admitted("one too many")
    worker.may_work.set()
    await asyncio.gather(*tasks)
    assert is_admitted("club")


@in_memory
async def test_a_bots_turn_counts_for_the_client_whose_move_it_answers(club, monkeypatch):
    clients, choose = set(), club.bots.choose
    monkeypatch.setattr(club.bots, "choose", lambda *given: clients.add(current_client()) or choose(*given))
    with serving("Ann"):
        table, tokens = await club.table(seats=("human", "easy"))
        for _ in range(2):
            await club.play(table, tokens)
    assert clients == {"Ann"}


@in_memory
async def test_a_turn_is_not_lost_when_its_taker_gives_up(club):
    turns, served = FairTurns(1), []

    async def take(name):
        async with turns.take():
            served.append(name)

    async with turns.take():
        waiting, at_the_front, granted, last = await begun("", map(take, "abcd"))
        waiting.cancel()
        await asyncio.sleep(0)
        at_the_front.cancel()
    granted.cancel()
    await last
    await take("e")
    assert served == ["d", "e"]


@cache
def hand(seed):
    return played_out(shuffled("widow", seed))


async def ahead(reviews, client, seed):
    with serving(client):
        return (await reviews.state((await reviews.open(hand(seed)))["id"], 0))["ahead"]


@in_memory
async def test_a_full_review_queue_makes_room_for_a_client_with_fewer_places(club):
    reviews = club.reviews(Worker(), limit=4)
    assert [await ahead(reviews, "flood", seed) for seed in range(4)] == [0, 1, 2, 3]
    assert [await ahead(reviews, "other", seed) for seed in (4, 5)] == [1, 3]
    for client, seed in ("flood", 2), ("flood", 3), ("other", 6):
        with pytest.raises(BusyError):
            await ahead(reviews, client, seed)


@in_memory
async def test_reviews_are_done_in_the_order_that_they_were_promised(club, monkeypatch):
    reviews, may_work, done = club.reviews(), asyncio.Event(), []

    async def review(key, game, number, progress):
        await may_work.wait()
        done.append(next(seed for seed in range(6) if hand(seed).finished_hands == game.finished_hands))

    monkeypatch.setattr(reviews._queue, "_review", review)
    for seed in range(5):
        await ahead(reviews, "flood", seed)
    assert [await ahead(reviews, "other", 5), await ahead(reviews, "friend", 4)] == [1, 2]
    may_work.set()
    while len(done) < 6:
        await asyncio.sleep(0.001)
    assert done == [0, 5, 4, 1, 2, 3]
