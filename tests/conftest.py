"""Settings and fixtures for the whole suite."""

import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from postgres import PROGRAMS, Postgres

pytest_plugins = ["pytester", "scheduling", "browser_fixtures"]

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# A shell starts a background job with Ctrl-C ignored. The programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


@pytest.fixture(scope="session")
def cases():
    """The folder of answers that were worked out outside this project."""
    if not CASES.is_dir():
        pytest.skip("the outside cases are not in ../shared/cases")
    return CASES


@pytest.fixture(scope="session")
def postgres():
    if PROGRAMS is None:
        pytest.skip("no PostgreSQL server: install the package postgresql")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI. {report.longrepr[-1]}"
    return report
