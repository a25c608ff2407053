"""Run a module in one of the project's environments, making the environment first if it is stale.

    python scripts/environment.py GROUP MODULE [ARGUMENT...]

.venvs/GROUP holds the versions pinned in requirements/GROUP.txt, and the project in editable form.
The compiled solver is built beside its source, where all the environments share it.
This file runs before anything is installed, so it uses the standard library only.
"""

import compileall
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KERNEL = "src/oddtrick/solver/kernel"
KERNEL_SOURCES = (".py", ".pyx", ".pxd", ".h")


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
        with locked(self.group):
            for step, inputs in steps:
                stamp = self.folder / f"{step.__name__}.done"
                wanted = fingerprint(inputs)
                if self.python.exists() and stamp.exists() and stamp.read_text() == wanted:
                    continue
                # The stamp is written last, so a step that is cut short is taken again.
                stamp.unlink(missing_ok=True)
                step()
                stamp.write_text(wanted)
        with locked("solver"):
            SolverBuild(self.python).prepare()

    def install_dependencies(self) -> None:
        print(f"Setting up .venvs/{self.group}, which may take a minute. This happens once.", file=sys.stderr)
        # This script may itself be running from the folder that is about to be removed.
        base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        shutil.rmtree(self.folder, ignore_errors=True)
        run("make a virtual environment", base, "-m", "venv", self.folder)
        self.pip("install the dependencies", "--no-compile", "--requirement", self.pins)
        # pip would byte-compile on one core, and the packages' own tests too. A file that fails is no loss.
        options = ["-q", "-j", "0", "-x", "/site-packages/.*/tests/"]
        attempt([self.python, "-m", "compileall", *options, self.folder / "lib"], compile_solver="skip")

    def install_project(self) -> None:
        self.pip("install Oddtrick", "--no-build-isolation", "--editable", ROOT)
        # pip compiles nothing that is editable, and under PYTHONDONTWRITEBYTECODE no later start would.
        compileall.compile_dir(ROOT / "src", quiet=2)

    def pip(self, purpose: str, *arguments: str | Path) -> None:
        options = ["--quiet", "--no-deps", "--no-input", "--disable-pip-version-check"]
        run(purpose, self.python, "-m", "pip", "install", *options, *arguments)


@dataclass(frozen=True)
class SolverBuild:
    """Either the extension is built from the source as it stands, or there is no extension."""

    python: Path

    @property
    def extension(self) -> Path:
        return ROOT / KERNEL / f"compiled{sysconfig.get_config_var('EXT_SUFFIX')}"

    @property
    def stamp(self) -> Path:
        return ROOT / ".venvs" / f"{self.extension.name}.done"

    @property
    def log(self) -> Path:
        return ROOT / ".venvs" / "solver.log"

    def prepare(self) -> None:
        # Read before the build, so that an edit made during it is not taken as built.
        kernel = sorted(path for path in (ROOT / KERNEL).rglob("*") if path.suffix in KERNEL_SOURCES)
        source = fingerprint([ROOT / "setup.py", *kernel])
        if not self.stamp.exists() or self.stamp.read_text() != source + self.outcome():
            self.stamp.unlink(missing_ok=True)
            self.build()
            self.stamp.write_text(source + self.outcome())
        if not self.extension.exists():
            print(
                "Going on without the compiled solver, which needs a C compiler and Python's headers.\n"
                "Every game still plays. .venvs/solver.log says what failed: delete it to try again.",
                file=sys.stderr,
            )

    def outcome(self) -> str:
        """The extension, which pip or uv may have replaced; or failing that, what might let it build."""
        if self.extension.exists():
            return fingerprint([self.extension])
        command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
        compilers = [Path(found).resolve() for word in command.split() if (found := shutil.which(word))]
        headers = Path(sysconfig.get_path("include"), "Python.h")
        flags = [os.environ.get(name) for name in ("CFLAGS", "CPPFLAGS", "LDFLAGS")]
        tools = [(path, path.stat().st_mtime) for path in (*compilers, headers) if path.exists()]
        return repr((command, flags, tools, self.log.exists()))

    def build(self) -> None:
        print("Compiling the solver. This happens again only when its source changes.", file=sys.stderr)
        self.extension.unlink(missing_ok=True)
        command: list[str | Path] = [self.python, "setup.py", "build_ext", "--inplace"]
        result = attempt(command, compile_solver="require")
        self.log.write_bytes(result.stdout)
        if result.returncode:
            self.extension.unlink(missing_ok=True)


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Two first starts at once would otherwise install over each other."""
    (ROOT / ".venvs").mkdir(exist_ok=True)
    with (ROOT / ".venvs" / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def fingerprint(inputs: list[Path]) -> str:
    # An environment holds absolute paths, so moving the project makes it stale too.
    digest = hashlib.sha256(bytes(ROOT))
    for path in inputs:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def run(purpose: str, *command: str | Path) -> None:
    """Run a command, and show what it said only if it fails."""
    result = attempt(list(command), compile_solver="skip")
    if result.returncode:
        sys.stderr.write(result.stdout.decode(errors="replace"))
        raise SetupFailedError(f"could not {purpose}. Put right what is reported above, and run this again.")


def attempt(command: list[str | Path], compile_solver: str) -> subprocess.CompletedProcess[bytes]:
    # Standard input and output belong to the program that runs afterwards, which may be in a pipe.
    return subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | {"ODDTRICK_COMPILE": compile_solver},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )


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
