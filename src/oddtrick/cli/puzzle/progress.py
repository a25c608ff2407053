"""Keeps a player's standing at each game's puzzles in the data folder."""

import json
from pathlib import Path

from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.terminal.streams import print_error
from oddtrick.coach.puzzles import Puzzle, Standing, read_standing, standing_after
from oddtrick.rules import OddtrickError, SetupError
from oddtrick.rules.files import write_whole

LARGEST_FILE = 1_000_000


class Progress:
    """One game's standing. Where it cannot be kept, the player is told once, and the puzzles go on."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.standing = read_standing()
        self.is_kept = True
        self.update()

    def update(self, puzzle: Puzzle | None = None, solved: bool | None = None) -> None:
        """Reads the file afresh, since another terminal may have added to it, and adds any result."""
        try:
            if self.is_kept:
                self.standing = _read(self.path)
        except OSError as error:
            self.give_up(error)
        if puzzle is None:
            return
        self.standing = standing_after(self.standing, puzzle, solved)
        try:
            if self.is_kept:
                write_whole(self.path, json.dumps(self.standing) + "\n")
        except OSError as error:
            self.give_up(error)

    @property
    def path(self) -> Path:
        return data_folder() / f"puzzles-{self.name}.json"

    def give_up(self, error: OSError) -> None:
        self.is_kept = False
        print_error(f"{error.filename}: {error.strerror or error}. Your progress will not be kept.")


def _read(path: Path) -> Standing:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return read_standing()
    try:
        if len(data) > LARGEST_FILE:
            raise SetupError("The puzzle progress cannot be read: it is over 1 MB.")
        return read_standing(json.loads(data))
    except OddtrickError as error:
        why = str(error)
    except (ValueError, RecursionError):
        why = "The puzzle progress cannot be read: it is not JSON."
    raise OddtrickError(f"{path}: {why} Mend the file, or delete it to start again.")
