"""Listens on a port, finds out which program has one, and remembers the table's."""

import errno
import json
import os
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.hosting.addresses import LOOPBACK, PORTS
from oddtrick.rules import OddtrickError
from oddtrick.rules.wording import quote

FIRST_PORT = 7913
ANSWER_SECONDS = 5.0
"""A server that is still starting has its port already, and answers within this time."""


class PortTakenError(OddtrickError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"Port {port} is in use. Stop the program that has it, or choose another with --port."
        )


class RunningServer(NamedTuple):
    port: int
    base_url: str | None
    """The address at which friends reach the server, if they can."""


def remembered_port(name: str = "port") -> int | None:
    try:
        port = int((data_folder() / name).read_text(encoding="ascii"))
    except (FileNotFoundError, ValueError):
        return None
    return port if port in PORTS else None


def remember_port(port: int, name: str = "port") -> None:
    (data_folder() / name).write_text(f"{port}\n", encoding="ascii")


def forget_port() -> None:
    (data_folder() / "port").unlink(missing_ok=True)


def check_port(port: int) -> None:
    if port and port not in PORTS:
        raise OddtrickError(f"--port takes 1 to {PORTS[-1]}, or 0 for any free port, not {quote(port)}.")


def listen(host: str, port: int) -> socket.socket:
    check_port(port)
    try:
        candidates = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise _not_this_computer(host) from None
    # A name such as localhost has both kinds of address, and every client can reach the IPv4 one.
    family, *_, address = min(candidates, key=lambda candidate: candidate[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family, backlog=socket.SOMAXCONN)
    except OSError as error:
        # Windows denies access to a port that a program holds exclusively, or that Hyper-V has reserved.
        if error.errno == errno.EADDRINUSE or (sys.platform == "win32" and error.errno == errno.EACCES):
            raise PortTakenError(port) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise _not_this_computer(host) from None
        reason = os.strerror(error.errno) if error.errno else error
        raise OddtrickError(f"Cannot listen on {host}, port {port}: {reason}.") from None
    # asyncio leaves Nagle's algorithm on for a socket made this way, which delays each answer by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def find_server(port: int) -> RunningServer | None:
    """Returns the Oddtrick server on a port of this computer, or `None` if nothing listens there.

    Raises `PortTakenError` if something else does.
    """
    # Unlike urllib, this follows no redirect and goes through no proxy.
    with closing(HTTPConnection(LOOPBACK, port, timeout=ANSWER_SECONDS)) as connection:
        try:
            connection.connect()
        except OSError:
            return None
        try:
            connection.request("GET", "/healthz")
            health = json.loads(connection.getresponse().read(1024))
        except (OSError, HTTPException, ValueError, RecursionError):
            raise PortTakenError(port) from None
    if not isinstance(health, dict) or health.get("service") != "oddtrick":
        raise PortTakenError(port)
    base_url = health.get("base_url")
    return RunningServer(port, base_url if isinstance(base_url, str) else None)


def _not_this_computer(host: str) -> OddtrickError:
    return OddtrickError(
        f"{quote(host)} is not an address of this computer. Try --host 127.0.0.1 or 0.0.0.0."
    )
