"""The file that `--csv` keeps up to date. It never replaces what the pad did not write."""

from collections.abc import Callable
from pathlib import Path

from oddtrick.rules import OddtrickError
from oddtrick.rules.files import write_whole

LARGEST_SHEET = 4 * 1024 * 1024
"""No pad's sheet has more bytes, so a larger file need not be read to its end."""


class ForeignFileError(OddtrickError):
    """The file holds something that this pad did not put there."""


class CsvFile:
    def __init__(self, path: Path, is_own: Callable[[bytes], bool]) -> None:
        """Refuses a file that has anything in it, unless `is_own` knows that as the pad's sheet."""
        self.path = path
        if not path.parent.is_dir():
            raise OddtrickError(f"{path} cannot be written, as there is no folder {path.parent}.")
        self._known = self._content()
        if self._known and not is_own(self._known):
            raise ForeignFileError(
                f"{path} holds something other than this pad's sheet, so it is left as it is. "
                "Give --csv another name."
            )

    def write(self, sheet: bytes) -> None:
        if self._is_stream():
            self.path.write_bytes(sheet)
            return
        if self._content() not in (b"", self._known, sheet):
            raise ForeignFileError(f"Something else has changed {self.path}, so it is left as it is.")
        write_whole(self.path, sheet.decode())
        self._known = sheet

    def _is_stream(self) -> bool:
        """A terminal or a pipe holds nothing to lose, and cannot be replaced."""
        return self.path.is_char_device() or self.path.is_fifo()

    def _content(self) -> bytes:
        if self._is_stream() or not self.path.exists():
            return b""
        with self.path.open("rb") as file:
            return file.read(LARGEST_SHEET)
