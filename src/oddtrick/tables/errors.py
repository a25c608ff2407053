"""Why a request is refused. Each message is written for a player."""

from oddtrick.rules import OddtrickError


class RequestError(OddtrickError):
    """A refusal whose `cause` is kept apart from any advice to retry, for a screen that retries by itself."""

    def __init__(self, cause: str, retry_advice: str = "") -> None:
        super().__init__(f"{cause} {retry_advice}" if retry_advice else cause)
        self.cause = cause


class NotFoundError(RequestError):
    """There is no such table, seat, pad or review."""


class TokenError(RequestError):
    """A token is missing, or is not the one needed."""


class ConflictError(RequestError):
    """The table or pad is not as the command supposed: it has moved on, or the seat is taken."""


class DamagedError(RequestError):
    """What is stored of a table, pad or review cannot be read back. The message quotes none of it."""
