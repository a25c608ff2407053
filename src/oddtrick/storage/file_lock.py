"""Keeps a SQLite file to one server or one restore. The system frees the lock however its process ends."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from oddtrick.services.errors import StorageError

WAIT = 1.0
"""Seconds that a process which is just ending has to let go."""


class Holder(NamedTuple):
    """What has the lock. It is written beside it, since Windows lets nobody read a locked file."""

    is_restore: bool = False
    url: str | None = None
    """Where a server answers, from this computer."""
    process: int | None = None

    @property
    def whereabouts(self) -> str:
        return f" (at {self.url}, process {self.process})" if self.url else ""


class FileInUseError(StorageError):
    def __init__(self, message: str, holder: Holder) -> None:
        super().__init__(message)
        self.holder = holder


@contextmanager
def locked(file: Path, holder: Holder) -> Iterator[None]:
    """Raises a `FileInUseError` that names whatever has the file already."""
    real = os.path.realpath(file)  # every spelling of the path must come to the same lock
    lock, note = FileLock(f"{real}.lock", WAIT), Path(f"{real}.holder")
    if not note.parent.is_dir():  # the library would make it
        raise StorageError("there is no such folder")
    if Path(real).is_dir():
        raise StorageError("it is not a file")
    try:
        lock.acquire()
    except Timeout:
        raise FileInUseError("it is in use", _read_holder(note)) from None
    except OSError as error:
        raise StorageError(f"{real}.lock cannot be locked: {error.strerror or error}") from None
    try:
        with suppress(OSError):  # a server on a full disk can still show its games
            note.write_text(json.dumps(holder._replace(process=os.getpid())._asdict()), encoding="ascii")
        yield
    finally:
        with suppress(OSError):
            note.unlink()
        lock.release()


def _read_holder(note: Path) -> Holder:
    try:
        return Holder(**json.loads(note.read_text(encoding="ascii")))
    except (OSError, TypeError, ValueError):
        return Holder()
