"""The QR code, read back from the bytes that a terminal or a pipe is sent."""

import io
import sys
from unittest.mock import Mock

import pytest
import segno
from rich.color import Color
from rich.console import Console
from rich.text import Text

from oddtrick.cli.hosting.invitation import announce

URL = "http://192.168.1.20:7913"
MODULES = [list(row) for row in segno.make_qr(URL).matrix_iter(border=2)]
IS_DARK = {Color.parse("black").number: True, Color.parse("bright_white").number: False}
every_encoding = pytest.mark.parametrize("encoding", ["utf-8", "ascii", "latin-1", "cp437"])


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def drawn(monkeypatch):
    def draw(device, encoding):
        stream = io.TextIOWrapper(device, encoding, "oddtrick.ascii")
        with monkeypatch.context() as patch:
            patch.setenv("TERM", "xterm")
            patch.setattr(sys, "stdout", stream)
            announce("Oddtrick is running", URL)
        link, code = device.getvalue().decode(encoding).split("\n\n", 1)
        assert link == f"Oddtrick is running\nFriends can join at {URL}"
        return code.rstrip("\n").split("\n")

    return draw


def modules(cells, encoding):
    """Each cell is its sign, whether its ink is dark, and whether its background is."""
    if encoding != "utf-8":
        return [[paper if sign == " " else ink for sign, ink, paper in row[::2]] for row in cells]
    return [
        [ink if sign in inked else paper for sign, ink, paper in row]
        for row in cells
        for inked in ("█▀", "█▄")
    ][:-1]


@every_encoding
def test_a_terminal_gets_the_code_in_colours_of_its_own(drawn, encoding):
    cells = [
        [
            (sign, IS_DARK[style.color.number], IS_DARK[style.bgcolor.number])
            for text, style, _ in Text.from_ansi(line).render(Console())
            for sign in text
        ]
        for line in drawn(Terminal(), encoding)
    ]
    assert modules(cells, encoding) == MODULES
    assert not any(is_dark for row in cells for sign, _, is_dark in row if sign == "#")


@every_encoding
@pytest.mark.parametrize(("device", "no_color"), [(io.BytesIO, ""), (Terminal, "1")])
def test_with_no_styling_the_code_is_light_on_dark(drawn, monkeypatch, encoding, device, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    lines = drawn(device(), encoding)
    assert set("".join(lines)) <= set(" #█▀▄")
    assert modules([[(sign, False, True) for sign in line] for line in lines], encoding) == MODULES


def test_the_announcement_is_one_write(monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := Mock(wraps=io.StringIO(), encoding="utf-8"))
    announce("Oddtrick is running", URL, "Ctrl-C stops it.")
    assert stream.write.call_count == 1
