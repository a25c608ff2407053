"""Starting the table. The server, the browser and the interfaces are mocks, and only loopback is bound."""

import json
import socket
import stat
import subprocess
import sys
import webbrowser
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import ifaddr
import pytest

from oddtrick import server
from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.hosting import launch, ports
from oddtrick.cli.hosting.invitation import qr_code

WIFI, DOCKER, VPN = ("wlan0", "192.168.1.20"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")
LINK_LOCAL, PUBLIC = ("eth1", "169.254.3.4"), ("eth0", "93.184.216.34")


@pytest.fixture
def free_port():
    """Reserves ports that the server may take, and that the system gives to nobody else."""
    with ExitStack() as stack:

        def reserve():
            held = stack.enter_context(socket.socket())
            held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            held.bind(("127.0.0.1", 0))
            port = held.getsockname()[1]
            if sys.platform != "linux":
                held.close()  # only Linux lets a second socket bind beside this one
            return port

        yield reserve


@pytest.fixture
def program_answering():
    """Starts a web server that gives one answer to everything, and returns its port."""
    with ExitStack() as stack:

        def start(body):
            class Handler(BaseHTTPRequestHandler):
                def do_GET(self):
                    self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + body.encode())

            program = stack.enter_context(HTTPServer(("127.0.0.1", 0), Handler))
            Thread(target=program.serve_forever, args=[0.01]).start()
            stack.callback(program.shutdown)
            return program.server_port

        yield start


@pytest.fixture(autouse=True)
def machine(monkeypatch, free_port):
    """Records what is served and opened. A socket asked for on every interface is bound to loopback."""
    seen = SimpleNamespace(served=[], ports=[], opened=[], interfaces=[WIFI], first_port=free_port())
    seen.browser = SimpleNamespace(name="firefox", open=lambda url: seen.opened.append(url) or True)

    class Listener(socket.socket):
        def bind(self, address):
            self.host = address[0]
            super().bind(("127.0.0.1", address[1]))

        def getsockname(self):
            return self.host, super().getsockname()[1]

    def create_server(address, **options):
        with monkeypatch.context() as patch:
            patch.setattr(socket, "socket", Listener)
            return real_create_server(address, **options)

    def run(settings, listener, on_ready):
        seen.served.append(settings)
        seen.ports.append(listener.getsockname()[1])
        on_ready()

    def adapters():
        interfaces = [("lo", "127.0.0.1"), ("wlan0", ("fe80::1", 0, 2)), *seen.interfaces]
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces]

    real_create_server = socket.create_server
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(server, "run", run)
    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(webbrowser, "get", lambda: seen.browser)
    monkeypatch.setattr(launch, "_open_in_background", launch._open_or_advise)
    for module in launch, ports:
        monkeypatch.setattr(module, "FIRST_PORT", seen.first_port)
    monkeypatch.setenv("DISPLAY", ":mock")
    return seen


def health(base_url=None):
    return json.dumps({"service": "oddtrick", "version": "0", "base_url": base_url})


def test_no_command_serves_on_loopback_and_opens_the_browser(cli, machine):
    status, out, err = cli()
    url = f"http://127.0.0.1:{machine.first_port}"
    assert (status, err, machine.opened) == (0, "", [url])
    assert out.startswith(f"Oddtrick is at {url}\n")
    assert "Friends" not in out
    assert machine.served == [server.Settings(f"sqlite:///{data_folder()}/tables.db")]
    assert ports.remembered_port() == machine.first_port
    assert stat.S_IMODE(data_folder().stat().st_mode) == 0o700


@pytest.mark.parametrize("lack", ["display", "graphical browser"])
def test_with_no_browser_to_open_it_mentions_the_terminal(cli, machine, monkeypatch, lack):
    if lack == "display":
        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.delenv("DISPLAY")
    else:
        machine.browser.name = "/usr/bin/w3m"
    status, _, err = cli()
    assert (status, machine.opened, len(machine.served)) == (0, [], 1)
    assert "oddtrick play" in err


def test_a_running_server_is_reused(cli, machine, program_answering):
    ports.remember_port(port := program_answering(health()))
    assert cli() == (0, f"Oddtrick is already running at http://127.0.0.1:{port}\n", "")
    assert (machine.served, machine.opened) == ([], [f"http://127.0.0.1:{port}"])


def test_a_first_start_remembers_another_port_if_the_usual_one_is_taken(
    cli, machine, monkeypatch, program_answering
):
    monkeypatch.setattr(launch, "FIRST_PORT", taken := program_answering("hello"))
    assert cli().err == ""
    assert machine.ports == [ports.remembered_port()] != [taken]


@pytest.mark.parametrize("answer", ["<html>", "[]", '{"service": "other"}'])
def test_a_port_that_another_program_has_taken_is_explained_and_not_forgotten(
    cli, machine, program_answering, answer
):
    ports.remember_port(taken := program_answering(answer))
    status, _, err = cli()
    assert status == 0
    assert f"Another program has port {taken}" in err
    assert ports.remembered_port() == taken
    assert machine.ports == [ports.remembered_port("spare-port")] != [taken]


def test_a_server_on_the_spare_port_is_reused_too(cli, machine, program_answering):
    ports.remember_port(program_answering("hello"))
    ports.remember_port(spare := program_answering(health()), "spare-port")
    assert f"already running at http://127.0.0.1:{spare}" in cli().out
    assert machine.served == []


