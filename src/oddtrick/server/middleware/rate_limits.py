"""What each client may ask of the server. A client is an address, or for IPv6 a network of them."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from oddtrick.server.refusals import refusal_for
from oddtrick.services.errors import BusyError
from oddtrick.services.fair_turns import serving
from oddtrick.services.limits import Limits

BURST_SECONDS = 10
_HOUR = 60 * 60


class RateLimit:
    """A token bucket: each client may spend `count` at once, and regains them evenly over `seconds`."""

    def __init__(self, count: int, seconds: float, refusal: str, clock: Callable[[], float]) -> None:
        self._count, self._interval, self._refusal, self._clock = count, seconds / count, refusal, clock
        self._full_at: dict[str, float] = {}
        self._prune_at = 0

    def spend(self, client: str) -> None:
        now = self._clock()
        owed = max(0, self._full_at.get(client, now) - now)
        if (wait := owed - (self._count - 1) * self._interval) > 1e-6:
            raise BusyError(self._refusal, retry_after=math.ceil(wait))
        self._full_at[client] = now + owed + self._interval
        if len(self._full_at) > self._prune_at:
            self._full_at = {other: moment for other, moment in self._full_at.items() if moment > now}
            self._prune_at = 2 * len(self._full_at) + 1000


class ConcurrencyLimit:
    """Each client may hold `count` at once."""

    def __init__(self, count: int, refusal: str) -> None:
        self._count, self._refusal = count, refusal
        self._taken: Counter[str] = Counter()

    @contextmanager
    def take(self, client: str) -> Iterator[None]:
        if self._taken[client] >= self._count:
            raise BusyError(self._refusal, retry_after=5)
        self._taken[client] += 1
        try:
            yield
        finally:
            self._taken[client] -= 1
            if not self._taken[client]:
                del self._taken[client]


class ClientLimits:
    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self.requests = RateLimit(
            BURST_SECONDS * limits.requests,
            BURST_SECONDS,
            f"Too many requests have come from your address. The limit is {limits.requests:,} a second.",
            clock,
        )
        self.tables = RateLimit(
            limits.tables,
            _HOUR,
            f"Your address has made its limit of {limits.tables:,} tables, pads, events and reviews an hour.",
            clock,
        )
        self.sockets = ConcurrencyLimit(
            limits.sockets, f"Your address has its limit of {limits.sockets:,} sockets."
        )
        self.silent_sockets = ConcurrencyLimit(
            limits.silent_sockets,
            f"Your address has its limit of {limits.silent_sockets:,} sockets that have not sent a token.",
        )
        self.waits = ConcurrencyLimit(
            limits.waits, f"Your address has its limit of {limits.waits:,} pages that follow an event."
        )


class RequestLimit:
    """Applies a client's limits before a body is read, so that a refusal costs next to nothing."""

    def __init__(self, app: ASGIApp, clients: ClientLimits) -> None:
        self._app, self._clients = app, clients

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        client = client_of(scope)
        with ExitStack() as held:
            try:
                self._clients.requests.spend(client)
                if scope["type"] == "websocket":
                    held.enter_context(self._clients.sockets.take(client))
            except BusyError as error:
                return await refusal_for(error)(scope, receive, send)
            with serving(client):
                return await self._app(scope, receive, send)


def client_of(scope: Scope) -> str:
    return _client_at(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _client_at(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One household has a whole /64 to choose its addresses from.
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
