"""Run a module in one of the project's environments, making the environment first if it is stale.

    python scripts/environment.py GROUP MODULE [ARGUMENT...]

.venvs/GROUP holds the versions pinned in requirements/GROUP.txt, and the project in editable form.
This file runs before anything is installed, so it uses the standard library only.
"""

import compileall
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class SetupFailedError(Exception):
    pass


@dataclass(frozen=True)
class Environment:
    group: str

    @property
    def folder(self) -> Path:
        return ROOT / ".venvs" / self.group

    @property
    def python(self) -> Path:
        return self.folder / "bin" / "python"

    @property
    def pins(self) -> Path:
        return ROOT / "requirements" / f"{self.group}.txt"

    def prepare(self) -> None:
        """Take each step whose inputs have changed since it last succeeded."""
        steps = [
            (self.install_dependencies, [self.pins]),
            (self.install_project, [ROOT / "pyproject.toml"]),
        ]
        self.folder.parent.mkdir(exist_ok=True)
        # Two first starts at once would otherwise install over each other.
        with self.folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            for step, inputs in steps:
                stamp = self.folder / f"{step.__name__}.done"
                wanted = fingerprint(inputs)
                if self.python.exists() and stamp.exists() and stamp.read_text() == wanted:
                    continue
                # The stamp is written last, so a step that is cut short is taken again.
                stamp.unlink(missing_ok=True)
                step()
                stamp.write_text(wanted)

    def install_dependencies(self) -> None:
        print(f"Setting up .venvs/{self.group}, which may take a minute. This happens once.", file=sys.stderr)
        # This script may itself be running from the folder that is about to be removed.
        base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        shutil.rmtree(self.folder, ignore_errors=True)
        run("make a virtual environment", base, "-m", "venv", self.folder)
        self.pip("install the dependencies", "--requirement", self.pins)

    def install_project(self) -> None:
        self.pip("install Oddtrick", "--no-build-isolation", "--editable", ROOT)
        # pip compiles nothing that is editable, and under PYTHONDONTWRITEBYTECODE no later start would.
        compileall.compile_dir(ROOT / "src", quiet=2)

    def pip(self, purpose: str, *arguments: str | Path) -> None:
        options = ["--quiet", "--no-deps", "--no-input", "--disable-pip-version-check"]
        run(purpose, self.python, "-m", "pip", "install", *options, *arguments)


def fingerprint(inputs: list[Path]) -> str:
    # An environment holds absolute paths, so moving the project makes it stale too.
    digest = hashlib.sha256(bytes(ROOT))
    for path in inputs:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def run(purpose: str, *command: str | Path) -> None:
    """Run a command, and show what it said only if it fails."""
    # Standard input and output belong to the program that runs afterwards, which may be in a pipe.
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if result.returncode:
        sys.stderr.write(result.stdout.decode(errors="replace"))
        raise SetupFailedError(f"could not {purpose}. Put right what is reported above, and run this again.")


def main() -> None:
    group, module, *arguments = sys.argv[1:]
    environment = Environment(group)
    try:
        environment.prepare()
    except (SetupFailedError, OSError) as error:
        sys.exit(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Run this again to finish it.")
    # -P keeps a stray random.py in the user's folder from shadowing the real one.
    os.execv(environment.python, [str(environment.python), "-P", "-m", module, *arguments])


if __name__ == "__main__":
    main()
