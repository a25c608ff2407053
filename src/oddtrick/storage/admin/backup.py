"""A backup: one moment of a database of either kind, as one SQLite file with the same revision."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage.admin.connections import connected, explained, snapshot, url_of, writing
from oddtrick.storage.admin.counts import Counts
from oddtrick.storage.admin.row_copy import copy_rows
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import revision_of, upgrade
from oddtrick.storage.urls import name_of


def back_up(address: str, file: Path) -> Counts:
    url = read_url(address)
    with explained(f"write {file}"):
        _check_free(file)
        if not file.parent.is_dir():
            raise StorageError("there is no such folder")
    with (
        explained(f"back up {name_of(url)} to {file}"),
        _temporary_for(file) as draft,
        connected(url) as source,
        snapshot(source),
    ):
        return copy_to_file(source, draft)


def copy_to_file(source: sa.Connection, empty_file: Path) -> Counts:
    revision = revision_of(source)
    with connected(url_of(empty_file)) as target, writing(target):
        upgrade(target, revision)
        return copy_rows(source, target)


@contextmanager
def _temporary_for(file: Path) -> Iterator[Path]:
    """Gives a file that only its owner can read, and that takes the name once it is whole."""
    handle, name = tempfile.mkstemp(".partial", "oddtrick-", file.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        try:
            file.hardlink_to(draft)  # unlike a rename, this never replaces a file
        except OSError:  # the name has been taken meanwhile, or this file system has no links
            _check_free(file)
            draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(file.parent)


def _check_free(file: Path) -> None:
    if os.path.lexists(file):
        raise StorageError("that name is taken, and a backup replaces nothing. Choose another")


def _sync_folder(folder: Path) -> None:
    """SQLite has synced the contents, but not the new name."""
    with suppress(OSError):  # Windows cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
            if sys.platform == "darwin":  # there, that stops at the drive's cache
                import fcntl

                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        finally:
            os.close(handle)
