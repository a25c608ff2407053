"""Fills an empty database of either kind from a backup, all or nothing, while no server runs on it."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage.admin.backup import copy_to_file
from oddtrick.storage.admin.connections import connected, explained, snapshot, url_of, writing
from oddtrick.storage.admin.counts import Counts
from oddtrick.storage.admin.row_copy import copy_rows, persistent_tables
from oddtrick.storage.claims import claim_postgres_for_restore, file_claimed_by_restore
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import latest_revision, revision_of, upgrade
from oddtrick.storage.urls import file_of, name_of


def restore(file: Path, address: str) -> Counts:
    url = read_url(address)
    with ExitStack() as stack:
        with explained(f"restore {file}"):
            source = stack.enter_context(_backup_in(file))
        with explained(f"restore {file} into {name_of(url)}"):
            if target_file := file_of(url):
                _check_distinct(target_file, file)
                stack.enter_context(file_claimed_by_restore(target_file))
                if not target_file.exists():
                    target_file.touch(mode=0o600)
            with connected(url) as target, writing(target):
                if not target_file:
                    claim_postgres_for_restore(target)
                _check_empty(target)
                upgrade(target, latest_revision())
                counts = copy_rows(source, target)
                if target.dialect.name == "postgresql":  # or its first queries are planned for empty tables
                    target.exec_driver_sql(f"ANALYZE {_names(target)}")
            return counts


@contextmanager
def _backup_in(file: Path) -> Iterator[sa.Connection]:
    """Connects to the backup at the latest revision. An older one is upgraded in a copy."""
    with connected(url_of(file), may_alter_file=False) as backup, snapshot(backup):
        _check_whole(backup, file)
        if revision_of(backup) == latest_revision():
            yield backup
            return
        with tempfile.TemporaryDirectory(prefix="oddtrick-") as folder:
            copy = Path(folder, "upgraded.db")
            copy.touch()
            copy_to_file(backup, copy)
            with connected(url_of(copy)) as upgraded, writing(upgraded):
                upgrade(upgraded, latest_revision())
                yield upgraded


def _check_whole(backup: sa.Connection, file: Path) -> None:
    backup.exec_driver_sql("PRAGMA schema_version")  # refuses a file that is no database at all
    # SQLite reads the missing end of a last page as zeros, and may find nothing wrong with them.
    is_cut = file.stat().st_size % backup.exec_driver_sql("PRAGMA page_size").scalar_one()
    if is_cut or backup.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one() != "ok":
        raise StorageError("it is damaged, or was cut short")


def _check_distinct(target: Path, backup: Path) -> None:
    if target.exists() and target.samefile(backup):
        raise StorageError("they are the same file")


def _check_empty(target: sa.Connection) -> None:
    """A database on which a server has started, but nothing has been played, is empty too."""
    if not sa.inspect(target).get_table_names():
        return
    try:
        revision_of(target)
    except StorageError:
        raise StorageError("another program, or a newer Oddtrick, uses that database") from None
    if target.dialect.name == "postgresql":  # so that it stays empty until this has finished
        target.exec_driver_sql(f"LOCK TABLE {_names(target)} IN EXCLUSIVE MODE")
    if any(target.scalar(sa.select(sa.exists().select_from(table))) for table in persistent_tables(target)):
        raise StorageError("that database is not empty. Give --database a new one")


def _names(connection: sa.Connection) -> str:
    return ", ".join(map(connection.dialect.identifier_preparer.format_table, persistent_tables(connection)))
