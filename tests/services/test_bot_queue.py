import asyncio

import pytest
from memory_stores import InlineExecutor
from playouts import shuffled

from oddtrick.services.errors import BusyError
from oddtrick.services.play.bot_queue import BotQueue


def test_a_bot_that_fails_in_this_process_does_not_stop_the_table(caplog):
    view = shuffled("whist").view(0)
    assert asyncio.run(BotQueue(InlineExecutor()).choose("no such level", view)) in view.legal_moves
    assert set(caplog.messages) == {"A bot failed with SetupError."}


def test_a_busy_server_thinks_less_rather_than_keep_tables_waiting(monkeypatch):
    workers, allowed = BotQueue(None), []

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
