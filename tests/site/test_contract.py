"""The services' tests, unchanged and by pytest, in the built site's own Python and on its IndexedDB."""

import re
import shutil
import zipfile
from importlib.util import find_spec
from pathlib import Path

from page_python import PagePython, opened_copy
from seeded_site import Site

TESTS = Path(__file__).parents[1]
STOCK_LIBRARY = TESTS.parent / "web" / "node_modules" / "pyodide" / "python_stdlib.zip"
PYTEST_PACKAGES = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments")

FILES_LEFT_OUT = {
    "test_damaged_games.py": "It damages games by SQL. test_browser_stores.py damages them in IndexedDB.",
    "test_standard_library.py": "It starts a process that pretends to be a page.",
    "test_worker_processes.py": "A page has no processes.",
}
TESTS_LEFT_OUT = {
    "test_a_server_that_has_just_read_the_table_knows_how_long_it_has_waited": "It needs PostgreSQL's clock.",
    "test_a_second_server_shows_the_first_ones_progress_and_does_no_work": "Only servers share progress.",
}


def pack_pytest(file):
    with zipfile.ZipFile(file, "w") as archive:
        for spec in map(find_spec, PYTEST_PACKAGES):
            start = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            for source in start.rglob("*.py") if start.is_dir() else [start]:
                archive.write(source, source.relative_to(start.parent))


def names_in(node_ids):
    return {re.search(r"::(\w+)", node_id)[1] for node_id in node_ids}


def test_the_services_keep_their_contract_inside_the_page(built_site, visit, tmp_path):
    folder = opened_copy(built_site, tmp_path / "site")
    shutil.copy(STOCK_LIBRARY, folder / "stock.zip")
    pack_pytest(folder / "pytest.zip")
    site = Site(folder)
    try:
        python = PagePython(visit(site, hurry=False))
        for archive in "stock.zip", "pytest.zip":
            python.fetch(site.url + archive, f"/{archive}")
    finally:
        site.stop()
    files = [file for file in (TESTS / "services").glob("*.py") if file.name not in FILES_LEFT_OUT]
    python.add(TESTS, *TESTS.glob("*.py"), *files)

    found = python.call(
        "page_pytest",
        "run",
        [
            "/added/services",
            "--confcutdir=/added/services",
            "-q",
            "-o",
            "verbosity_test_cases=1",
            "--durations=5",
            "--tb=short",
        ],
    )

    assert (found["status"], found["platform"]) == (0, "emscripten")
    assert names_in(found["skipped"]) == set(TESTS_LEFT_OUT)
    written = {name for file in files for name in re.findall(r"def (test_\w+)", file.read_text("utf-8"))}
    assert names_in(found["passed"]) == written - set(TESTS_LEFT_OUT)
    assert len(found["passed"]) >= 120
