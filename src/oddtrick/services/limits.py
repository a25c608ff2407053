"""How much one server takes on. Each is well above real use, since a whole club may share one address."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from oddtrick.rules import SetupError
from oddtrick.rules.wording import listed, quote

_MOST_DIGITS = 9
_BODY_KB, _RECORD_KB, _REVIEW_HANDS = 64, 1024, 1000
_MOST_HANDS_A_KB = 3


@dataclass(frozen=True)
class Limits:
    requests: int = 500
    """Requests a second from one client. Ten seconds' worth may come at once."""
    tables: int = 2000
    """New tables, pads, events and review links an hour from one client."""
    sockets: int = 5000
    """Sockets open at once from one client."""
    silent_sockets: int = 1000
    """Sockets of one client that have not yet said who they are."""
    seat_sockets: int = 20
    """Sockets for one seat at one table."""
    watchers: int = 200
    """Spectators' sockets at one table. They are counted apart, so that they cannot keep a player out."""
    reviews: int = 30
    """Hands waiting to be reviewed. When it is full, a client with fewer takes a place from one with more."""
    bot_queue: int = 500
    """Moves and hints waiting for a worker, past which a client with its share gets no new ones."""
    body_kb: int = _BODY_KB
    """The size of a request's body. If it is changed, it applies to a record too, unless `record_kb` does."""
    record_kb: int | None = None
    """The size of a record that is sent for review."""
    review_hands: int | None = None
    """The hands in a game that is reviewed."""
    event_kb: int = 4096
    """The size of an event's file, or of its list of entrants. A larger `body_kb` raises it."""
    waits: int = 2500
    """Requests of one client that are waiting for an event to change."""

    @property
    def largest_record_kb(self) -> int:
        return self.record_kb or (_RECORD_KB if self.body_kb == _BODY_KB else self.body_kb)

    @property
    def longest_review(self) -> int:
        """Unless it has been chosen, this refuses no record that a raised `body_kb` lets in."""
        return self.review_hands or max(_REVIEW_HANDS, _MOST_HANDS_A_KB * self.body_kb)

    @classmethod
    def read(cls, texts: Iterable[str]) -> "Limits":
        """Reads limits from lines such as `seat-sockets=50`."""
        names = [field.name.replace("_", "-") for field in fields(cls)]
        chosen = {}
        for text in texts:
            name, _, number = (part.strip() for part in text.lower().replace("_", "-").partition("="))
            if name not in names:
                raise SetupError(f"There is no limit {quote(name)}. Choose {listed(names)}.")
            if not (number.isdecimal() and len(number) <= _MOST_DIGITS and int(number) > 0):
                raise SetupError(f"Give a limit as a whole number from 1 to 999999999, as in {name}=100.")
            chosen[name.replace("-", "_")] = int(number)
        if chosen.get("body_kb") == _BODY_KB:  # it was asked for, though it looks like the default
            chosen.setdefault("record_kb", _BODY_KB)
        return cls(**chosen)


DEFAULT_LIMITS = Limits()
