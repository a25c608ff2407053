"""When the set-up scripts install, and when they leave well alone. Nothing is really installed here."""

import re
import runpy
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def prepare(tmp_path):
    """Prepares an environment in an empty project, and returns the steps that it took."""
    for name in "pyproject.toml", "requirements/play.txt":
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("first")
    environment = runpy.run_path(str(ROOT / "scripts/environment.py"))["Environment"]("play")

    def call(interrupt_at=None):
        steps = []

        def run(purpose, *command):
            if purpose == interrupt_at:
                raise KeyboardInterrupt
            steps.append(purpose)
            environment.python.parent.mkdir(parents=True, exist_ok=True)
            environment.python.touch()

        environment.prepare.__globals__.update(ROOT=tmp_path, run=run, attempt=Mock(), SolverBuild=Mock())
        environment.prepare()
        return steps

    return call


EVERYTHING = ["make a virtual environment", "install the dependencies", "install Oddtrick"]


def test_a_second_start_installs_nothing(prepare):
    assert prepare() == EVERYTHING
    assert prepare() == []


@pytest.mark.parametrize(
    ("name", "steps"), [("requirements/play.txt", EVERYTHING), ("pyproject.toml", EVERYTHING[2:])]
)
def test_a_changed_file_redoes_what_depends_on_it(prepare, name, steps):
    prepare()
    Path(name).write_text("second")
    assert prepare() == steps


@pytest.mark.parametrize("step", EVERYTHING)
def test_an_interrupted_set_up_is_finished_next_time(prepare, step):
    with pytest.raises(KeyboardInterrupt):
        prepare(interrupt_at=step)
    assert step in prepare()
    assert prepare() == []


def test_an_environment_whose_python_has_gone_is_remade(prepare):
    prepare()
    Path(".venvs/play/bin/python").unlink()
    assert prepare() == EVERYTHING


@pytest.mark.parametrize(("name", "groups"), [("play", ["build"]), ("test", ["build", "test", "lint"])])
def test_every_dependency_is_pinned_with_no_address(name, groups):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["project"]["dependencies"] + [
        d for group in groups for d in project["dependency-groups"][group]
    ]
    pins = (ROOT / f"requirements/{name}.txt").read_text().splitlines()[1:]
    assert all("==" in pin and "/" not in pin for pin in pins)
    assert {re.match(r"[\w-]+", d)[0] for d in wanted} <= {pin.partition("==")[0] for pin in pins}
