"""Which tests a command line runs, and in how many processes, tried on a small suite of its own."""

import os
from pathlib import Path

import pytest

NOTICE = "Slow tests left out: 1. To run them too: scripts/test --slow"
QUICK = """
def test_quick():
    pass
"""
MIXED = f"""
import pytest
{QUICK}
@pytest.mark.slow
def test_long():
    pass
"""


@pytest.fixture
def run(pytester, monkeypatch):
    """Returns the number of tests that passed, of workers, and of notices about slow tests."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # the other plugins are slow to import
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTEST_XDIST_AUTO_NUM_WORKERS", "2")
    pytester.makeconftest("pytest_plugins = ['scheduling']")
    pytester.makepyfile(test_mixed=MIXED, test_quick=QUICK)

    def call(arguments):
        plugins = [] if "no:xdist" in arguments else ["-p", "xdist"]
        result = pytester.runpytest_subprocess(*plugins, "--strict-markers", *arguments.split())
        outcomes = result.parseoutcomes()
        assert set(outcomes) <= {"passed", "deselected"}
        workers = [
            int(line.split("/")[1].split()[0]) for line in result.outlines if line.startswith("created:")
        ]
        return outcomes.get("passed", 0), sum(workers), result.outlines.count(NOTICE)

    return call


@pytest.mark.parametrize(
    ("arguments", "passed", "workers", "notices"),
    [
        ("", 2, 2, 1),
        ("--slow -n 1", 3, 1, 0),
        ("-n 0", 2, 0, 1),
        ("-p no:xdist", 2, 0, 1),
        ("--pdb", 2, 0, 1),
        ("-s", 2, 0, 1),
        ("test_mixed.py", 2, 0, 0),
        ("test_mixed.py::test_long", 1, 0, 0),
        ("-n 0 -k long", 0, 0, 1),
        ("-n 0 -k quick", 2, 0, 0),
    ],
)
def test_what_a_command_line_runs(run, arguments, passed, workers, notices):
    assert run(arguments) == (passed, workers, notices)


def test_ci_runs_the_slow_tests():
    assert "check scripts/test --slow" in (Path(__file__).parents[1] / ".ci" / "run").read_text()
