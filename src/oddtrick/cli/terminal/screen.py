"""Prints wrapped lines and reads answers. A plain string is shown as it is, never read as markup."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from oddtrick.cli.terminal.console import OutputConsole
from oddtrick.cli.terminal.streams import printable

WIDTH = 80
LABEL_WIDTH = 10
QUIT_WORDS = ("quit", "exit")


class QuitError(Exception):
    """The player asked to leave."""


class Screen:
    def __init__(self) -> None:
        self.console = OutputConsole()
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        if self.is_interactive:
            # Importing readline is what gives input() its arrow keys. Not every Python has it.
            with suppress(ImportError):
                import readline  # noqa: F401

    @property
    def width(self) -> int:
        return max(2 * LABEL_WIDTH, min(WIDTH, self.console.width))

    def say(self, content: RenderableType = "", style: str = "") -> None:
        """Prints the content, wrapped to the screen, with no trailing spaces and no runs of blank lines."""
        if isinstance(content, str):
            content = Text(printable(content), style)
        options = self.console.options.update(width=self.width)
        after_blank = False
        for line in self.console.render_lines(content, options, pad=False):
            while line and not line[-1].text.strip():
                line.pop()
            if line:
                line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
            if line or not after_blank:
                self.console.print(Segments([*line, Segment.line()]), end="", crop=False)
            after_blank = not line

    def warn(self, message: str) -> None:
        self.say(message, "yellow")

    def row(self, label: str, content: str | Text) -> None:
        """Prints a labelled line. What does not fit hangs under the content, clear of the label."""
        text = Text(printable(content)) if isinstance(content, str) else content
        for line in text.wrap(self.console, self.width - LABEL_WIDTH):
            self.say(Text.assemble((label.ljust(LABEL_WIDTH), "dim"), line))
            label = ""

    def side_by_side(self, items: Iterable[Text], gap: int = 3, indent: int = 0) -> Text:
        """Joins items for a `row`, and breaks lines only between them."""
        lines: list[Text] = []
        for item in items:
            if lines and len(lines[-1]) + gap + len(item) <= self.width - LABEL_WIDTH:
                lines[-1] += Text(" " * gap) + item
            else:
                lines.append(Text(" " * indent if lines else "") + item)
        return Text("\n").join(lines)

    def heading(self, title: str, style: str = "bold") -> None:
        self.say()
        rule = "─" * (self.width - len(title) - 4)
        self.say(Text.assemble(("── ", "dim"), (printable(title), style), " ", (rule, "dim")))

    def say_unwrapped(self, line: str) -> None:
        """Prints a line unwrapped, so that it can be copied."""
        self.console.print(Text(printable(line)), soft_wrap=True)

    def ask(self, prompt: str) -> str:
        """Reads a line of input. Raises EOFError when there is no more."""
        prompt = printable(prompt)
        if self.is_interactive:
            return input(prompt).strip()
        self.console.print(Text(prompt), end="", soft_wrap=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        line = line.removeprefix("\ufeff").strip()
        if not sys.stdin.isatty():
            # Nothing else echoes a pipe, and the transcript should show what was answered.
            self.say(line[: self.width - len(prompt)])
        return line

    def pause(self, seconds: float) -> None:
        """Gives a person time to read. Through a pipe nobody is waiting."""
        if self.is_interactive:
            time.sleep(seconds)
