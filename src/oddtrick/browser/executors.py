"""Where work is done in a page, which has no threads or processes."""

import asyncio
import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from oddtrick.services.executor import Arguments, T, WorkerDiedError

ANSWER_SECONDS = 0.002
"""The time left for answers and states to be posted to the page, before a bot stops all else."""


class InlineExecutor:
    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        await asyncio.sleep(0)
        return work(*arguments)


class IdleExecutor:
    """Lets bots think in the services' own worker, but never ahead of a request that is under way."""

    def __init__(self) -> None:
        self._requests = 0
        self._is_idle = asyncio.Event()
        self._is_idle.set()

    @contextmanager
    def held_back(self) -> Iterator[None]:
        self._requests += 1
        self._is_idle.clear()
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests:
                self._is_idle.set()

    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        while True:
            await self._is_idle.wait()
            await asyncio.sleep(ANSWER_SECONDS)
            if self._is_idle.is_set():
                return work(*arguments)


class WorkerExecutor:
    """Sends work to a second Python. Only this page's own two workers ever read these pickles."""

    def __init__(self, send: Callable[[str], Awaitable[str]]) -> None:
        """`send` gives the answer of `do_job` in that worker, or "" if the worker has died."""
        self._send = send

    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        if not (answer := await self._send(_packed((work, arguments)))):
            raise WorkerDiedError
        result: T
        result, error = pickle.loads(b64decode(answer))
        if error:
            raise error
        return result


def do_job(job: str) -> str:
    work, arguments = pickle.loads(b64decode(job))
    try:
        return _packed((work(*arguments), None))
    except Exception as error:
        return _packed((None, error))


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()
