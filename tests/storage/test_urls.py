"""libpq's URL with several hosts. Only those on loopback are connected to."""

import asyncio
import socket

import pytest
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy.dialects.postgresql.psycopg import dialect

from oddtrick.services.errors import StorageError
from oddtrick.storage.admin.backup import back_up
from oddtrick.storage.admin.deletion import Deleter
from oddtrick.storage.admin.restore import restore
from oddtrick.storage.database import Database
from oddtrick.storage.engine import read_url
from oddtrick.storage.urls import name_of


@pytest.fixture
def dead_port():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://h1:5432,h2:5433/db?target_session_attrs=read-write",
        "postgres://ann:ses%40me,1@h1,h2/db",
        "postgresql://ann@h1,h2:5433,h3",
        "postgresql://[::1]:5432,[2001:db8::2],h3:1/db",
        "postgresql://[::1],[fe80::1%25eth0]?dbname=db",
        "postgresql://%2Frun%2Fpostgresql,h2/db",
        "postgresql://h1:1,h2:2/db?user=ann@club&password=ses:me@",
        "postgresql://h1,h2/db?port=1,2",
    ],
)
def test_several_hosts_are_read_as_libpq_reads_them(url):
    assert dialect().create_connect_args(read_url(url))[1] == conninfo_to_dict(url)


def test_a_name_has_every_host_and_no_password():
    url = read_url("postgresql://ann:sesame@[::1]:5432,h2/db?password=sesame")
    assert name_of(url) == "postgresql://[::1]:5432,h2/db"


@pytest.mark.parametrize(
    "url",
    [
        "ann:sesame@{0},{0}/db",
        "{0},{0}/db?password=a@sesame",
        "ann:a@sesame@{0},{0}/db",
        "ann:a@sesame,b@{0}/db",
        "ann:sesame@{0},127.0.0.1:port/db",
        "ann:sesame@{0},{0}/db?port=1,2,3",
    ],
)
def test_no_refusal_has_the_password(url, dead_port):
    with pytest.raises(StorageError, match=r"\A[^\n]+\Z") as refusal:
        Database("postgresql://" + url.format(f"127.0.0.1:{dead_port}"))
    assert "sesame" not in str(refusal.value)


def test_a_refusal_gives_each_hosts_reason(postgres, dead_port):
    with pytest.raises(StorageError, match=r"password authentication failed.*refused"):
        Database(f"postgresql://club:wrong@127.0.0.1:{postgres.port},127.0.0.1:{dead_port}/postgres")


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_servers_and_commands_pass_over_a_host_that_is_down(club, postgres, dead_port, tmp_path):
    def with_dead_host(url):
        return url.replace("@", f"@127.0.0.1:{dead_port},") + "?target_session_attrs=read-write"

    table, tokens = await club.table()
    mover, (token, state) = club.service, await club.turn(table, tokens)
    club.database = with_dead_host(club.database)
    async with (await club.open()).watch(table, None) as subscription:
        await mover.move(table, token, "first", state["version"], state["legal_moves"][0])
        while (await subscription.next())["version"] == state["version"]:
            pass
    target, file = with_dead_host(postgres.new_database()), tmp_path / "backup.db"
    assert await asyncio.to_thread(back_up, club.database, file) == restore(file, target) == (1, 0, 0, 0)
    deleter = Deleter(target)
    assert deleter.delete(deleter.named([table])) == (1, 0, 0, 0)
