"""Bare `oddtrick`: open the table at the address where the browser keeps its seats."""

import socket
from threading import Thread

from oddtrick.cli.commands.serve import STAND_IN_AFTER
from oddtrick.cli.hosting.addresses import LOOPBACK, link, read_public_url
from oddtrick.cli.hosting.browser import open_browser
from oddtrick.cli.hosting.data import remember_port, remembered_port
from oddtrick.cli.hosting.invitation import invitation
from oddtrick.cli.hosting.network import local_addresses
from oddtrick.cli.hosting.ports import (
    FIRST_PORT,
    PortTakenError,
    RunningServer,
    check_port,
    listen,
    server_on,
)
from oddtrick.cli.hosting.serving import serve_on
from oddtrick.cli.terminal.streams import complain, program, write_line
from oddtrick.rules import OddtrickError

_SPARE = "spare-port"


def open_table(share: bool, port: int | None, public_url: str | None) -> None:
    public_url = read_public_url(public_url)
    if share and not local_addresses():
        raise OddtrickError(
            "This computer is not on a home network. Join the Wi-Fi, or use a tunnel and --public-url."
        )
    host = "0.0.0.0" if share else LOOPBACK
    place = _usual_place(host) if port is None else _new_place(host, port)
    if isinstance(place, RunningServer):
        _reuse(place, share, public_url)
        return
    with place:
        serve_on(place, public_url=public_url, stand_in_after=STAND_IN_AFTER, then=_show_meanwhile)


def _place(host: str, port: int) -> RunningServer | socket.socket:
    # Asking comes first: macOS would let a shared server and a loopback one listen on the same port.
    return (server_on(port) if port else None) or listen(host, port)


def _new_place(host: str, port: int, name: str = "port") -> RunningServer | socket.socket:
    check_port(port)
    place = _place(host, port)
    remember_port(place.port if isinstance(place, RunningServer) else place.getsockname()[1], name)
    return place


def _preferred_place(host: str, port: int, name: str = "port") -> RunningServer | socket.socket:
    try:
        return _new_place(host, port, name)
    except PortTakenError:
        return _new_place(host, 0, name)


def _usual_place(host: str) -> RunningServer | socket.socket:
    port = remembered_port()
    if port is None:
        return _preferred_place(host, FIRST_PORT)
    try:
        return _place(host, port)
    except PortTakenError:
        complain(f"Another program has port {port}, so the table is at a different address for now.")
        complain("Your browser keeps its seats by address: earlier games return once that port is free.")
        return _preferred_place(host, remembered_port(_SPARE) or 0, _SPARE)


def _reuse(server: RunningServer, share: bool, public_url: str | None) -> None:
    url = link(LOOPBACK, server.port)
    if (share and not server.base_url) or public_url not in (None, server.base_url):
        reach = "under another address for friends" if server.base_url else "for this computer only"
        raise OddtrickError(
            f"Oddtrick is already running at {url}, {reach}.\n"
            "Stop it with Ctrl-C in its terminal, then run this again. Your games are kept."
        )
    friends = invitation(server.base_url) if server.base_url else []
    write_line("\n".join([f"Oddtrick is already running at {url}", *friends]))
    _show(url)


def _show_meanwhile(url: str) -> None:
    Thread(target=_show, args=[url], daemon=True).start()


def _show(url: str) -> None:
    if not open_browser(url):
        complain(f"Open that address in a browser. To play in this terminal instead, run: {program()} play")
