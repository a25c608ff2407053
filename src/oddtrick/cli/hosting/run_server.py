"""Runs the server on a listening socket, and prints where it can be reached."""

import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address

from oddtrick import server
from oddtrick.cli.hosting.addresses import link, reaches_others
from oddtrick.cli.hosting.invitation import announce
from oddtrick.cli.hosting.network import local_addresses
from oddtrick.server.process import own_url


def run_server(
    listener: socket.socket, settings: server.Settings, on_ready: Callable[[str], None] = lambda url: None
) -> None:
    """Serves until stopped. `on_ready` is given this computer's link to the table, once it works."""
    host, port = listener.getsockname()[:2]
    url = own_url(listener)
    lan_host, remarks = address_for_friends(host)
    settings = replace(settings, host=host, lan_url=link(lan_host, port) if lan_host else None)

    def started() -> None:
        last_lines = [*([] if settings.public_url else remarks), "Ctrl-C stops it. Games are kept."]
        announce(f"Oddtrick is at {url}", settings.base_url, *last_lines)
        on_ready(url)

    with suppress(KeyboardInterrupt):
        server.run(settings, listener, started)


def address_for_friends(host: str) -> tuple[str | None, list[str]]:
    """Returns where others reach a server that listens on `host`, and any doubts about it."""
    if not ip_address(host).is_unspecified:
        return host if reaches_others(host) else None, []
    found = local_addresses() if host == "0.0.0.0" else []
    if not found:
        return None, ["No home network address was found. Give --public-url the address that players use."]
    best, *others = found
    remarks = [
        f"If friends cannot open that, try {other.address} ({other.interface}) in its place."
        for other in others
        if other.is_home
    ]
    if not best.is_home:
        remarks.append(f"That address, on {best.interface}, does not look like a home network's.")
        remarks.append("If friends cannot open it, join their Wi-Fi and start again.")
    return str(best.address), remarks
