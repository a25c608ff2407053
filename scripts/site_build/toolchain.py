"""Finds Emscripten, Python's headers and Node on PATH, and gets from conda-forge what is not there."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from site_build.cache import cached
from site_build.commands import MissingToolError, answer, run, say

# An extension loads only into a Pyodide that was built with the same Emscripten and Python.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"


@dataclass(frozen=True)
class Need:
    """A tool, as conda-forge names it and as one would get it without conda."""

    package: str
    title: str
    by_hand: str


NEEDS_EMCC = Need(
    f"emscripten={EMSCRIPTEN}",
    f"Emscripten {EMSCRIPTEN}",
    f"with emsdk: ./emsdk install {EMSCRIPTEN} && ./emsdk activate {EMSCRIPTEN} && . ./emsdk_env.sh",
)
NEEDS_HEADERS = Need(
    f"python={PYTHON}",
    f"Python {PYTHON} with its headers",
    f"as python{PYTHON}, from python{PYTHON}-dev on Debian or from uv python install {PYTHON}",
)
NEEDS_NODE = Need("nodejs>=22.12", "Node 20.19, or 22.12 or later, with npm", "from your package manager")


@dataclass(frozen=True)
class Compiler:
    emcc: Path
    headers: Path


def find_compiler(may_download: bool) -> Compiler:
    emcc = next(filter(_is_right_emcc, _on_path("emcc")), None)
    headers = next(filter(None, map(_headers, _on_path(f"python{PYTHON}"))), None)
    if emcc and headers:
        return Compiler(emcc, headers)
    missing = [need for need, found in [(NEEDS_EMCC, emcc), (NEEDS_HEADERS, headers)] if not found]
    if not emcc and (other := shutil.which("emcc")):
        say(f"{other} is not a working Emscripten {EMSCRIPTEN}, which is the one that Pyodide needs.")
    # conda-forge's Emscripten runs on a Python of its own, which may as well be the one with the headers.
    prefix = _install(missing, may_download, besides=[NEEDS_HEADERS])
    return Compiler(emcc or prefix / "bin" / "emcc", headers or prefix / "include" / f"python{PYTHON}")


def find_node(may_download: bool) -> Path:
    node = next(filter(_is_right_node, _on_path("node")), None)
    return node or _install([NEEDS_NODE], may_download, besides=[]) / "bin" / "node"


def _on_path(name: str) -> Iterator[Path]:
    for folder in os.get_exec_path():
        if found := shutil.which(name, path=folder):
            yield Path(found).absolute()


def _is_right_emcc(emcc: Path) -> bool:
    return answer(emcc, "-dumpversion").removesuffix("-git") == EMSCRIPTEN


def _headers(python: Path) -> Path | None:
    folder = answer(python, "-I", "-c", "import sysconfig; print(sysconfig.get_path('include'))")
    return Path(folder) if folder and Path(folder, "Python.h").exists() else None


def _is_right_node(node: Path) -> bool:
    """Says whether Vite runs on this Node, and npm is there to install Vite."""
    version = tuple(map(int, re.findall(r"\d+", answer(node, "--version"))[:2]))
    return ((20, 19) <= version < (21, 0) or version >= (22, 12)) and shutil.which("npm") is not None


def _install(missing: list[Need], may_download: bool, besides: list[Need]) -> Path:
    packages = sorted({need.package for need in (*missing, *besides)})
    titles = " and ".join(need.title for need in missing)

    def create(folder: Path) -> None:
        conda = _find_conda()
        if conda is None or not may_download:
            how = "Run this again without --no-download" if conda else "Install micromamba or conda"
            ways = "".join(f"\n  {need.title}, {need.by_hand}" for need in missing)
            raise MissingToolError(
                f"It needs {titles}.\n{how}, and scripts/site will get that from conda-forge.\n"
                f"Or put on PATH yourself:{ways}"
            )
        say(f"Getting {titles} from conda-forge with {Path(conda).name}. This happens once.")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        run(f"install {titles}", conda, "create", *options, "--prefix", folder / "env", *packages)

    return cached("tools", packages, create) / "env"


def _find_conda() -> str | None:
    # Where a shell function stands in for the program, these variables have the program's path.
    names = ["micromamba", "mamba", "conda", os.environ.get("MAMBA_EXE"), os.environ.get("CONDA_EXE")]
    return next(filter(None, map(shutil.which, filter(None, names))), None)
