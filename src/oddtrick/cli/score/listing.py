"""Remembers which pads this user has opened at a terminal, and lists them.

A server may keep its visitors' pads in the same database, and a pad's id is all that it takes to watch one.
So the user's own are noted in their data folder, and the others are listed only on request.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.score.sheet import result_line, tally_line, totals_line
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.rules import variant_named
from oddtrick.rules.wording import counted, listed
from oddtrick.services.pads.state import PadState
from oddtrick.storage.pad_store import ListedPad
from oddtrick.tables.errors import DamagedError, NotFoundError

_FILE = "pads.txt"
_CSV_FILES = "pad-files.jsonl"


def own_pads() -> set[str]:
    path = data_folder() / _FILE
    return set(path.read_text("ascii", "replace").split()) if path.exists() else set()


def remember_pad(pad_id: str) -> None:
    if pad_id not in own_pads():
        # Appending lets two terminals write at once.
        with (data_folder() / _FILE).open("a", encoding="ascii") as file:
            file.write(f"{pad_id}\n")


def csv_files() -> dict[str, Path]:
    """Returns the file that `--csv` last named for each pad."""
    path, files = data_folder() / _CSV_FILES, {}
    # The note only saves typing, so a pad must open even if it cannot be read.
    with suppress(OSError):
        for line in path.read_text("ascii", "replace").splitlines():
            with suppress(ValueError, TypeError):
                pad_id, name = json.loads(line)
                files[pad_id] = Path(name)
    return files


def remember_csv_file(pad_id: str, path: Path) -> None:
    if csv_files().get(pad_id) != path.absolute():
        with (data_folder() / _CSV_FILES).open("a", encoding="ascii") as file:
            file.write(json.dumps([pad_id, str(path.absolute())]) + "\n")


def resume_command(pad_id: str, csv_to: Path | None) -> str:
    """Returns the command that opens a pad. It names the file in full, so that it works from any folder."""
    option = ("--csv", str(csv_to.absolute())) if csv_to else ()
    return oddtrick_command("score", *option, "--resume", pad_id)


def show_pads(screen: Screen, pads: Sequence[ListedPad], state_of: Callable[[str], PadState]) -> None:
    files = csv_files()
    for pad_id, changed_at in pads:
        when = f"{changed_at.astimezone():%a %d %b %Y, %H:%M}"
        try:
            pad = state_of(pad_id)
        except (DamagedError, NotFoundError) as error:
            screen.heading(f"Pad {pad_id}")
            screen.row("When", when)
            screen.warn(str(error))
            continue
        screen.heading(variant_named(pad["game"]).title)
        screen.row("When", when)
        screen.row("Players", listed(pad["names"], "and"))
        screen.row("Score", totals_line(pad["sides"], pad["scores"]))
        hands = counted(len(pad["hands"]), "hand")
        progress = result_line(pad["sides"], pad["winners"]) if pad["is_over"] else "unfinished"
        screen.row(f"Game {len(pad['earlier_games']) + 1}", f"{hands}, {progress}")
        if pad["earlier_games"]:
            screen.row("Games won", tally_line(pad))
        screen.say_unwrapped(f"Resume    {resume_command(pad_id, files.get(pad_id))}")
