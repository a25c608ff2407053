"""The errors of stores and queues."""

from oddtrick.tables.errors import ConflictError, RequestError


class LostRaceError(ConflictError):
    """Another process stored that version, or that command, first."""


class StorageError(RequestError):
    """The database cannot be opened, read or written."""


class NoAnswerError(StorageError):
    """The database did not answer, or not in time."""


class BusyError(RequestError):
    """Too much work is waiting to take on more."""

    def __init__(self, cause: str, retry_advice: str = "", retry_after: int = 30) -> None:
        super().__init__(cause, retry_advice)
        self.retry_after = retry_after


def unavailable() -> StorageError:
    return NoAnswerError("The server cannot reach its database just now.", "Try again in a moment.")
