"""The package as a player gets it: built as a wheel, and installed away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import httpx
import pytest

import oddtrick

ROOT = Path(__file__).parent.parent
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd", "*.c")
WHOLE_DEAL = "N:..T98765432.AQT8 JT9876.T9876.QJ. 5432.5432..65432 AKQ.AKQJ.AK.KJ97"


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def build(kind, tree, **settings):
    code = f"from setuptools import build_meta; build_meta.build_{kind}('../{kind}')"
    subprocess.run([sys.executable, "-c", code], cwd=tree, env=os.environ | settings, check=True)
    (archive,) = (tree.parent / kind).iterdir()
    return archive


def install(tree, site, **settings):
    # Unpacking is all that installing does to the package, and an environment made by uv has no pip.
    shutil.unpack_archive(build("wheel", tree, **settings), site, "zip")


def command_in(site, *arguments):
    environment = os.environ | {"PYTHONPATH": str(site)}
    command = [sys.executable, "-m", "oddtrick", *arguments]
    return subprocess.run(command, cwd=site.parent, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A copy of the project in `tree`, and in `site` the wheel that its source archive builds."""
    home = tmp_path_factory.mktemp("installed")
    shutil.copytree(ROOT / "src", home / "tree" / "src", ignore=LEFTOVERS)
    for name in "pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE":
        shutil.copy(ROOT / name, home / "tree")
    with tarfile.open(build("sdist", home / "tree")) as archive:
        archive.extractall(home / "archive", filter="data")
    install(*(home / "archive").iterdir(), home / "site", ODDTRICK_COMPILE="require")
    return home


@pytest.fixture(scope="module")
def uncompiled(home):
    """Installed with no compiler, from a folder in which an earlier build is still lying."""
    (tree,) = (home / "archive").glob("oddtrick-*")
    install(tree, home / "uncompiled", CC=str(home / "no-such-compiler"), ODDTRICK_COMPILE="try")
    return home / "uncompiled"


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


def test_it_solves_a_whole_deal_and_ships_no_c(home):
    assert "(compiled solver)" in command_in(home / "site", "--version").stdout
    assert "of 13 tricks" in command_in(home / "site", "solve", WHOLE_DEAL).stdout
    assert [*home.glob("site/**/*.c"), *home.glob("archive/*/src/**/*.c")] == []


def test_with_no_compiler_it_solves_endings_and_says_how_to_get_more(uncompiled):
    assert "no compiled solver" in command_in(uncompiled, "--version").stdout
    assert "take 1 of 1 trick" in command_in(uncompiled, "solve", "A... K... Q... J...").stdout
    refused = command_in(uncompiled, "solve", WHOLE_DEAL)
    assert (refused.returncode, "Install a C compiler" in refused.stderr) == (1, True)


@pytest.mark.parametrize("name", ["whist", "german", "widow", "bid"])
def test_with_no_compiler_every_game_plays(uncompiled, name):
    played = command_in(uncompiled, "play", name, "--watch", "--seed", "1", "--save", f"{name}.json")
    assert played.returncode == 0
    assert oddtrick.load(uncompiled.parent / f"{name}.json").is_over


def test_with_no_compiler_the_expert_gives_way_to_medium_and_says_so(uncompiled):
    played = command_in(uncompiled, "play", "whist", "--watch", "--bots", "expert", "--rule", "hands=1")
    assert played.returncode == 0 and "the bots will play as medium" in played.stderr
    refused = command_in(uncompiled, "arena", "whist", "expert", "easy")
    assert refused.returncode == 1 and "needs the compiled solver" in refused.stderr


def test_the_expert_is_the_default_where_it_is_compiled(home, client):
    assert client.get("/api/games").json()["default_level"] == "expert"
    played = command_in(home / "site", "play", "widow", "--watch", "--seed", "1", "--rule", "hands=1")
    assert played.returncode == 0 and re.search(r"Bots +expert", played.stdout)
