"""Prints the table's links, with a QR code that a friend's phone can read off the terminal."""

from io import StringIO

import segno
from rich.text import Text

from oddtrick.cli.terminal.console import OutputConsole
from oddtrick.cli.terminal.streams import printable


def announce(headline: str, friends_url: str | None, *remarks: str) -> None:
    console, lines = OutputConsole(), [Text(headline)]
    if friends_url:
        code = qr_code(friends_url, compact=not console.options.ascii_only)
        lines += [Text(f"Friends can join at {printable(friends_url)}\n"), code]
    # It is one write, so that a reader who leaves after the first line does not stop the server.
    console.print(*lines, *map(Text, remarks), sep="\n", soft_wrap=True)


def qr_code(text: str, compact: bool) -> Text:
    """Draws the light modules as blocks. A compact code needs half blocks, which have no ASCII stand-in."""
    code, drawing = segno.make_qr(text), StringIO()
    if compact:
        code.terminal(drawing, border=2, compact=True)
    else:
        code.save(drawing, kind="txt", border=2, dark="  ", light="██")
    # In a light terminal's own colours the code would be its negative, which some cameras cannot read.
    picture = Text(drawing.getvalue(), "bright_white on black")
    # A white background fills the cell even where the block has become a #.
    picture.highlight_words(["█"], "on bright_white")
    return picture
