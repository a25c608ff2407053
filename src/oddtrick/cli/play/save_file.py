"""Where a game in the terminal is saved, and what happens when that place fails."""

import itertools
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from oddtrick.cli.terminal.streams import complain
from oddtrick.rules import Game, OddtrickError, dumps, save


def save_somewhere(game: Game, wanted: Path | None) -> Path:
    """Save to `wanted`, or failing that under a new name in the first folder that will have it."""
    if wanted is not None:
        try:
            save(game, wanted)
        except OSError as error:
            complain(cannot_save(wanted, error))
        else:
            return wanted
    for folder in folders():
        with suppress(OSError):
            return save_under_new_name(game, folder)
    print(dumps(game), file=sys.stderr)
    raise OddtrickError("The game could not be saved anywhere. Copy the record above to a file to keep it.")


def cannot_save(path: Path, error: OSError) -> str:
    return f"Cannot save to {path}: {error.strerror or error}."


def folders() -> Iterator[Path]:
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
