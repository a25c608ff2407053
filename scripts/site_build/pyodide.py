"""The Pyodide of npm, as the build reads it and runs it."""

import ast
import json
import zipfile
from pathlib import Path

from site_build.commands import WEB, run

PYODIDE = WEB / "node_modules" / "pyodide"
STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"
SCRIPTS = Path(__file__).with_name("in_pyodide")


def pyodide_version() -> str:
    return str(json.loads((WEB / "package.json").read_bytes())["dependencies"]["pyodide"])


def numeric_settings() -> dict[str, int]:
    """The numbers among what `sysconfig.get_config_vars()` gives inside Pyodide."""
    with zipfile.ZipFile(STOCK_LIBRARY) as library:
        source = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py")
    table = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Dict))
    return {
        str(key.value): value.value
        for key, value in zip(table.keys, table.values, strict=True)
        if isinstance(key, ast.Constant) and isinstance(value, ast.Constant) and isinstance(value.value, int)
    }


def run_in_pyodide(purpose: str, node: Path, module: str, library: Path, folders: dict[str, Path]) -> None:
    """Runs a module of in_pyodide/ on a standard library, with each of `folders` mounted at its key."""
    mounts = {"/build/site_build": SCRIPTS.parent, **folders}
    job = {
        "pyodide": PYODIDE,
        "library": library,
        "mounts": mounts,
        "module": f"site_build.in_pyodide.{module}",
    }
    run(purpose, node, SCRIPTS / "run.mjs", json.dumps(job, default=str))
