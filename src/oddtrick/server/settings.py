"""What whoever starts a server decides."""

from dataclasses import dataclass, field

from oddtrick.services.limits import DEFAULT_LIMITS, Limits


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    """A SQLAlchemy URL, which may hold a password."""
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    public_url: str | None = None
    """The address that players use, behind a proxy or tunnel."""
    lan_url: str | None = None
    """The server's address on the home network, if it listens there."""
    stand_in_after: float = 30
    """Seconds that a person must be away before a bot may sit in."""
    limits: Limits = DEFAULT_LIMITS
    trusted_proxies: tuple[str, ...] = ()
    """The addresses and networks whose `X-Forwarded-For` is believed."""

    @property
    def base_url(self) -> str | None:
        """The address that friends can reach."""
        url = self.public_url or self.lan_url
        return url.rstrip("/") if url else None
