"""Puts a new site in the user's folder, and removes nothing there but an earlier site's own files."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from site_build.commands import BuildError

LISTING = ".oddtrick-site"
"""The file in a site that names all the others, one a line."""

# These are what a folder has when it is about to be published by Git, or has been looked at on a Mac.
HARMLESS = {".git", ".gitignore", ".gitattributes", "CNAME", ".DS_Store"}
STAGING = ".oddtrick-building-"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Lends an empty folder to build in. Only if all goes well does `folder` change."""
    _check_is_free(folder)
    with tempfile.TemporaryDirectory() as work:
        site = Path(work, "site")
        yield site
        _move_in(site, folder)


def _check_is_free(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise BuildError(f"{nearest} is not a folder. Choose a new or empty folder.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise BuildError(f"You may not write in {nearest}. Choose another folder.")
    if not folder.exists() or (folder / LISTING).is_file():
        return
    others = sorted(
        path.name
        for path in folder.iterdir()
        if path.name not in HARMLESS and not path.name.startswith(STAGING)
    )
    if others:
        raise BuildError(
            f"{folder} has other things in it, such as {others[0]}, and is not an earlier site. "
            "Choose a new or empty folder."
        )


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _earlier_files(folder: Path) -> set[str]:
    """The files of the site that is in `folder`. A line that leads out of the folder names none of ours."""
    if not (folder / LISTING).is_file():
        return set()
    names = (folder / LISTING).read_text(errors="replace").splitlines()
    inside = folder.resolve()
    return {
        name
        for name in names
        if (folder / name).is_file() and (folder / name).resolve().is_relative_to(inside)
    }


def _move_in(site: Path, folder: Path) -> None:
    new, earlier = _files(site), _earlier_files(folder)
    if in_the_way := sorted(name for name in new - earlier if os.path.lexists(folder / name)):
        raise BuildError(
            f"{folder / in_the_way[0]} is not from an earlier build, and is in the way. Move it."
        )
    folder.mkdir(parents=True, exist_ok=True)
    # All is copied to the folder's own disk first, so that a full disk leaves the earlier site whole.
    with tempfile.TemporaryDirectory(prefix=STAGING, dir=folder) as staging:
        # A host may be serving the folder, so the files that name others go in after those that they name.
        order = sorted(new, key=lambda name: ("/" not in name, name == "sw.js", name))
        for number, name in enumerate(order):
            Path(staging, str(number)).write_bytes((site / name).read_bytes())
        _write_listing(folder, new | earlier, Path(staging))
        for number, name in enumerate(order):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(folder / name)
        for name in earlier - new:
            (folder / name).unlink()
            with suppress(OSError):  # a folder that still has something in it stays
                (folder / name).parent.rmdir()
        _write_listing(folder, new, Path(staging))


def _write_listing(folder: Path, names: set[str], staging: Path) -> None:
    (staging / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)))
    (staging / LISTING).replace(folder / LISTING)
