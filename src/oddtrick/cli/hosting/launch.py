"""Runs `oddtrick` with no command: finds or starts a server on the remembered port, and opens a browser."""

import socket
from threading import Thread
from urllib.parse import urlsplit

from oddtrick.cli.data_folder import default_database
from oddtrick.cli.hosting.addresses import LOOPBACK, link, read_public_url
from oddtrick.cli.hosting.browser import open_browser
from oddtrick.cli.hosting.invitation import announce
from oddtrick.cli.hosting.network import local_addresses
from oddtrick.cli.hosting.ports import (
    FIRST_PORT,
    PortTakenError,
    RunningServer,
    check_port,
    find_server,
    forget_port,
    listen,
    remember_port,
    remembered_port,
)
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.cli.terminal.streams import print_error
from oddtrick.rules import OddtrickError

_SPARE_PORT_FILE = "spare-port"


def open_table(share: bool, port: int | None, public_url: str | None) -> None:
    public_url = read_public_url(public_url)
    if share and not local_addresses():
        raise OddtrickError(
            "This computer is not on a home network. Join the Wi-Fi, or use a tunnel and --public-url."
        )
    host = "0.0.0.0" if share else LOOPBACK
    usual_port = remembered_port()
    claimed = _claim_remembered_port(host) if port is None else _claim_and_remember(host, port)
    if isinstance(claimed, RunningServer):
        _open_running_server(claimed, share, public_url)
        return
    # The server is slow to import, and is not needed where one runs already.
    from oddtrick.cli.hosting.run_server import run_server
    from oddtrick.server import Settings
    from oddtrick.storage.file_lock import FileInUseError

    try:
        with claimed:
            run_server(claimed, Settings(default_database(), public_url=public_url), _open_in_background)
    except FileInUseError as error:
        running = None if port else _server_at(error.holder.url)
        # The browser keeps its seats by address, so a start that was refused must not move the table.
        if kept := usual_port or (running and running.port):
            remember_port(kept)
        else:
            forget_port()
        if not running:
            raise
        _open_running_server(running, share, public_url)


def _server_at(url: str | None) -> RunningServer | None:
    parts = urlsplit(url or "")
    return find_server(parts.port) if parts.hostname == LOOPBACK and parts.port else None


def _claim_port(host: str, port: int) -> RunningServer | socket.socket:
    """Returns the Oddtrick server that has the port already, or else a socket that listens on it."""
    # Asking comes first: macOS would let a shared server and a loopback one listen on the same port.
    return (find_server(port) if port else None) or listen(host, port)


def _claim_and_remember(host: str, port: int, name: str = "port") -> RunningServer | socket.socket:
    check_port(port)
    claimed = _claim_port(host, port)
    remember_port(claimed.port if isinstance(claimed, RunningServer) else claimed.getsockname()[1], name)
    return claimed


def _claim_port_or_any(host: str, port: int, name: str = "port") -> RunningServer | socket.socket:
    try:
        return _claim_and_remember(host, port, name)
    except PortTakenError:
        return _claim_and_remember(host, 0, name)


def _claim_remembered_port(host: str) -> RunningServer | socket.socket:
    port = remembered_port()
    if port is None:
        return _claim_port_or_any(host, FIRST_PORT)
    try:
        return _claim_port(host, port)
    except PortTakenError:
        print_error(f"Another program has port {port}, so the table is at a different address for now.")
        print_error("Your browser keeps its seats by address: earlier games return once that port is free.")
        return _claim_port_or_any(host, remembered_port(_SPARE_PORT_FILE) or 0, _SPARE_PORT_FILE)


def _open_running_server(server: RunningServer, share: bool, public_url: str | None) -> None:
    url = link(LOOPBACK, server.port)
    if (share and not server.base_url) or public_url not in (None, server.base_url):
        reach = "under another address for friends" if server.base_url else "for this computer only"
        raise OddtrickError(
            f"Oddtrick is already running at {url}, {reach}.\n"
            "Stop it with Ctrl-C in its terminal, then run this again. Your games are kept."
        )
    announce(f"Oddtrick is already running at {url}", server.base_url)
    _open_or_advise(url)


def _open_in_background(url: str) -> None:
    Thread(target=_open_or_advise, args=[url], daemon=True).start()


def _open_or_advise(url: str) -> None:
    if not open_browser(url):
        play = oddtrick_command("play")
        print_error(f"Open that address in a browser. To play in this terminal instead, run: {play}")
