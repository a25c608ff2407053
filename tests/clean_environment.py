"""A virtual environment such as a stranger has: pip, git, and no Node, no compiler and no test tools."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx

OWN_SETTINGS = ("PYTHON", "ODDTRICK_", "VIRTUAL_ENV", "UV_")


class CleanEnvironment:
    def __init__(self, home):
        self.home, self.programs = home, home / "venv" / "bin"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(OWN_SETTINGS)}
        self.settings = inherited | {
            "PATH": str(self.programs),
            "CC": "no-such-compiler",
            "XDG_DATA_HOME": str(home / "data"),
            # pip's cache would keep each wheel that is built here for good.
            "PIP_CACHE_DIR": str(home / "cache"),
            # Byte-compiling every module, the build tools' too, would be most of each installation.
            "PIP_COMPILE": "0",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }
        subprocess.run([sys.executable, "-m", "venv", self.programs.parent], env=self.settings, check=True)
        (self.programs / "git").symlink_to(shutil.which("git"))
        self.pip("uninstall", "--yes", "setuptools")  # Python 3.11 adds it unasked

    @property
    def package(self):
        (folder,) = self.programs.parent.glob("lib/python*/site-packages/oddtrick")
        return folder

    def run(self, program, *arguments, typed="", **settings):
        return subprocess.run(
            [self.programs / program, *arguments],
            cwd=self.home,
            env=self.settings | settings,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )

    def oddtrick(self, *arguments, typed=""):
        return self.run("oddtrick", *arguments, typed=typed)

    def pip(self, *arguments, **settings):
        done = self.run("python", "-m", "pip", *arguments, **settings)
        assert done.returncode == 0, done.stdout + done.stderr

    def install(self, source, *options, **settings):
        """In place of any earlier Oddtrick. Its dependencies stay, which saves most of the time."""
        self.pip("uninstall", "--yes", "oddtrick")
        self.pip("install", *options, source, **settings)

    @contextmanager
    def serving(self, database):
        command = [self.programs / "oddtrick", "serve", "--port", "0", "--database", f"sqlite:///{database}"]
        with subprocess.Popen(
            command, cwd=self.home, env=self.settings, stdout=subprocess.PIPE, encoding="utf-8"
        ) as server:
            try:
                url = server.stdout.readline().split()[-1]
                with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                    yield client
            finally:
                server.terminate()
