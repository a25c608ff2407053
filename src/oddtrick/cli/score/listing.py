"""Remembers which pads this user has opened at a terminal, and lists them.

A server may keep its visitors' pads in the same database, and a pad's id is all that it takes to watch one.
So the user's own are noted in their data folder, and the others are listed only on request.
"""

from collections.abc import Callable, Sequence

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


def own_pads() -> set[str]:
    path = data_folder() / _FILE
    return set(path.read_text("ascii", "replace").split()) if path.exists() else set()


def remember_pad(pad_id: str) -> None:
    if pad_id not in own_pads():
        # Appending lets two terminals write at once.
        with (data_folder() / _FILE).open("a", encoding="ascii") as file:
            file.write(f"{pad_id}\n")


def resume_command(pad_id: str) -> str:
    return oddtrick_command("score", "--resume", pad_id)


def show_pads(screen: Screen, pads: Sequence[ListedPad], state_of: Callable[[str], PadState]) -> None:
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
        screen.say_unwrapped(f"Resume    {resume_command(pad_id)}")
