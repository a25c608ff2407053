import asyncio
import multiprocessing

import pytest
from playouts import played_out, shuffled

from oddtrick.tables import reviews
from oddtrick.tables.errors import BusyError, StorageError
from oddtrick.tables.reviews import ReviewDesk


@pytest.fixture
def desk_of(club, monkeypatch):
    monkeypatch.setattr(reviews, "NICENESS", 0)  # or the other tests would starve it

    def make(**limits):
        desk = ReviewDesk(club.store, seconds=0.002, **limits)
        club.rooms.push_async_callback(desk.close)
        return desk

    return make


async def opened(desk, seed):
    return (await desk.open(played_out(shuffled("widow", seed))))["id"]


async def done(desk, review):
    while not (state := await desk.state(review, 0))["is_done"]:
        await asyncio.sleep(0.05)
    return state


async def test_reviews_queue_up_to_a_limit_and_are_kept(club, desk_of):
    desk = desk_of(queue_limit=2)
    first, second, third = [await opened(desk, seed) for seed in range(3)]
    assert [(await desk.state(review, 0))["ahead"] for review in (first, second)] == [0, 1]
    with pytest.raises(BusyError):
        await desk.state(third, 0)
    finished = await done(desk, first)
    await done(desk, second)
    assert await desk_of().state(first, 0) == finished


async def test_a_review_whose_worker_dies_is_done_at_the_next_asking(club, desk_of):
    desk, others = desk_of(), set(multiprocessing.active_children())
    review = await opened(desk, 1)
    await desk.state(review, 0)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(StorageError):
        await done(desk, review)
    assert (await done(desk, review))["swing"]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_second_server_shows_the_first_ones_progress_and_does_no_work(club, desk_of):
    first, second = desk_of(), desk_of()
    review = await opened(first, 1)
    while not (await first.state(review, 0))["judged"]:
        await asyncio.sleep(0.01)
    workers = multiprocessing.active_children()
    assert (await second.state(review, 0))["judged"]
    assert await done(second, review) == await first.state(review, 0)
    assert multiprocessing.active_children() == workers
