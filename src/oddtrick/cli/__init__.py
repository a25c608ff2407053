"""The command line. Each module of `commands` is one command, and imports what it needs only when run."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from oddtrick.cli.commands import play, replay, rules
from oddtrick.cli.streams import OutputClosedError, complain, prepare_streams, program
from oddtrick.rules import VARIANTS, OddtrickError

# Typer's Rich help takes longer to import than everything else here together.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (play.play, replay.replay, rules.rules):
    app.command()(command)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"oddtrick {version('oddtrick')}")
        raise typer.Exit


@app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
def oddtrick(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Whist, Two-player Whist, Widow Whist and Bid Whist. With no command, asks which to play."""
    if context.invoked_subcommand is None:
        play.play()


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status: 1 for bad input, 2 for bad usage."""
    if arguments and implies_play(arguments[0]):
        arguments = ["play", *arguments]
    try:
        status = app(list(arguments), prog_name="oddtrick", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        complain(error.format_message())
        complain(f"For help, run: {program()} {' '.join([*command_named(arguments), '--help'])}")
        return error.exit_code
    except OddtrickError as error:
        complain(str(error))
        return 1
    except (OutputClosedError, BrokenPipeError):
        # Python flushes standard output once more on its way out, and would report the same fault.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
        return 1
    return status or 0


def implies_play(word: str) -> bool:
    """`oddtrick bid` and `oddtrick --bots easy` can mean only one thing."""
    return word.lower() in VARIANTS or (word.startswith("--") and word not in ("--help", "--version"))


def command_named(arguments: Sequence[str]) -> list[str]:
    names = {command.callback.__name__ for command in app.registered_commands if command.callback}
    return [word for word in arguments[:1] if word in names]


def main() -> NoReturn:
    prepare_streams()
    sys.exit(run(sys.argv[1:]))
