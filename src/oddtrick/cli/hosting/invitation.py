"""The link for friends, with a QR code that a phone can read off the terminal."""

import os
import sys

import segno
from rich.console import detect_legacy_windows

from oddtrick.cli.terminal.streams import printable

_HALF_BLOCKS = "█▀▄ "
"""By whether the upper module is dark, then the lower. Ink is light, as on a dark terminal."""
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def invitation(url: str) -> list[str]:
    return [f"Friends can join at {printable(url)}", "", *qr_code(url), ""]


def qr_code(text: str) -> list[str]:
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    if _can_write(_HALF_BLOCKS):
        rows.append([1] * len(rows))
        lines = [
            "".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in zip(top, bottom, strict=True))
            for top, bottom in zip(rows[::2], rows[1::2], strict=True)
        ]
    else:
        lines = ["".join("  " if dark else "##" for dark in row) for row in rows]
    # On a light terminal the code would come out as its negative, which some cameras cannot read.
    # The older Windows console would print the colour codes, and is dark already.
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and not detect_legacy_windows():
        return [_WHITE_ON_BLACK.format(line) for line in lines]
    return lines


def _can_write(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True
