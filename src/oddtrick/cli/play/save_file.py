"""Saves a game to a file, and finds another place when that one fails."""

import itertools
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from oddtrick.cli.terminal.streams import print_error
from oddtrick.rules import Game, OddtrickError, dumps, save


def save_with_fallback(game: Game, wanted: Path | None) -> Path:
    """Saves to `wanted`, or failing that under a new name in the first folder that will have it."""
    if wanted is not None:
        try:
            return save_or_explain(game, wanted)
        except OddtrickError as error:
            print_error(str(error))
    for folder in fallback_folders():
        with suppress(OSError):
            return save_under_new_name(game, folder)
    print(dumps(game), file=sys.stderr)
    raise OddtrickError("The game could not be saved anywhere. Copy the record above to a file to keep it.")


def save_or_explain(game: Game, path: Path) -> Path:
    try:
        save(game, path)
    except OSError as error:
        raise OddtrickError(f"Cannot save to {path}: {error.strerror or error}.") from None
    return path


def fallback_folders() -> Iterator[Path]:
    yield Path()
    with suppress(RuntimeError):
        yield Path.home()
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


def save_under_new_name(game: Game, folder: Path) -> Path:
    for number in itertools.count(1):
        path = folder / f"oddtrick-{game.name}{f'-{number}' if number > 1 else ''}.json"
        # Creating the file claims the name, even against another game that is saving at this moment.
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        save(game, path)
    except OSError:
        path.unlink()
        raise
    return path
