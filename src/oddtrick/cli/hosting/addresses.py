"""Parses and formats the addresses that players use."""

import re
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from oddtrick.rules import OddtrickError
from oddtrick.rules.wording import quote

LOOPBACK = "127.0.0.1"
PORTS = range(1, 65536)
_DEFAULT_PORTS = {"http": 80, "https": 443}


def link(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def reaches_others(host: str) -> bool:
    """Returns whether a name or address could lead another computer to this one."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] != "localhost"
    return not (address.is_loopback or address.is_unspecified)


def read_public_url(text: str | None) -> str | None:
    """Returns the address as a browser writes it in `Origin`, which the server compares it with."""
    if text is None:
        return None
    unreadable = OddtrickError(
        f"--public-url takes an address like https://cards.example, not {quote(text)}."
    )
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[\w.:-]+", host) or port == 0:
        raise unreadable
    origin = f"{parts.scheme}://{_bracketed(host)}"
    if port not in (None, _DEFAULT_PORTS[parts.scheme]):
        origin += f":{port}"
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise OddtrickError(f"The table needs a whole site to itself: write --public-url {origin}")
    if not reaches_others(host):
        raise OddtrickError(f"Friends cannot reach {origin}. Give --public-url the address that they use.")
    return origin


def read_network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        raise OddtrickError(
            f"--trusted-proxy takes an address or a network, like 127.0.0.1 or 10.0.0.0/8, not {quote(text)}."
        ) from None


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
