"""Finds the fixtures of each release, and compares what a release recorded with what is found today."""

import json
import lzma
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    """The folder of one release's fixtures. A file that is large is kept as `NAME.xz`."""

    name: str

    def __str__(self):
        return self.name

    @property
    def folder(self):
        return HERE / self.name

    def read(self, name):
        packed = self.folder / f"{name}.xz"
        return _unpacked(packed) if packed.exists() else (self.folder / name).read_bytes()

    def json(self, name):
        """Returns a value that tests share, and so must not change."""
        return _parsed(self.read(name))

    def copy(self, name, folder):
        """Returns the path of a copy in that folder, which a test may change."""
        path = folder / Path(name).name
        path.write_bytes(self.read(name))
        return path

    def write(self, name, content, packed=False):
        for private in (HERE.parents[1], Path.cwd(), Path.home()):
            assert f"{private}/".encode() not in content, f"{name} holds the path {private}"
        path = self.folder / (f"{name}.xz" if packed else name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(lzma.compress(content) if packed else content)

    def write_json(self, name, value, packed=False):
        self.write(name, f"{json.dumps(value, indent=1, ensure_ascii=False)}\n".encode(), packed)


_parsed = cache(json.loads)


@cache
def _unpacked(path):
    return lzma.decompress(path.read_bytes())


RELEASES = [Release(path.parent.name) for path in sorted(HERE.glob("*/games.db.xz"))]


def each(file, section):
    """Lists, for `parametrize`, every release with each name in a section of one of its JSON files."""
    return [(release, name) for release in RELEASES for name in release.json(file)[section]]


def losses(recorded, today, path=""):
    """Yields a line for each thing in `recorded` that is missing or changed. An object may gain keys."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        for key, value in recorded.items():
            if key in today:
                yield from losses(value, today[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        for number, (old, new) in enumerate(zip(recorded, today, strict=True)):
            yield from losses(old, new, f"{path}/{number}")
    elif recorded != today or isinstance(recorded, bool) != isinstance(today, bool):
        yield f"{path} was {recorded!r}, and is {today!r}"


def assert_kept(recorded, today):
    lost = list(losses(recorded, today))
    assert not lost, "\n".join(lost[:20])
