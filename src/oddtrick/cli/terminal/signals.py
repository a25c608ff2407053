"""Handles the signals that stop a command, for the length of a `with` block."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Windows has no SIGHUP, and only Windows has SIGBREAK, for Ctrl-Break.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def stop_signals_handled_by(handler: Any) -> Iterator[None]:
    # A signal that was already ignored, as under nohup, stays ignored.
    active = [number for number in STOP_SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    previous = {number: signal.signal(number, handler) for number in active}
    try:
        yield
    finally:
        for number, old in previous.items():
            signal.signal(number, old)
