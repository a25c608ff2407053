"""Why a table refuses. Each message is written for a player."""

from oddtrick.rules import OddtrickError

UNAVAILABLE = "The server cannot reach its database just now. Try again in a moment."


class NotFoundError(OddtrickError):
    """No such table or seat."""


class TokenError(OddtrickError):
    """A token that is missing, or is not the one needed."""


class ConflictError(OddtrickError):
    """The table is not as the command supposed: it has moved on, or the seat is taken."""


class StorageError(OddtrickError):
    """The database cannot be opened, read or written."""


class BusyError(OddtrickError):
    """Too much work is waiting to take on more."""

    def __init__(self, message: str, retry_after: int = 30) -> None:
        super().__init__(message)
        self.retry_after = retry_after
