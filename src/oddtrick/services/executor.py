"""How a service has slow work done without holding up its event loop."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class WorkerDiedError(Exception):
    """The worker ended before it answered. The next call gets a new one."""


class Executor(Protocol):
    async def run(self, work: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """Calls a function somewhere else, such as in a thread or a process."""
