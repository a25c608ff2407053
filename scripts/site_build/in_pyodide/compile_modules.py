"""Compiles each source under /sources to /output."""

import importlib.util
import marshal
from pathlib import Path

SOURCES = Path("/sources")
OUTPUT = Path("/output")
# These flags mark a .pyc as good whatever its source, and the eight bytes after them are then unread.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    for source in sorted(SOURCES.rglob("*.py")):
        name = source.relative_to(SOURCES)
        code = compile(source.read_bytes(), name.as_posix(), "exec", dont_inherit=True, optimize=2)
        target = OUTPUT / name.with_suffix(".pyc")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(HEADER + marshal.dumps(code))
