"""How a service has slow work done without holding up its event loop, and how long it waits."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar, TypeVarTuple

from oddtrick.services.errors import unavailable

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

DEADLINE = 8.0
"""Seconds after which a call fails, since a database that has frozen trips none of its own timeouts."""


class WorkerDiedError(Exception):
    """The worker ended before it answered. The next call gets a new one."""


class Executor(Protocol):
    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """Calls a function somewhere else, such as in a thread or a process."""


async def with_deadline(answer: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(DEADLINE):
            return await answer
    except TimeoutError:
        raise unavailable() from None
