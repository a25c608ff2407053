"""Bots and reviews in a server's worker processes."""

import asyncio
import multiprocessing
import os

import pytest
from playouts import after_random_moves, shuffled
from reviewing import done, opened

import oddtrick
from oddtrick.server.wiring import BOT_NICENESS
from oddtrick.server.worker_pool import WorkerPool
from oddtrick.services.errors import StorageError
from oddtrick.services.play.bot_queue import BotQueue


@pytest.fixture
def workers():
    pool = WorkerPool("bot", 1, BOT_NICENESS)
    yield BotQueue(pool)
    asyncio.run(pool.aclose())


def test_a_forced_move_needs_no_worker(workers):
    game = after_random_moves(shuffled("whist"), 51)
    before = set(multiprocessing.active_children())
    assert asyncio.run(workers.choose("medium", game.view(game.turn))) == game.legal_moves[0]
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_has_low_priority_and_is_replaced_when_it_dies(workers, caplog):
    view = shuffled("whist").view(0)
    others = set(multiprocessing.active_children())
    first = asyncio.run(workers.choose("medium", view))
    (worker,) = set(multiprocessing.active_children()) - others
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) == min(19, os.nice(0) + 10)
    worker.kill()
    assert asyncio.run(workers.choose("medium", view)) == first == oddtrick.bot("medium").choose(view)
    assert caplog.messages == ["A bot worker died. Starting another."]


def test_a_bot_that_fails_does_not_stop_the_table(workers, caplog):
    view = shuffled("whist").view(0)
    assert asyncio.run(workers.choose("no such level", view)) in view.legal_moves
    assert "failed" in caplog.text


@pytest.mark.parametrize("database", ["memory", "sqlite", "postgresql"], indirect=True)
async def test_a_review_whose_worker_dies_is_done_at_the_next_asking(club):
    others, pool = set(multiprocessing.active_children()), WorkerPool("review", 1, 0)
    club.exits.push_async_callback(pool.aclose)
    reviews = club.reviews(pool)
    review = await opened(reviews, 1)
    await reviews.state(review, 0)
    while not (started := set(multiprocessing.active_children()) - others):
        await asyncio.sleep(0.01)
    started.pop().kill()
    with pytest.raises(StorageError):
        await done(reviews, review)
    assert (await done(reviews, review))["swing"]
