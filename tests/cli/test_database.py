import socket
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from oddtrick.cli.application import implied_command
from oddtrick.cli.data_folder import default_database
from oddtrick.storage import schema
from oddtrick.storage.database import Database

PAD = "5" * 32
ONE_PAD = "0 tables, 1 score pad and 0 reviews"


@pytest.fixture
def old_pad():
    """In the default database."""
    row = {"id": PAD, "game": "german", "rules": {}, "dealer": 0, "names": ["A", "B"], "token_hash": ""}
    with closing(Database(default_database())) as database:
        database.write(schema.pads.insert().values(row | {"created_at": datetime.now(UTC) - timedelta(10)}))


def test_moving_to_postgresql(cli, old_pad, postgres, monkeypatch):
    assert cli("database", "backup", "move.db") == (0, f"Backed up {ONE_PAD} to move.db.\n", "")
    url = postgres.new_database().replace("postgresql:", "postgres:")
    name = f"postgresql://{url.partition('@')[2]}"
    restored = cli("database", "restore", "move.db", "--database", url)
    assert restored == (0, f"Restored {ONE_PAD} into {name}.\n", "")
    monkeypatch.setenv("ODDTRICK_DATABASE", url)
    assert cli("database", "delete", PAD, "--yes").out.endswith(f"{name}, for good.\nDeleted {ONE_PAD}.\n")


def test_events_are_counted_where_there_are_any(cli, old_pad):
    row = {"id": "e" * 32, "plan": {}, "token_hash": "", "created_at": datetime.now(UTC)}
    with closing(Database(default_database())) as database:
        database.write(schema.events.insert().values(row))
    backed_up = cli("database", "backup", "b.db").out
    assert backed_up == "Backed up 0 tables, 1 score pad, 0 reviews and 1 event to b.db.\n"
    deleted = cli("database", "delete", f"https://cards.example/e/{row['id']}/hall", "--yes").out
    assert deleted.endswith("Deleted 0 tables, 0 score pads, 0 reviews and 1 event.\n")


def test_deleting_asks_first(cli, old_pad):
    for typed in [], [""], ["no"]:
        status, out, err = cli("database", "delete", "--older-than", 9, typed=typed)
        assert (status, err) == (1, "Nothing was deleted. To go ahead, answer yes or add --yes.\n")
        assert out.startswith(f"This deletes {ONE_PAD} from ")
    assert cli("database", "delete", "--older-than", 11).out.endswith("is that old.\n")
    assert cli("database", "delete", "--older-than", 9, typed=["Yes"]).out.endswith(f"Deleted {ONE_PAD}.\n")
    assert cli("database", "delete", "--older-than", 9).out.endswith("is that old.\n")


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("backup b.db --database sqlite:///typo.db", "there is no such file"),
        ("backup b.db --database typo.db", "as a URL"),
        ("backup b.db --database=", "as a URL"),
        ("backup b.db --database sqlite://", "kept in a file"),
        ("backup b.db --database mysql://127.0.0.1/games", "sqlite:// or postgresql://"),
        ("backup nowhere/b.db", "there is no such folder"),
        ("restore typo.db", "there is no such file"),
        ("restore .", "it is not a file"),
        ("restore data/oddtrick/tables.db", "the same file"),
        ("delete --older-than 1 --database sqlite:///typo.db", "there is no such file"),
        ("delete --yes --older-than 0", "1 to 36,500 days"),
        ("delete --yes --older-than 99999999999", "1 to 36,500 days"),
        ("delete --yes -- -typo", "'-typo' is not the id or link"),
    ],
)
def test_a_mistake_is_one_line_and_makes_no_file(cli, old_pad, arguments, why):
    status, out, err = cli("database", *arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert why in err
    assert [path.name for path in Path().iterdir()] == ["data"]


@pytest.mark.parametrize(
    "url", ["club:sesame@{}/games", "club:a@sesame@{}/games", "{}/games?password=sesame"]
)
def test_no_message_has_the_password(cli, url):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = "postgresql://" + url.format(f"127.0.0.1:{closed.getsockname()[1]}")
        status, out, err = cli("database", "backup", "b.db", "--database", address)
    assert (status, err.count("\n")) == (1, 1)
    assert "sesame" not in out + err


@pytest.mark.parametrize("arguments", [[], [PAD, "--older-than", 1]])
def test_deleting_needs_links_or_an_age(cli, arguments):
    status, _, err = cli("database", "delete", *arguments)
    assert status == 2
    assert err.endswith("For help, run: oddtrick database delete --help\n")


def test_help_loads_no_database_code():
    script = "import sys, oddtrick.cli as c; c.run(['database', '-h']); print('sqlalchemy' in sys.modules)"
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "restore" in out and out.endswith("False\n")


def test_an_option_that_only_serve_has_implies_it():
    options = ["--host", "--database=x", "--trusted-proxy", "--limit", "--port", "--bots"]
    assert list(map(implied_command, options)) == ["serve"] * 4 + [None, "play"]
