"""What goes into the static site: the modules that can be reached, and the notices, within a budget."""

import ast
import gzip
import io
import marshal
import re
import shutil
import subprocess
import tarfile
import traceback
from pathlib import Path

import pytest
from site_archive import read_tar
from site_build.archives import contents
from site_build.destination import LISTING
from site_build.in_pyodide.bytecode import compile_tree, without_lines
from site_build.in_pyodide.imports import compile_reachable

ROOT = Path(__file__).parents[2]
MAIN = b"""
from importlib import import_module
from typing import TYPE_CHECKING
from . import sibling
if TYPE_CHECKING:
    import app.for_types
else:
    import app.for_running
def on_error(text):
    try:
        from .deep.late import report
    except ImportError:
        import_module("app.by_name")
    import app.never_run
    return text.encode("UTF-16-LE")
if __name__ == "__main__":
    import app.command_line
"""


def test_every_import_is_followed_however_late_unless_it_cannot_run():
    reached = ["__init__", "main", "sibling", "for_running", "deep/__init__", "deep/late", "by_name"]
    others = ["for_types", "command_line", "never_run", "unused"]
    sources = {f"app/{name}.py": b"" for name in reached + others}
    sources |= {"app/main.py": MAIN, "app/deep/late.py": b"import traceback"}
    compiled, outside = compile_reachable(
        sources, ["app.main"], lambda _, name: name != "app.never_run", keeps_asserts=True
    )
    assert set(compiled) == {f"app/{name}.pyc" for name in reached}
    assert {"traceback", "importlib", "encodings.utf_16_le"} <= outside


def test_our_bytecode_loses_its_docstrings_and_keeps_its_assertions_and_lines():
    source = '"Prose."\nfrom __future__ import annotations\nclass Empty: "Prose."\nassert False'
    code = compile_tree(ast.parse(source), "module.py", keeps_asserts=True)
    assert b"Prose" not in marshal.dumps(code)
    with pytest.raises(AssertionError) as raised:
        exec(code, {"__name__": "module"})
    assert raised.tb.tb_next.tb_lineno == 4


@pytest.mark.parametrize("statements", range(9))
def test_a_traceback_through_the_library_gives_the_first_line_of_each_function(statements):
    body = "        print\n" * statements
    source = f"\nclass Reader:\n    def read(self):\n{body}        return 1 / 0\nReader().read()"
    code = without_lines(compile_tree(ast.parse(source), "library.py", keeps_asserts=False))
    with pytest.raises(ZeroDivisionError) as raised:
        exec(marshal.loads(marshal.dumps(code)), {})
    frames = traceback.extract_tb(raised.tb.tb_next)
    assert [(frame.name, frame.lineno) for frame in frames] == [("<module>", 1), ("read", 3)]
    for frame, _ in traceback.walk_tb(raised.tb.tb_next):
        assert len(list(frame.f_code.co_positions())) == len(frame.f_code.co_code) // 2


def test_the_site_is_within_its_budget_and_names_its_assets_by_content(built_site):
    files = contents(built_site)
    assert set(files.pop(LISTING).decode().splitlines()) == set(files) >= {".nojekyll", "index.html", "sw.js"}
    assets = [name for name in files if name.startswith("assets/")]
    assert [name for name in assets if not re.search(r"-[\w-]{8}\.\w+$", name)] == []
    assert sum(min(len(data), len(gzip.compress(data, 6))) for data in files.values()) < 4_700_000


def test_only_bytecode_that_the_workers_reach_is_shipped_and_it_names_no_path_of_the_builder(built_site):
    (archive,) = built_site.glob("assets/oddtrick-*.bin")
    packed = read_tar(archive)
    with tarfile.open(fileobj=io.BytesIO(packed)) as files:
        names = files.getnames()
    packages = {name.split("/")[1] for name in names if name.count("/") > 1}
    written = {path.parent.name for path in ROOT.glob("src/oddtrick/*/__init__.py")}
    assert packages == written - {"arena", "cli", "env", "server", "storage"}
    assert [name for name in names if name.endswith(".py")] == []
    scripts = [path.read_bytes() for path in built_site.rglob("*.js")]
    assert not any(bytes(ROOT / folder) in data for data in (packed, *scripts) for folder in ("src", "web"))


def test_the_notices_cover_what_is_shipped(built_site):
    notices = (built_site / "notices.txt").read_text("utf-8")
    sections = dict(re.findall(r"^== ([^\n]+) ==\n(.*?)(?=^== |\Z)", notices, re.MULTILINE | re.DOTALL))
    assert {"Oddtrick", "Emscripten", "musl", "comlink", "idb", "fzstd", "markdown-it-py", "mdurl"} < set(
        sections
    )
    assert "Mozilla Public License Version 2.0" in sections["Pyodide and hiwire"]
    assert "github.com/pyodide/pyodide/tree/" in sections["Pyodide and hiwire"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in sections["Python"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_pages_workflow_passes_actionlint():
    result = subprocess.run(
        ["actionlint", ROOT / ".github/workflows/pages.yml"], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (0, "")
