"""Compiles the solver's kernel to WebAssembly, as an extension module for Pyodide."""

import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from site_build.cache import cached, is_cached
from site_build.commands import ROOT, path_with, run, say
from site_build.packages import pinned, python_packages
from site_build.pyodide import numeric_settings, pyodide_version
from site_build.toolchain import EMSCRIPTEN, PYTHON, Compiler, find_compiler

KERNEL = Path("oddtrick/solver/kernel")
EXTENSION = f"compiled.cpython-{PYTHON.replace('.', '')}-wasm32-emscripten.so"
COMPILING = ["-O3", "-g0", "-DNDEBUG", "-msimd128", "-msse2", "-fPIC"]
# Linking at a higher level runs wasm-opt, and the one on conda-forge is too old for this Emscripten.
LINKING = ["-O1", "-g0", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_compiled"]
IN_PYCONFIG = r"HAVE_|SIZEOF_|ALIGNOF_|WITH_|DOUBLE_IS_|STDC_|PY_|Py_|_\w+_SOURCE"
"""Python's settings with such names come from its pyconfig.h, and the others from its Makefile."""


def kernel_step(may_download: bool) -> Callable[[], Path]:
    """Returns the job that gives the extension. If it will need tools, they are found or fetched now."""
    files = (ROOT / "src" / KERNEL).rglob("*")
    sources = sorted(path for path in files if path.suffix in (".py", ".pyx", ".pxd", ".h"))
    versions = [EMSCRIPTEN, pyodide_version(), pinned("cython")]
    inputs: list[Path | str] = [*sources, *versions, *COMPILING, *LINKING, IN_PYCONFIG]
    compiler = None if is_cached("kernel", inputs) else find_compiler(may_download)

    def make(folder: Path) -> None:
        _compile(compiler or find_compiler(may_download), folder)

    return lambda: cached("kernel", inputs, make) / EXTENSION


def _compile(compiler: Compiler, folder: Path) -> None:
    packages = python_packages()
    say("Compiling the solver to WebAssembly. This happens again only when its source changes.")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        # Paths are relative throughout, so that none of this machine's gets into the result.
        cython: list[str | Path] = ["-m", "cython", "-I.", KERNEL / "compiled.pyx", "-o", work / "compiled.c"]
        settings = {"PYTHONPATH": str(packages)}
        run("translate the solver to C", sys.executable, *cython, folder=ROOT / "src", settings=settings)
        shutil.copytree(compiler.headers, work / "include", copy_function=shutil.copyfile)
        (work / "include" / "pyconfig.h").write_text(_pyconfig())
        settings = path_with(compiler.emcc.parent)
        compiling = [*COMPILING, "-Iinclude", "-c", "compiled.c"]
        run("compile the solver", compiler.emcc, *compiling, folder=work, settings=settings)
        linking = [*LINKING, "compiled.o", "-o", EXTENSION]
        run("link the solver", compiler.emcc, *linking, folder=work, settings=settings)
        shutil.copyfile(work / EXTENSION, folder / EXTENSION)


def _pyconfig() -> str:
    """Pyodide's pyconfig.h, which npm's package lacks. It is the one header that differs by machine."""
    settings = numeric_settings().items()
    return "".join(
        f"#define {name} {value}\n" for name, value in settings if value and re.match(IN_PYCONFIG, name)
    )
