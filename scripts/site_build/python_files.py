"""Makes the files from which a page starts Python. web/build/pythonFiles.ts puts them in the site."""

import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from site_build.archives import as_zstandard, contents, gzipped, tarred, write_all
from site_build.cache import cached
from site_build.commands import ROOT, say
from site_build.kernel import EXTENSION, KERNEL
from site_build.packages import PINS, python_packages
from site_build.pyodide import PYODIDE, SCRIPTS, STOCK_LIBRARY, pyodide_version, run_in_pyodide
from site_build.toolchain import PYTHON

SOURCE = ROOT / "src"
SITE_PACKAGES = f"/lib/python{PYTHON}/site-packages"
SHIPPED_PACKAGES = ("markdown_it", "mdurl")
SERVER_ONLY = ("cli", "env", "server", "storage")
"""The site has no use for these. They are not even read, so that a change in them needs no new packing."""

RECIPE = [
    *(SCRIPTS.with_name(name) for name in ("archives.py", "pyodide.py", "python_files.py")),
    *sorted(path for path in SCRIPTS.iterdir() if path.suffix in (".py", ".mjs")),
]


def gather(node: Path, compile_kernel: Callable[[], Path]) -> dict[str, Path]:
    """The files, by the names that pythonFiles.ts knows."""
    packages = python_packages()
    sys.path.append(str(packages))
    # The kernel is the longest step, and the others do not need it until the end.
    with ThreadPoolExecutor(1) as beside:
        kernel = beside.submit(compile_kernel)
        own = _own_bytecode(node, packages)
        library = _library(node, packages, own)
        interpreter = _interpreter()
    packed = _packed_and_tried(node, own, kernel.result(), library)
    return {
        "interpreter": interpreter / "interpreter.bin",
        "library": library / "library.bin",
        "oddtrick": packed / "oddtrick.bin",
        "prebuilt": packed / "prebuilt.json",
        "packages": packages,
    }


def _own_bytecode(node: Path, packages: Path) -> Path:
    sources = sorted(
        path
        for path in (SOURCE / "oddtrick").rglob("*")
        if path.suffix in (".py", ".md", ".json", ".bin")
        and path.relative_to(SOURCE).parts[1] not in SERVER_ONLY
    )

    def make(folder: Path) -> None:
        say("Compiling Oddtrick's Python.")
        with tempfile.TemporaryDirectory() as work:
            write_all(
                Path(work), {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sources}
            )
            mounts = {**_shipped(packages), "/sources": Path(work), "/output": folder}
            run_in_pyodide("compile Oddtrick's Python", node, "pack_oddtrick", STOCK_LIBRARY, mounts)

    return cached("own", [*RECIPE, PINS, pyodide_version(), *sources], make)


def _library(node: Path, packages: Path, own: Path) -> Path:
    def make(folder: Path) -> None:
        say("Compiling what it uses of Python's library.")
        mounts = {**_shipped(packages), "/oddtrick": own, "/output": folder}
        run_in_pyodide("compile Python's library", node, "pack_library", STOCK_LIBRARY, mounts)
        (folder / "library.bin").write_bytes(as_zstandard((folder / "library.zip").read_bytes()))

    return cached("library", [*RECIPE, PINS, pyodide_version(), (own / "imports.json").read_text()], make)


def _interpreter() -> Path:
    def make(folder: Path) -> None:
        (folder / "interpreter.bin").write_bytes(as_zstandard((PYODIDE / "pyodide.asm.wasm").read_bytes()))

    return cached("interpreter", [SCRIPTS.with_name("archives.py"), PINS, pyodide_version()], make)


def _packed_and_tried(node: Path, own: Path, kernel: Path, library: Path) -> Path:
    def make(folder: Path) -> None:
        files = contents(own / "files") | {(KERNEL / EXTENSION).as_posix(): kernel.read_bytes()}
        # The page's decoder of Zstandard reads no checksum, so a gzip around it gives one.
        (folder / "oddtrick.bin").write_bytes(gzipped(as_zstandard(tarred(files))))
        with tempfile.TemporaryDirectory() as work:
            mounts = {SITE_PACKAGES: write_all(Path(work), files), "/output": folder}
            run_in_pyodide("start the packed Python", node, "prebuild", library / "library.zip", mounts)

    # Each step's folder is named for its inputs.
    return cached("packed", [own.name, kernel.parent.name, library.name], make)


def _shipped(packages: Path) -> dict[str, Path]:
    return {f"/packages/{name}": packages / name for name in SHIPPED_PACKAGES}
