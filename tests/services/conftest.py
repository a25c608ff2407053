"""The club, on each SQL database and in memory."""

import pytest
from club import club, pytest_pyfunc_call  # noqa: F401 (pytest finds them here)
from memory_stores import MemoryStores


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def database(request):
    return MemoryStores() if request.param == "memory" else request.getfixturevalue("database")
