"""What loads, and when. Each question needs a fresh interpreter."""

import subprocess
import sys

import pytest

import oddtrick
from oddtrick.bots import LEVELS
from oddtrick.cli import run
from oddtrick.rules.wording import listed


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)


def loaded_by(code):
    done = python(f"import sys; {code}; print(*sys.modules, file=sys.stderr)")
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def packages(modules):
    return {name.split(".")[1] for name in modules if name.startswith("oddtrick.")}


def test_importing_loads_only_the_rules():
    modules = loaded_by("import oddtrick")
    assert packages(modules) == {"rules"}
    assert not modules & {"oddtrick.rules.notebook", "numpy", "pettingzoo"}


def test_help_loads_no_bot_coach_or_search():
    modules = loaded_by("from oddtrick.cli import run; run(['--help'])")
    assert packages(modules) <= {"rules", "cli", "solver"}
    assert not modules & {"oddtrick.solver.engine", "oddtrick.solver.kernel", "numpy", "rich"}


def test_help_names_the_levels_that_it_does_not_load(capsys):
    run(["play", "--help"])
    assert listed(LEVELS) in " ".join(capsys.readouterr().out.split())


def test_lazy_names_are_listed_and_importable():
    code = "import oddtrick as o; print(set(o.__all__) <= set(dir(o)), o.coach.count.__name__)"
    assert python(f"{code}; from oddtrick import *; print(bot.__name__)").stdout == "True count\nbot\n"
    with pytest.raises(AttributeError, match="no attribute 'bott'"):
        _ = oddtrick.bott


def test_without_its_extra_the_environment_says_how_to_install_it():
    done = python("import sys, oddtrick; sys.modules['pettingzoo'] = None; oddtrick.env.env('whist')")
    assert done.stderr.count("Traceback") == 1
    assert done.stderr.splitlines()[-1].endswith('run: pip install ".[env]"')
