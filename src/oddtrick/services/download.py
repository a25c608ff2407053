"""An answer that a player saves as a file."""

from typing import NamedTuple


class Download(NamedTuple):
    filename: str
    media_type: str
    content: bytes
