"""Closing background tasks ends them all, and always comes to an end itself."""

import asyncio

from club import in_memory

from oddtrick.services.background import BackgroundTasks


@in_memory
async def test_a_task_that_has_only_just_ended_does_not_hold_up_closing(club):
    tasks, cancellings = BackgroundTasks(), []

    async def nothing():
        pass

    def cancel():
        # A loop that never yields would be out of any timeout's reach.
        cancellings.append(task)
        assert len(cancellings) < 10

    task = tasks.start(nothing())
    task.cancel = cancel
    while not task.done():
        await asyncio.sleep(0)
    await tasks.aclose()
    assert len(cancellings) <= 1


@in_memory
async def test_a_task_that_another_begins_as_it_ends_is_closed_too(club):
    tasks, heirs, has_begun = BackgroundTasks(), [], asyncio.Event()

    async def leave_an_heir():
        try:
            has_begun.set()
            await asyncio.Event().wait()
        finally:
            heirs.append(tasks.start(asyncio.Event().wait()))

    first = tasks.start(leave_an_heir())
    await has_begun.wait()
    await tasks.aclose()
    assert [task.cancelled() for task in (first, *heirs)] == [True, True]
