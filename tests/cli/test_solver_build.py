"""When the set-up scripts compile the solver. The build here only copies the source."""

import runpy
from pathlib import Path
from subprocess import CompletedProcess

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts/environment.py"
SOURCE = Path("src/oddtrick/solver/kernel/search.py")
COMPILER = Path("tools/cc")


@pytest.fixture
def start(tmp_path, monkeypatch, capsys):
    """Returns whether it tried to build, what the extension then holds, and whether it warned."""
    for path in SOURCE, COMPILER, Path("setup.py"), Path(".venvs/play.lock"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("first")
    COMPILER.chmod(0o755)
    monkeypatch.setenv("CC", str(tmp_path / COMPILER))
    solver = runpy.run_path(str(SCRIPT))["SolverBuild"](Path("python"))

    def call(interrupted=False):
        attempts = []

        def attempt(command, compile_solver):
            attempts.append(command)
            if interrupted:
                solver.extension.write_text("half")
                raise KeyboardInterrupt
            works = COMPILER.exists() and SOURCE.read_text() != "broken"
            if works:
                solver.extension.write_text(SOURCE.read_text())
            return CompletedProcess(command, 0 if works else 1, b"said")

        solver.prepare.__globals__.update(ROOT=tmp_path, attempt=attempt)
        solver.prepare()
        built = solver.extension.read_text() if solver.extension.exists() else None
        return bool(attempts), built, "without the compiled solver" in capsys.readouterr().err

    assert call() == (True, "first", False)
    return call


def test_it_builds_again_only_when_the_source_changes(start):
    assert start() == (False, "first", False)
    SOURCE.write_text("second")
    assert start() == (True, "second", False)


def test_a_failed_build_leaves_no_old_one_and_is_not_retried_unasked(start):
    SOURCE.write_text("broken")
    assert start() == (True, None, True)
    assert start() == (False, None, True)
    Path(".venvs/solver.log").unlink()
    assert start() == (True, None, True)


def test_a_compiler_that_goes_and_comes_back(start):
    hidden = COMPILER.rename("hidden")
    assert start() == (False, "first", False)
    SOURCE.write_text("second")
    assert start() == (True, None, True)
    hidden.rename(COMPILER)
    assert start() == (True, "second", False)


def test_a_build_made_by_another_tool_is_not_trusted(start):
    (extension,) = SOURCE.parent.glob("compiled.*")
    extension.write_text("from other source")
    assert start() == (True, "first", False)


def test_an_interrupted_build_is_made_again(start):
    SOURCE.write_text("second")
    with pytest.raises(KeyboardInterrupt):
        start(interrupted=True)
    assert start() == (True, "second", False)
