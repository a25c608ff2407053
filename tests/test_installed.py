"""The package as a player gets it: built as a wheel, and installed away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parent.parent
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info")


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with a copy of the project in `tree`, and its wheel unpacked in `site`."""
    home = tmp_path_factory.mktemp("installed")
    shutil.copytree(ROOT / "src", home / "tree" / "src", ignore=LEFTOVERS)
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, home / "tree")
    build = "from setuptools import build_meta; build_meta.build_wheel('../wheels')"
    subprocess.run([sys.executable, "-c", build], cwd=home / "tree", check=True)
    (wheel,) = (home / "wheels").glob("*.whl")
    # Unpacking is all that installing does to the package, and an environment made by uv has no pip.
    shutil.unpack_archive(wheel, home / "site", "zip")
    return home


@pytest.fixture(scope="module")
def client(home):
    environment = os.environ | {"PYTHONPATH": str(home / "site")}
    where = [sys.executable, "-c", "import oddtrick; print(oddtrick.__file__)"]
    assert subprocess.check_output(where, cwd=home, env=environment, text=True).startswith(str(home / "site"))
    command = [sys.executable, "-m", "oddtrick", "serve", "--port", "0", "--database", "sqlite:///fresh.db"]
    with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def test_the_wheel_holds_every_file_of_the_package(home):
    assert files_under(home / "tree/src/oddtrick") - files_under(home / "site/oddtrick") == set()


def test_it_serves_the_page_and_what_the_page_loads(client):
    page = client.get("/")
    assert page.status_code == 200
    assets = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', page.text)
    assert any(asset.endswith(".js") for asset in assets)
    for asset in assets:
        answer = client.get(asset)
        assert answer.status_code == 200, asset
        assert "html" not in answer.headers["content-type"], asset


def test_it_makes_a_fresh_database_and_plays_a_move(client, home):
    table = client.post("/api/tables", json={"game": "german", "seats": ["human", "human"]}).json()["id"]
    url = f"/api/tables/{table}"
    tokens = [client.post(f"{url}/seats/{seat}", json={"name": "Ann"}).json()["token"] for seat in (0, 1)]
    headers = {"Authorization": f"Bearer {tokens[client.get(url).json()['turn']]}"}
    state = client.get(url, headers=headers).json()
    move = {"id": "first", "version": state["version"], "move": state["legal_moves"][0]}
    assert client.post(f"{url}/moves", json=move, headers=headers).json()["view"]["trick"] == [move["move"]]
    assert (home / "fresh.db").stat().st_size > 0
