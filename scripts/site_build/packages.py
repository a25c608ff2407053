"""Installs the Python packages in requirements/site.txt: Cython, a compressor, and those that are shipped."""

import sys
from pathlib import Path

from site_build.cache import cached
from site_build.commands import ROOT, answer, run, say

PINS = ROOT / "requirements" / "site.txt"


def pinned(package: str) -> str:
    return next(line for line in PINS.read_text().splitlines() if line.startswith(f"{package}=="))


def python_packages() -> Path:
    return cached("packages", [PINS, sys.version], _install) / "packages"


def _install(folder: Path) -> None:
    say("Installing the Python packages that the build needs. This happens once.")
    python = Path(sys.executable)
    if not answer(python, "-m", "pip", "--version"):
        run("make a virtual environment", python, "-m", "venv", folder / "venv")
        python = folder / "venv" / "bin" / "python"
    options = ["--quiet", "--no-deps", "--no-input", "--no-compile", "--disable-pip-version-check"]
    where: list[str | Path] = ["--target", folder / "packages", "--requirement", PINS]
    run("install the Python packages", python, "-m", "pip", "install", *options, *where)
