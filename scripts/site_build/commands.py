"""Runs the programs that a build needs, and reports on them."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"


class BuildError(Exception):
    """The site cannot be built. The message says why, and what to do."""


class MissingToolError(BuildError):
    """A tool is not on PATH, and was not fetched."""


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def run(
    purpose: str, *command: str | Path, folder: Path = ROOT, settings: Mapping[str, str] | None = None
) -> None:
    """Runs a command, and shows what it said only if it fails."""
    # PYTHONPATH was set to find this package, and means nothing to the programs that it runs.
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        command,
        cwd=folder,
        env={**inherited, **(settings or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if result.returncode:
        sys.stderr.write(result.stdout.decode(errors="replace"))
        raise BuildError(f"Could not {purpose}. Put right what is reported above, and run this again.")


def answer(*command: str | Path) -> str:
    """What a command prints, or nothing if it cannot be run or fails."""
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError:
        return ""
    return "" if result.returncode else result.stdout.decode(errors="replace").strip()


def path_with(*folders: Path) -> dict[str, str]:
    """The setting that puts some folders at the front of PATH."""
    return {"PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", os.defpath)])}
