"""Compiles the modules of /sources that the site's workers can reach, and lists what else they import."""

import json
import sys
from pathlib import Path

from site_build.archives import contents, write_all
from site_build.in_pyodide.bytecode import as_pyc
from site_build.in_pyodide.imports import compile_reachable, module_name
from site_build.in_pyodide.pack_library import library_sources

WORKERS_IMPORT = ["oddtrick.browser.app", "oddtrick.browser.executors"]


def main() -> None:
    sources = contents(Path("/sources"))
    # A failed assertion is one of the signs by which the services know a damaged game.
    compiled, imported = compile_reachable(sources, WORKERS_IMPORT, lambda *_: True, keeps_asserts=True)
    data = {path: text for path, text in sources.items() if not path.endswith(".py")}
    write_all(Path("/output/files"), {path: as_pyc(code) for path, code in compiled.items()} | data)
    library = {module_name(path) for path in library_sources() if path.endswith(".py")}
    if absent := {name.partition(".")[0] for name in imported} - library - set(sys.builtin_module_names):
        raise ImportError(f"The site's Python imports {', '.join(sorted(absent))}, which a page lacks.")
    Path("/output/imports.json").write_text(json.dumps(sorted(imported & library)))
