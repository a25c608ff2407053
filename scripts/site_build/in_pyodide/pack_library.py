"""Compiles what the site can reach of the standard library and of the packages in /packages."""

import json
import zipfile
from importlib.machinery import FrozenImporter
from pathlib import Path

from site_build.archives import contents, zipped
from site_build.in_pyodide import LIBRARY_ZIP
from site_build.in_pyodide.bytecode import as_pyc, without_lines
from site_build.in_pyodide.imports import compile_reachable, module_name

PYODIDE_IMPORTS = [
    *("pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop"),
    *("_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
]
"""Pyodide's JavaScript and C import these by name."""

INTERPRETER_IMPORTS = [
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_8", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "encodings.unicode_escape"),
    *("_compat_pickle", "_pylong", "copyreg", "linecache", "numbers", "site", "traceback", "typing"),
    *("warnings", "zipimport"),
]
"""CPython's C imports these by name, to start, to report an error or to handle a value."""

NEVER_RUN = {
    # A page has no command line, prompt, help or debugger.
    "_sitebuiltins": ["pydoc"],
    "site": ["_pyrepl", "locale", "rlcompleter"],
    "base64": ["getopt"],
    "difflib": ["doctest"],
    "pickle": ["doctest"],
    **{name: ["argparse"] for name in ("ast", "calendar", "dis", "inspect", "random", "tokenize")},
    "warnings": ["tracemalloc"],  # it does without, and nothing traces memory
    # It is not Windows, and has no threads or processes.
    "asyncio": ["asyncio.windows_events"],
    "encodings": ["encodings.mbcs"],
    "concurrent.futures": ["concurrent.futures.process", "concurrent.futures.thread"],
    "subprocess": ["locale"],
    # A page has no sockets, so it spells no host's name for one.
    "asyncio.base_events": ["encodings.idna"],
    # These stand in for modules in C, which Pyodide has.
    "abc": ["_py_abc"],
    "datetime": ["_pydatetime"],
    "threading": ["_threading_local"],
    # The site installs no packages, so it never calls `importlib.invalidate_caches` or opens a tar.
    "importlib._bootstrap_external": ["importlib.metadata"],
    "pyodide._package_loader": ["tarfile"],
    "shutil": ["tarfile"],
    "zipfile": ["argparse", "py_compile"],
    # The tables in these only name codecs.
    "locale": ["encodings"],
    "encodings.aliases": ["encodings"],
}
"""Each module on the left has a branch that imports those on the right, which the site cannot take.

Every other import is followed, so a mistake of omission here costs bytes and breaks nothing.
"""


def is_needed(importer: str, imported: str) -> bool:
    return not any(f"{imported}.".startswith(f"{name}.") for name in NEVER_RUN.get(importer, []))


def library_sources() -> dict[str, bytes]:
    with zipfile.ZipFile(LIBRARY_ZIP) as stock:
        return {path: stock.read(path) for path in stock.namelist()} | contents(Path("/packages"))


def main() -> None:
    sources = library_sources()
    ours = json.loads(Path("/oddtrick/imports.json").read_bytes())
    roots = [*ours, *PYODIDE_IMPORTS, *INTERPRETER_IMPORTS]
    compiled, _ = compile_reachable(sources, roots, is_needed, keeps_asserts=False)
    # Line numbers are a seventh of the library's download, and the site has no source to look them up in.
    library = {
        path: as_pyc(without_lines(code))
        for path, code in compiled.items()
        if not _is_in_interpreter(module_name(path))
    }
    Path("/output/library.zip").write_bytes(zipped(library))


def _is_in_interpreter(name: str) -> bool:
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None
