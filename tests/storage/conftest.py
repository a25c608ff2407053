"""The club, on each SQL database."""

from club import club, pytest_pyfunc_call  # noqa: F401 (pytest finds them here)