def test_a_chosen_port_is_remembered_by_the_table_but_not_by_serve(cli, machine, free_port):
    moved, once = free_port(), free_port()
    for arguments in [f"--port={moved}"], ["serve", "--port", once], [], ["serve"]:
        assert cli(*arguments).status == 0
    assert machine.ports == [moved, once, moved, moved]


@pytest.mark.parametrize("content", [b"", b"70000", b"\xff"])
def test_a_spoilt_port_file_is_replaced(cli, machine, content):
    (data_folder() / "port").write_bytes(content)
    assert cli().status == 0
    assert ports.remembered_port() == machine.first_port


@pytest.mark.parametrize(
    ("interfaces", "address", "in_doubt"),
    [
        ([DOCKER, VPN, LINK_LOCAL, PUBLIC, WIFI], "192.168.1.20", False),
        ([("virbr0", "192.168.122.1"), ("en0", "10.0.0.7")], "10.0.0.7", False),
        ([DOCKER, ("eth0", "172.20.1.5")], "172.20.1.5", False),
        ([LINK_LOCAL, VPN], "10.8.0.2", True),
    ],
)
def test_share_prints_the_home_address_and_its_code(cli, machine, interfaces, address, in_doubt):
    machine.interfaces = interfaces
    status, out, _ = cli("--share")
    url = f"http://{address}:{machine.first_port}"
    assert (status, machine.served[0].host, machine.served[0].lan_url) == (0, "0.0.0.0", url)
    assert f"Friends can join at {url}\n\n{qr_code(url, compact=True).plain}\n" in out
    assert ("does not look like a home network" in out) == in_doubt
    assert machine.opened == [f"http://127.0.0.1:{machine.first_port}"]


@pytest.mark.parametrize("interfaces", [[], [PUBLIC]])
def test_share_needs_a_private_network(cli, machine, interfaces):
    machine.interfaces = interfaces
    status, _, err = cli("--share")
    assert (status, machine.served) == (1, [])
    assert "not on a home network" in err


@pytest.mark.parametrize("wish", [["--share"], ["--public-url", "https://cards.example"]])
def test_a_loopback_server_must_be_stopped_before_friends_can_join(cli, program_answering, wish):
    ports.remember_port(program_answering(health()))
    status, out, err = cli(*wish)
    assert (status, out) == (1, "")
    assert "for this computer only" in err


def test_share_repeats_the_link_of_a_shared_server(cli, machine, program_answering):
    ports.remember_port(program_answering(health("http://192.168.1.9:80")))
    assert "Friends can join at http://192.168.1.9:80" in cli("--share").out
    assert machine.served == []


def test_serve_passes_its_options_on_and_opens_no_browser(cli, machine):
    options = ["--database", "sqlite:///g.db", "--public-url", "HTTPS://Cards.Example:443/"]
    status, out, _ = cli("serve", "--port", 0, "--stand-in-after", 2.5, *options)
    assert (status, machine.opened) == (0, [])
    assert out.startswith(f"Oddtrick is at http://127.0.0.1:{machine.ports[0]}\n")
    assert machine.served == [
        server.Settings("sqlite:///g.db", public_url="https://cards.example", stand_in_after=2.5)
    ]
    assert not Path("data").exists()


def test_the_environment_names_the_database_unless_the_option_does(cli, machine, monkeypatch):
    monkeypatch.setenv("ODDTRICK_DATABASE", "sqlite:///a.db")
    for arguments in [], ["serve"], ["--database", "sqlite:///b.db"]:
        cli(*arguments)
    assert [settings.database[-4:] for settings in machine.served] == ["a.db", "a.db", "b.db"]


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--port", 65536, "1 to 65535"),
        ("--port", -1, "1 to 65535"),
        ("--host", "a..b", "not an address of this computer"),
        ("--stand-in-after", "nan", "seconds"),
        ("--stand-in-after", -1, "seconds"),
        ("--public-url", "cards.example", "like https://"),
        ("--public-url", "ftp://cards.example", "like https://"),
        ("--public-url", "https://cards.example:x", "like https://"),
        ("--public-url", "https://[", "like https://"),
        ("--public-url", "https://two words", "like https://"),
        ("--public-url", "https://cards.example/whist", "write --public-url https://cards.example"),
        ("--public-url", "http://localhost:8000", "Friends cannot reach"),
        ("--public-url", "http://[::1]", "Friends cannot reach"),
    ],
)
def test_a_bad_option_gets_one_line(cli, machine, option, value, words):
    status, out, err = cli("serve", option, value)
    assert (status, out, machine.served, err.count("\n")) == (1, "", [], 1)
    assert words in err


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_a_chosen_port_that_is_taken_is_refused(cli, program_answering, command):
    port = program_answering("hello")
    status, _, err = cli(*command, "--port", port)
    assert (status, ports.remembered_port()) == (1, None)
    assert err.startswith(f"Port {port} is in use.")


def test_the_tables_options_are_not_ignored_before_a_command(cli, machine):
    assert (cli("--share", "serve").status, machine.served) == (2, [])


def test_help_loads_no_part_of_the_server():
    code = "import sys, oddtrick.cli; oddtrick.cli.run(['--help']); print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "--share" in result.stdout
    assert not {"oddtrick.server", "oddtrick.cli.hosting", "sqlalchemy"} & set(result.stderr.split())


def test_connections_send_small_messages_without_delay():
    with ports.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
