"""The server's log. It never has a token or a card, and it has a table's id only if that is damaged."""

import logging
import traceback
from typing import Any

QUIET_SECONDS = 10.0


class RedactingFormatter(logging.Formatter):
    """Gives an error's type and place but not its text, which may quote a hand or a request."""

    def format(self, record: logging.LogRecord) -> str:
        # Below its first line, asyncio describes a failed task and its error.
        headline = record.getMessage().partition("\n")[0]
        line = f"{self.formatTime(record)} {record.levelname} {headline}"
        if not (record.exc_info and record.exc_info[0]):
            return line
        kind, _, trace = record.exc_info
        frames = "".join(traceback.format_tb(trace))
        return f"{line}\nTraceback (most recent call last):\n{frames}{kind.__name__}"


class RepeatFilter(logging.Filter):
    """Drops a line that was just logged, or a database that is down would get one for every request."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[Any, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        recently = record.created - QUIET_SECONDS
        self._said_at = {line: moment for line, moment in self._said_at.items() if moment > recently}
        line = record.getMessage(), record.exc_info and record.exc_info[0]
        if line in self._said_at:
            return False
        self._said_at[line] = record.created
        return True


CONFIG = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": RedactingFormatter}},
    "filters": {"repeats": {"()": RepeatFilter}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "redacting", "filters": ["repeats"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}
