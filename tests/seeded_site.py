"""The static site for tests: built once in a run, and copied with shuffles that repeat and short thinking."""

import fcntl
import io
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from site_archive import read_tar, write_tar
from static_host import StaticHost

SCRIPT = Path(__file__).parents[1] / "scripts" / "site"
LACKS_TOOLS = 3
"""The exit status of scripts/site when it needs a tool that it cannot fetch, or may not."""

# Python prefers this source to the compiled, empty module of the same name. Both workers import it first.
FIRST_MODULE = "oddtrick/browser/__init__.py"
SEEDING = b"""
import random
import secrets  # It takes the true source now, so that no id comes up again in another tab or after a reload.

import oddtrick.bots
import oddtrick.coach.reviews

shared_source = random.Random(7)
random.SystemRandom = lambda: shared_source
oddtrick.bots.DEFAULT_SECONDS = oddtrick.coach.reviews.DEFAULT_SECONDS = 0.01

# A page has no CPU clock, so on a busy machine that time can pass with no work done. For the last few cards
# the product's own fixed work is as quick, and gives the same verdict each time.
from oddtrick.coach.reviewing.judging import _Trial

def begin_trial(trial, view, played, seconds, begin=_Trial.__init__):
    begin(trial, view, played, seconds if len(view.hand) > 4 else None)

_Trial.__init__ = begin_trial
"""
DEFAULT_LEVEL = re.compile(r"(default_level\W+)expert")


class Site(StaticHost):
    is_site = True
    api = None
    """The routes of a server, answered by the worker of the latest visitor."""

    def address(self, path):
        return f"{self.url}#{path}"


def build_site(folder, may_download, *chosen):
    options = chosen if may_download else [*chosen, "--no-download"]
    built = subprocess.run(
        [SCRIPT, folder, *options], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if built.returncode == LACKS_TOOLS:
        pytest.skip("no tools for the static site: run scripts/site FOLDER once, or see docs/publishing.md")
    assert built.returncode == 0, built.stdout


def copy_that_first_runs(source, built, folder):
    """Copies a site, with some Python for each worker to run as it starts."""
    shutil.copytree(built, folder)
    (archive,) = folder.glob("assets/oddtrick-*.bin")
    packed = io.BytesIO(read_tar(archive))
    with tarfile.open(fileobj=packed, mode="a", format=tarfile.USTAR_FORMAT) as files:
        entry = tarfile.TarInfo(FIRST_MODULE)
        entry.size = len(source)
        files.addfile(entry, io.BytesIO(source))
    write_tar(archive, packed.getvalue())
    return folder


def seeded_copy(built, folder):
    """Copies a site. The expert goes by the clock, so `medium` becomes the default, as on a seeded server."""
    copy_that_first_runs(SEEDING, built, folder)
    (script,) = (path for path in folder.glob("assets/*.js") if DEFAULT_LEVEL.search(path.read_text("utf-8")))
    script.write_text(DEFAULT_LEVEL.sub(r"\1medium", script.read_text("utf-8")), "utf-8")
    return folder


def made_once(folder, make):
    """Returns the folder that `make(folder)` fills. The first process to ask does that, and the rest wait."""
    stamp = folder.with_suffix(".done")
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists():
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            stamp.touch()
    return folder
