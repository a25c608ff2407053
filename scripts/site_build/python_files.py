"""Makes the files from which a page starts Python. web/build/pythonFiles.ts puts them in the site."""

import tempfile
from pathlib import Path

from site_build.archives import contents, gzipped, tarred, write_all
from site_build.cache import cached
from site_build.commands import ROOT, say
from site_build.kernel import EXTENSION, KERNEL
from site_build.packages import PINS, python_packages
from site_build.pyodide import PYODIDE, STOCK_LIBRARY, pyodide_version, run_in_pyodide

SOURCE = ROOT / "src"
SHIPPED_PACKAGES = ("markdown_it", "mdurl")
SERVER_ONLY = ("cli", "env", "server", "storage")
"""The site has no use for these. They are not even read, so that a change in them needs no new packing."""

_HERE = Path(__file__).resolve().parent
RECIPE = [
    *(_HERE / name for name in ("archives.py", "pyodide.py", "python_files.py")),
    *sorted(path for path in (_HERE / "in_pyodide").iterdir() if path.suffix in (".py", ".mjs")),
]


def gather(node: Path, kernel: Path) -> dict[str, Path]:
    """The files, by the names that pythonFiles.ts knows. Each step's folder is named for its inputs."""
    common: list[Path | str] = [*RECIPE, PINS, pyodide_version()]
    sources = _own_sources()
    own = cached("own", [*common, *sources, kernel.parent.name], lambda to: _own(node, sources, kernel, to))
    imports = (own / "imports.json").read_text()
    library = cached("library", [*common, imports], lambda to: _library(node, own, to))
    prebuilt = cached("prebuilt", [own.name, library.name], lambda to: _prebuilt(node, own, library, to))
    interpreter = cached("interpreter", [_HERE / "archives.py", pyodide_version()], _interpreter)
    return {
        "interpreter": interpreter / "interpreter.bin",
        "library": library / "library.bin",
        "oddtrick": own / "oddtrick.bin",
        "prebuilt": prebuilt / "prebuilt.json",
    }


def _own_sources() -> list[Path]:
    return sorted(
        path
        for path in (SOURCE / "oddtrick").rglob("*")
        if path.suffix in (".py", ".md", ".json", ".bin")
        and path.relative_to(SOURCE).parts[1] not in SERVER_ONLY
    )


def _shipped_packages() -> dict[str, Path]:
    installed = python_packages()
    return {f"/packages/{name}": installed / name for name in SHIPPED_PACKAGES}


def _own(node: Path, sources: list[Path], kernel: Path, folder: Path) -> None:
    say("Compiling Oddtrick's Python.")
    files = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sources}
    files[(KERNEL / EXTENSION).as_posix()] = kernel.read_bytes()
    with tempfile.TemporaryDirectory() as work:
        mounts = {**_shipped_packages(), "/sources": write_all(Path(work), files), "/output": folder}
        run_in_pyodide("compile Oddtrick's Python", node, "pack_oddtrick", STOCK_LIBRARY, mounts)
    (folder / "oddtrick.bin").write_bytes(gzipped(tarred(contents(folder / "files"))))


def _library(node: Path, own: Path, folder: Path) -> None:
    say("Compiling what it uses of Python's library.")
    mounts = {**_shipped_packages(), "/oddtrick": own, "/output": folder}
    run_in_pyodide("compile Python's library", node, "pack_library", STOCK_LIBRARY, mounts)
    (folder / "library.bin").write_bytes(gzipped((folder / "library.zip").read_bytes()))


def _prebuilt(node: Path, own: Path, library: Path, folder: Path) -> None:
    mounts = {"/lib/python3.13/site-packages": own / "files", "/output": folder}
    run_in_pyodide("start the packed Python", node, "prebuild", library / "library.zip", mounts)


def _interpreter(folder: Path) -> None:
    (folder / "interpreter.bin").write_bytes(gzipped((PYODIDE / "pyodide.asm.wasm").read_bytes()))
