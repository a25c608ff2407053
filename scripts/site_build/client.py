"""Builds the pages with Vite, around the files that Python needs."""

import json
from pathlib import Path

from site_build.commands import WEB, path_with, run, say

MODULES = WEB / "node_modules"


def install_packages(node: Path) -> None:
    if _is_installed():
        return
    if MODULES.is_symlink():
        # npm would empty the folder that the link leads to, which belongs to some other checkout.
        say(f"{MODULES} is a link, so it is used as it is, though it differs from package-lock.json.")
        return
    say("Installing the client's packages with npm.")
    options = ["--include=dev", "--no-audit", "--no-fund"]
    run("install the client's packages", "npm", "ci", *options, folder=WEB, settings=path_with(node.parent))


def _is_installed() -> bool:
    """Compares the lock file with npm's own record of what it installed."""
    try:
        installed = json.loads((MODULES / ".package-lock.json").read_bytes())["packages"]
    except (OSError, ValueError):
        return False
    wanted = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    return all(
        installed[name].get("version") == package.get("version")
        if name in installed
        else package.get("optional")
        for name, package in wanted.items()
        if name
    )


def build(node: Path, python_files: dict[str, Path], friends: str | None, site: Path) -> None:
    say("Building the pages.")
    settings = {
        "NODE_ENV": "production",
        "ODDTRICK_PYTHON_FILES": json.dumps(python_files, default=str),
        "VITE_FRIENDS_URL": friends or "",
    }
    vite = MODULES / "vite" / "bin" / "vite.js"
    run(
        "build the pages",
        node,
        vite,
        "build",
        "--mode",
        "site",
        "--outDir",
        site,
        folder=WEB,
        settings=settings,
    )
    # Without this, GitHub Pages runs a published branch through Jekyll, which drops some file names.
    (site / ".nojekyll").touch()
