import asyncio
import multiprocessing
import os

import pytest
from playouts import after_random_moves, shuffled

import oddtrick
from oddtrick.server.wiring import BOT_NICENESS
from oddtrick.server.worker_pool import WorkerPool
from oddtrick.services.errors import BusyError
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


def test_a_busy_server_thinks_less_rather_than_keep_tables_waiting(workers, monkeypatch):
    allowed = []

    async def think(work, view, seconds):
        allowed.append(seconds)
        await asyncio.sleep(0)

    async def tables(count):
        allowed.clear()
        await asyncio.gather(*(workers.choose("expert", shuffled("whist").view(0)) for _ in range(count)))
        return list(allowed)

    monkeypatch.setattr(workers, "_think", think)
    assert asyncio.run(tables(1)) == [0.5]
    first, *queued = asyncio.run(tables(20))
    assert len(queued) == 19 and first + sum(queued) < 2.1 * 0.5
    assert asyncio.run(tables(1)) == [0.5]


def test_past_the_queues_limit_hints_and_new_games_are_refused_but_games_go_on(monkeypatch):
    workers, view, thoughts = BotQueue(None, queue_limit=1), shuffled("whist").view(0), []

    async def think(work, view, seconds):
        thoughts.append(work)
        await asyncio.sleep(0.01)
        return view.legal_moves[-1]

    async def crowd():
        hints = [asyncio.create_task(workers.hint(view, "one position")) for _ in range(5)]
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        with pytest.raises(BusyError):
            await workers.hint(view, "another")
        with pytest.raises(BusyError):
            workers.check_capacity()
        return await asyncio.gather(workers.choose("expert", view), *hints)

    monkeypatch.setattr(workers, "_think", think)
    assert asyncio.run(crowd()) == [view.legal_moves[-1]] * 6
    assert len(thoughts) == 2
    workers.check_capacity()
