"""Makes the files from which a page starts Python. web/build/pythonFiles.ts puts them in the site."""

import tempfile
import zipfile
from pathlib import Path

from site_build.archives import contents, gzipped, tarred, write_all, zipped
from site_build.cache import cached
from site_build.commands import ROOT, say
from site_build.kernel import EXTENSION, KERNEL, compiled_kernel
from site_build.packages import PINS, python_packages
from site_build.pyodide import PYODIDE, pyodide_version, run_in_pyodide

RECIPE = sorted(p for p in Path(__file__).resolve().parent.rglob("*") if p.suffix in (".py", ".mjs"))
STOCK = PYODIDE / "python_stdlib.zip"


def gather(node: Path) -> dict[str, Path]:
    kernel = compiled_kernel()
    interpreter = cached("interpreter", [pyodide_version()], _interpreter)
    library = cached("library", [pyodide_version(), PINS], lambda folder: _library(node, folder))
    source = ROOT / "src"
    own = sorted(
        path
        for path in (source / "oddtrick").rglob("*")
        if path.suffix in (".py", ".md", ".json", ".bin")
        and path.relative_to(source).parts[1] not in ("cli", "server", "storage", "env", "arena")
    )

    def make(folder: Path) -> None:
        say("Packing the Python.")
        files = _compiled(node, {path.relative_to(source).as_posix(): path.read_bytes() for path in own})
        files[(KERNEL / EXTENSION).as_posix()] = kernel.read_bytes()
        (folder / "oddtrick.bin").write_bytes(gzipped(tarred(files)))
        with tempfile.TemporaryDirectory() as work:
            mounts = {"/lib/python3.13/site-packages": write_all(Path(work), files), "/output": folder}
            run_in_pyodide("try the packed Python", node, "prebuild", library / "library.zip", mounts)

    packed = cached("python", [*own, *RECIPE, kernel.parent.name, library.name], make)
    return {
        "interpreter": interpreter / "interpreter.bin",
        "library": library / "library.bin",
        "oddtrick": packed / "oddtrick.bin",
        "prebuilt": packed / "prebuilt.json",
    }


def _interpreter(folder: Path) -> None:
    (folder / "interpreter.bin").write_bytes(gzipped((PYODIDE / "pyodide.asm.wasm").read_bytes()))


def _library(node: Path, folder: Path) -> None:
    with zipfile.ZipFile(STOCK) as stock:
        files = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    files |= {
        n: d for n, d in contents(python_packages()).items() if n.startswith(("markdown_it/", "mdurl/"))
    }
    library = zipped(_compiled(node, files))
    (folder / "library.zip").write_bytes(library)
    (folder / "library.bin").write_bytes(gzipped(library))


def _compiled(node: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as sources, tempfile.TemporaryDirectory() as output:
        mounts = {"/sources": write_all(Path(sources), files), "/output": Path(output)}
        run_in_pyodide("compile the Python", node, "compile_modules", STOCK, mounts)
        return contents(Path(output)) | {n: d for n, d in files.items() if not n.endswith(".py")}
