"""The standard streams, made safe for any terminal, locale or pipe."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from oddtrick.cli.terminal.shell import command_line

# One character for one, so that text which is already laid out keeps its columns.
PLAIN_SIGNS = str.maketrans("♠♥♦♣×−–—─━·•‘’“”→…", "SHDCx-----|*''\"\">.")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class OutputClosedError(Exception):
    """Nobody is reading any more, as after `| head`."""


def prepare_streams() -> None:
    codecs.register_error("oddtrick.plain", spell_plainly)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else "oddtrick.plain")
    # Python writes UTF-8 even in the C locale, where the terminal has said that it reads only ASCII.
    if os.environ.get("LC_ALL") in ("C", "POSIX") and "PYTHONIOENCODING" not in os.environ:
        use_ascii()


def use_ascii() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="oddtrick.plain")


def spell_plainly(error: UnicodeError) -> tuple[bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    signs = error.object[error.start : error.end].translate(PLAIN_SIGNS)
    return signs.encode("ascii", "replace"), error.end


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey: it may come from a file or a stray arrow key."""
    return CONTROL_CHARACTERS.sub("?", text)


@contextmanager
def writing_output() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows calls a write to a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise OutputClosedError from None
        raise


def write_line(line: str) -> None:
    with writing_output():
        print(line, flush=True)


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def program() -> str:
    """What the user types to run Oddtrick, for messages that quote a command."""
    if launcher := os.environ.get("ODDTRICK_COMMAND"):
        return command_line(launcher)
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return "uv run oddtrick"
    script = sys.argv[0]
    if script.endswith("__main__.py"):
        return f"{command_line(sys.executable)} -m oddtrick"
    folder, _, name = script.rpartition(os.sep)
    is_off_the_path = name.removesuffix(".exe") == "oddtrick" and folder not in os.get_exec_path()
    return command_line(script) if is_off_the_path else "oddtrick"
