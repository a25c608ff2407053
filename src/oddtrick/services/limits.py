"""How much one server takes on. Each is well above real use, since a whole club may share one address."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from oddtrick.rules import SetupError
from oddtrick.rules.wording import listed, quote

_MOST_DIGITS = 9


@dataclass(frozen=True)
class Limits:
    requests: int = 500
    """Requests a second from one client. Ten seconds' worth may come at once."""
    tables: int = 2000
    """New tables, pads and review links an hour from one client."""
    sockets: int = 5000
    """Sockets open at once from one client."""
    silent_sockets: int = 1000
    """Sockets of one client that have not yet said who they are."""
    seat_sockets: int = 20
    """Sockets for one seat at one table."""
    watchers: int = 200
    """Spectators' sockets at one table. They are counted apart, so that they cannot keep a player out."""
    reviews: int = 30
    """Hands waiting to be reviewed."""
    bot_queue: int = 500
    """Moves and hints waiting for a worker, past which new games with bots and hints are refused."""
    body_kb: int = 64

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
        return cls(**chosen)


DEFAULT_LIMITS = Limits()
