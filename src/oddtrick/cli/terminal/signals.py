"""The signals that end a command, and catching them for a while."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Windows has no SIGHUP, and only Windows has SIGBREAK, for Ctrl-Break.
ENDINGS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def handling(signals: list[signal.Signals], handler: Any) -> Iterator[None]:
    # A signal that was already ignored, as under nohup, stays ignored.
    heeded = [number for number in signals if signal.getsignal(number) is not signal.SIG_IGN]
    previous = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in previous.items():
            signal.signal(number, old)
