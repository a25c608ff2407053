"""The club, on each kind of store. tests/site/test_contract.py runs this folder inside the page as well."""

import pytest
from browser_stores import IN_THE_PAGE, BrowserStores, IndexedStores
from club import club, pytest_pyfunc_call  # noqa: F401 (pytest finds them here)
from memory_stores import MemoryStores


@pytest.fixture(params=["indexeddb"] if IN_THE_PAGE else ["memory", "browser", "sqlite", "postgresql"])
def database(request):
    if request.param in ("sqlite", "postgresql"):
        return pytest.skip("a page has no SQL") if IN_THE_PAGE else request.getfixturevalue("database")
    # A test that names `memory` needs only one kind of store, and in the page that is the real one.
    if IN_THE_PAGE:
        return IndexedStores()
    return MemoryStores() if request.param == "memory" else BrowserStores()
