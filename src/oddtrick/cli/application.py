"""Builds the Typer application, runs a command line through it, and turns errors into exit statuses."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from oddtrick.cli.commands import arena, database, play, puzzle, replay, review, rules, score, serve, solve
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.cli.terminal.streams import (
    OutputClosedError,
    configure_streams,
    print_error,
    raising_if_closed,
)
from oddtrick.rules import VARIANTS, OddtrickError
from oddtrick.solver import is_compiled

# Typer's Rich help takes longer to import than everything else here together.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (
    play.play,
    puzzle.puzzle,
    replay.replay,
    review.review,
    rules.rules,
    score.score,
    serve.serve,
    arena.arena,
):
    app.command()(command)
app.command(context_settings=solve.SETTINGS)(solve.solve)
app.add_typer(database.app)

TOP_LEVEL_OPTIONS = ("--help", "--version", "--share", "--port", "--public-url")


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        solver = "compiled solver" if is_compiled() else "no compiled solver: small endings only"
        print(f"oddtrick {version('oddtrick')} ({solver})")
        raise typer.Exit


@app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
def oddtrick(
    context: typer.Context,
    share: Annotated[bool, typer.Option("--share", help="Open the table to the home network.")] = False,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="Move the table to this port, and remember it.")
    ] = None,
    public_url: serve.PublicUrlOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Whist, Two-player Whist, Widow Whist and Bid Whist.

    With no command, opens the card table in your browser.
    """
    if context.invoked_subcommand is None:
        from oddtrick.cli.hosting.launch import open_table

        open_table(share, port, public_url)
    elif share or port is not None or public_url is not None:
        raise typer.BadParameter(f"{context.invoked_subcommand} takes its options after its name.")


def run(arguments: Sequence[str]) -> int:
    """Runs a command line and returns its exit status: 1 for bad input, 2 for bad usage."""
    if arguments and (implied := implied_command(arguments[0])):
        arguments = [implied, *arguments]
    try:
        status = app(list(arguments), prog_name="oddtrick", standalone_mode=False)
        with raising_if_closed():
            sys.stdout.flush()
    except typer.TyperException as error:
        print_error(error.format_message())
        print_error(f"For help, run: {oddtrick_command(*command_path(arguments), '--help')}")
        return error.exit_code
    except OddtrickError as error:
        print_error(str(error))
        return 1
    except (OutputClosedError, BrokenPipeError):
        # Python flushes standard output once more on its way out, and would report the same fault.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print_error(f"{where}{error.strerror or error}.")
        return 1
    return status or 0


def implied_command(word: str) -> str | None:
    """Returns the command left out of `oddtrick bid`, `oddtrick --bots easy` or `oddtrick --host ::`."""
    option = word.partition("=")[0]
    if option.startswith("--") and option not in TOP_LEVEL_OPTIONS:
        serve_options = typer.main.get_group(app).commands["serve"].params
        return "serve" if any(option in each.opts for each in serve_options) else "play"
    return "play" if word.lower() in VARIANTS else None


def command_path(arguments: Sequence[str]) -> list[str]:
    group, named = app, []
    if arguments and arguments[0] == database.app.info.name:
        group, named, arguments = database.app, [arguments[0]], arguments[1:]
    names = {command.callback.__name__ for command in group.registered_commands if command.callback}
    return named + [word for word in arguments[:1] if word in names]


def main() -> NoReturn:
    configure_streams()
    sys.exit(run(sys.argv[1:]))
