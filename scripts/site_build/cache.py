"""Keeps the result of each slow step under a digest of its inputs, for every checkout to share."""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from site_build.commands import ROOT

UNUSED_SECONDS = 14 * 24 * 3600
"""When a step is taken afresh, its results that have lain unused for this long are removed."""


def cache_folder() -> Path:
    if chosen := os.environ.get("ODDTRICK_SITE_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "oddtrick-site").absolute()


def is_cached(step: str, inputs: Iterable[Path | str]) -> bool:
    return _is_done(_result_folder(step, inputs))


def cached(step: str, inputs: Iterable[Path | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills from these inputs. Each is a file of the project, or any text."""
    folder = _result_folder(step, inputs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    stamp = folder.with_suffix(".done")
    with (folder.parent / "lock").open("w") as lock:
        # Two builds at once would otherwise write over each other.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not _is_done(folder):
            _remove_unused(folder.parent)
            # The stamp is written last, so a step that is cut short is taken again.
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                make(folder)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
        stamp.touch()
    return folder


def _is_done(folder: Path) -> bool:
    return folder.with_suffix(".done").exists() and folder.exists()


def _result_folder(step: str, inputs: Iterable[Path | str]) -> Path:
    digest = hashlib.sha256()
    for item in inputs:
        parts = (
            [item.encode()] if isinstance(item, str) else [bytes(item.relative_to(ROOT)), item.read_bytes()]
        )
        for part in parts:
            digest.update(hashlib.sha256(part).digest())
    return cache_folder() / f"oddtrick-{step}" / digest.hexdigest()[:16]


def _remove_unused(results: Path) -> None:
    for stamp in results.glob("*.done"):
        if stamp.stat().st_mtime < time.time() - UNUSED_SECONDS:
            stamp.unlink()
            shutil.rmtree(stamp.with_suffix(""), ignore_errors=True)
