"""Saves records to disk and loads them."""

import os
from pathlib import Path

from oddtrick.rules.errors import RecordError
from oddtrick.rules.game import Game
from oddtrick.rules.record import dumps, loads
from oddtrick.rules.record_text import LARGEST_RECORD


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Writes a record. Whatever happens, the file is either the old one or the whole new one."""
    write_whole(path, dumps(game))


def write_whole(path: str | os.PathLike[str], text: str) -> None:
    final = Path(os.path.realpath(path))  # so that a link stays a link
    draft = final.parent / f".oddtrick-{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if final.is_file():
            draft.chmod(final.stat().st_mode)
        elif final.exists() and not final.is_dir():
            raise OSError(0, "Not a regular file")
        draft.replace(final)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def load(path: str | os.PathLike[str]) -> Game:
    """Reads a record. A fault inside it is a `RecordError`; a file that will not open, an `OSError`."""
    with Path(path).open("rb") as file:
        data = file.read(LARGEST_RECORD + 1)
    try:
        return loads(data)
    except RecordError as error:
        raise RecordError(f"{os.fspath(path)}: {error}") from None
