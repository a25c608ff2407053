"""Sets up the standard streams and writes to them, so that no locale or closed pipe causes a crash."""

import codecs
import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import Any

# Each sign becomes one character, so that text which is already laid out keeps its columns.
ASCII_SIGNS = str.maketrans("♠♥♦♣×−–—─━·•‘’“”→…█", "SHDCx-----|*''\"\">.#")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class OutputClosedError(Exception):
    """Nobody reads the output any more. It is no `BrokenPipeError`, at which Typer and Rich would exit."""


def replace_with_ascii(error: Any) -> tuple[str, int]:
    """Handles an encoding error by writing a plain sign for each one that the encoding lacks."""
    signs = error.object[error.start : error.end].translate(ASCII_SIGNS)
    return signs.encode("ascii", "replace").decode(), error.end


codecs.register_error("oddtrick.ascii", replace_with_ascii)


def configure_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:  # the shell has closed it
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else "oddtrick.ascii")
    # Python writes UTF-8 even in the C locale, where the terminal has said that it reads only ASCII.
    if os.environ.get("LC_ALL") in ("C", "POSIX") and "PYTHONIOENCODING" not in os.environ:
        use_ascii()


def use_ascii() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="oddtrick.ascii")


def printable(text: str) -> str:
    """Replaces the characters that a terminal would obey, which may come from a file or an arrow key."""
    return CONTROL_CHARACTERS.sub("?", text)


@contextmanager
def raising_if_closed() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows calls a write to a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise OutputClosedError from None
        raise


def write_line(line: str) -> None:
    with raising_if_closed():
        print(printable(line), flush=True)


def print_error(message: str) -> None:
    print(printable(message), file=sys.stderr)
