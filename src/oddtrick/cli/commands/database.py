"""`oddtrick database` backs up, restores and deletes stored games."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from oddtrick.cli.terminal.streams import write_line
from oddtrick.rules import OddtrickError

app = typer.Typer(name="database", help="Back up, restore or delete stored games.", rich_markup_mode=None)

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Such as sqlite:///games.db or postgresql://host/games. By default $ODDTRICK_DATABASE, "
        "or else the file in your data folder.",
    ),
]


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A name that is not taken yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the database to a file, even while servers run."""
    from oddtrick.storage.admin.backup import back_up

    write_line(f"Backed up {back_up(database_url(database), file)} to {file}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that backup wrote.")],
    database: DatabaseOption = None,
) -> None:
    """Fill an empty database from a backup."""
    from oddtrick.storage.admin.restore import restore as restore_into
    from oddtrick.storage.engine import read_url
    from oddtrick.storage.urls import name_of

    target = database_url(database)
    counts = restore_into(file, target)
    write_line(f"Restored {counts} into {name_of(read_url(target))}.")


@app.command()
def delete(
    links: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LINK",
            help="The link or id of a table, score pad, review or event. "
            "Put -- before an id that begins with -.",
        ),
    ] = None,
    older_than: Annotated[
        int | None, typer.Option(metavar="DAYS", help="Delete all that has not changed for this long.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Delete old games, or the ones that you name, for good."""
    if bool(links) == (older_than is not None):
        raise typer.BadParameter("give either links or --older-than DAYS.")
    from oddtrick.storage.admin.deletion import Deleter

    deleter = Deleter(database_url(database))
    selection = deleter.named(links or []) if older_than is None else deleter.older_than(older_than)
    if not any(selection.counts):
        write_line(f"Nothing in {deleter.name} is that old.")
        return
    write_line(f"This deletes {selection.counts} from {deleter.name}, for good.")
    if not yes and not confirm():
        raise OddtrickError("Nothing was deleted. To go ahead, answer yes or add --yes.")
    write_line(f"Deleted {deleter.delete(selection)}.")


def database_url(database: str | None) -> str:
    from oddtrick.cli.data_folder import default_database

    # An empty option is likely an unset shell variable, and must not come to mean some other database.
    return default_database() if database is None else database


def confirm() -> bool:
    print("Go ahead? [y/N] ", end="", flush=True)
    answer = sys.stdin.readline()
    if not (answer and sys.stdin.isatty()):
        print(flush=True)
    return answer.strip().lower() in ("y", "yes")
