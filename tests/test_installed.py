"""The package as a stranger gets it: by each of pip's routes, into a clean environment.

Each class installs into the one environment in its turn. pip needs an index for the dependencies.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from clean_environment import CleanEnvironment
from websockets.sync.client import connect

import oddtrick

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
PINNED = ("--constraint", ROOT / "requirements" / "play.txt")
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd", "*.c")
WHOLE_DEAL = "N:..T98765432.AQT8 JT9876.T9876.QJ. 5432.5432..65432 AKQ.AKQJ.AK.KJ97"


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("installed")


@pytest.fixture(scope="module")
def environment(home):
    return CleanEnvironment(home)


@pytest.fixture(scope="module")
def tree(home):
    """A copy of the project as it stands, committed to a repository of its own."""
    tree = home / "tree"
    shutil.copytree(ROOT / "src", tree / "src", ignore=LEFTOVERS)
    for name in "pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, tree)
    git = ["git", "-c", "user.name=Ann", "-c", "user.email=ann@example.org"]
    settings = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for words in ["init"], ["add", "."], ["commit", "--message", "Everything"]:
        subprocess.run([*git, *words], cwd=tree, env=settings, check=True, capture_output=True)
    return tree


@pytest.fixture(scope="module")
def archive(home, tree):
    copy = shutil.copytree(tree, home / "copy", ignore=shutil.ignore_patterns(".git"))
    code = "from setuptools import build_meta; build_meta.build_sdist('../sdist')"
    subprocess.run([sys.executable, "-c", code], cwd=copy, check=True)
    (archive,) = (home / "sdist").iterdir()
    return archive


@pytest.fixture(scope="module")
def unpacked(home, archive):
    with tarfile.open(archive) as opened:
        opened.extractall(home / "archive", filter="data")
    (folder,) = (home / "archive").iterdir()
    return folder


@pytest.fixture(scope="module")
def wheel(home, environment, unpacked):
    """Built from the source archive. Nothing else here is given this machine's compiler."""
    compiler = {"PATH": os.environ["PATH"], "CC": os.environ.get("CC") or sysconfig.get_config_var("CC")}
    environment.pip(
        "wheel", "--no-deps", "--wheel-dir=wheel", unpacked, ODDTRICK_COMPILE="require", **compiler
    )
    (wheel,) = (home / "wheel").iterdir()
    return wheel


@pytest.fixture(scope="module")
def install_from_source(home, environment):
    """The wheel has shown that pip can fetch the build tools. These builds borrow them, which is quicker."""
    tools = home / "tools"
    tools.mkdir()
    for name in "cython", "setuptools":
        package = distribution(name)
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (tools / top).symlink_to(package.locate_file(top))
    return lambda source, **settings: environment.install(
        source, "--no-build-isolation", *PINNED, PYTHONPATH=str(tools), **settings
    )


@pytest.fixture(scope="class")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("served") / "fresh.db"


@pytest.fixture(scope="class")
def from_wheel(environment, wheel):
    environment.install(wheel, *PINNED)


@pytest.fixture(scope="class")
def from_folder(install_from_source, unpacked, wheel):
    """In which the wheel's build is still lying."""
    assert list(unpacked.glob("build/**/compiled*.so"))
    install_from_source(unpacked)


# These two skip the solver, to save Cython writing C that there is no compiler for.
@pytest.fixture(scope="class")
def from_archive(install_from_source, archive):
    install_from_source(archive, ODDTRICK_COMPILE="skip")


@pytest.fixture(scope="class")
def from_git(install_from_source, tree):
    install_from_source(f"git+{tree.as_uri()}", ODDTRICK_COMPILE="skip")


@pytest.fixture(scope="class")
def installed(request, environment):
    request.getfixturevalue(request.cls.route)
    return environment


@pytest.fixture(scope="class")
def client(installed, database):
    with installed.serving(database) as client:
        yield client


class EveryRoute:
    solver = "no compiled solver: small endings only"

    def test_it_holds_every_file_of_the_package(self, installed, tree):
        assert files_under(tree / "src/oddtrick") - files_under(installed.package) == set()
        assert (installed.package / "py.typed").is_file()
        assert list(installed.package.parent.glob("oddtrick-*.dist-info/licenses/LICENSE"))

    def test_its_version_says_whether_the_solver_is_compiled(self, installed):
        assert re.fullmatch(rf"oddtrick \S+ \({self.solver}\)\n", installed.oddtrick("--version").stdout)

    def test_a_person_plays_in_the_terminal(self, installed):
        start = "play", "whist", "--bots", "easy", "--seed", "1", "--save", "mine.json"
        saved = installed.home / "mine.json"
        saved.unlink(missing_ok=True)
        assert installed.oddtrick(*start).returncode == 0
        card = oddtrick.load(saved).legal_moves[0]
        assert installed.oddtrick("play", "--resume", saved, typed=f"{card}\n").returncode == 0
        assert card not in oddtrick.load(saved).view(0).hand

    def test_it_serves_the_page_and_what_the_page_loads(self, client):
        page = client.get("/")
        assert page.status_code == 200
        assets = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', page.text)
        assert any(asset.endswith(".js") for asset in assets)
        for asset in assets:
            answer = client.get(asset)
            assert answer.status_code == 200, asset
            assert "html" not in answer.headers["content-type"], asset

    def test_it_serves_the_notices_the_rules_and_a_lesson(self, client):
        assert "preact" in client.get("/notices.txt").text.lower()
        assert "Rulings" in client.get("/api/games/bid/rules").text
        assert client.post("/api/lessons", json={"game": "whist"}).status_code == 201

    def test_it_makes_a_fresh_database_and_a_move_comes_down_the_socket(self, client, database):
        table = client.post("/api/tables", json={"game": "german", "seats": ["human", "human"]}).json()["id"]
        url = f"/api/tables/{table}"
        tokens = [client.post(f"{url}/seats/{seat}", json={"name": "Ann"}).json()["token"] for seat in (0, 1)]
        token = tokens[client.get(url).json()["turn"]]
        with connect(f"ws://127.0.0.1:{client.base_url.port}{url}/live", proxy=None) as socket:
            socket.send(json.dumps({"token": token}))
            state = json.loads(socket.recv(60))
            move = {"id": "first", "version": state["version"], "move": state["legal_moves"][0]}
            answer = client.post(f"{url}/moves", json=move, headers={"Authorization": f"Bearer {token}"})
            while state["version"] == move["version"]:
                state = json.loads(socket.recv(60))
        assert state["view"]["trick"] == answer.json()["view"]["trick"] == [move["move"]]
        assert database.stat().st_size > 0


class TestFromAWheel(EveryRoute):
    route = "from_wheel"
    solver = "compiled solver"

    def test_it_runs_from_the_environment_and_borrows_nothing(self, installed):
        where = installed.run("python", "-c", "import oddtrick; print(oddtrick.__file__)")
        assert Path(where.stdout.strip()).parent.samefile(installed.package)
        for module in "pytest", "Cython", "setuptools", "numpy":
            assert "No module named" in installed.run("python", "-c", f"import {module}").stderr
        assert shutil.which("node", path=installed.settings["PATH"]) is None
        assert installed.run("python", "-m", "oddtrick", "--version").returncode == 0

    def test_every_module_imports_with_the_declared_dependencies_alone(self, installed):
        # Commands import what they need late, so running a few of them would miss the rest.
        apart = re.compile(r"oddtrick\.(__main__|env\b|solver\.kernel\.|storage\.migrations\.env)")
        files = (path.relative_to(installed.package.parent) for path in installed.package.rglob("*.py"))
        names = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
        imports = "import " + ", ".join(name for name in names if not apart.match(name))
        assert installed.run("python", "-c", imports).stderr == ""

    def test_it_solves_a_whole_deal_and_ships_no_c(self, installed, unpacked):
        assert "of 13 tricks" in installed.oddtrick("solve", WHOLE_DEAL).stdout
        assert [*installed.package.rglob("*.c"), *unpacked.glob("src/**/*.c")] == []

    def test_the_expert_is_the_default(self, installed, client):
        assert client.get("/api/games").json()["default_level"] == "expert"
        played = installed.oddtrick("play", "widow", "--watch", "--seed", "1", "--rule", "hands=1")
        assert played.returncode == 0 and re.search(r"Bots +expert", played.stdout)

    @pytest.mark.parametrize(
        ("extra", "command"),
        [
            ("postgres", "serve --port 0 --database postgresql://127.0.0.1:1/games"),
            ("postgres", "database backup copy.db --database postgresql://127.0.0.1:1/games"),
            ("cluster", "arena whist easy random --scheduler tcp://127.0.0.1:1"),
        ],
    )
    def test_a_missing_extra_is_named_in_one_line(self, installed, extra, command):
        refused = installed.oddtrick(*command.split())
        assert (refused.returncode, refused.stdout) == (1, "")
        (line,) = refused.stderr.splitlines()
        assert f"its {extra} extra" in line


class TestFromAFolderWithNoCompiler(EveryRoute):
    route = "from_folder"

    def test_it_solves_endings_and_says_how_to_get_more(self, installed):
        assert "take 1 of 1 trick" in installed.oddtrick("solve", "A... K... Q... J...").stdout
        refused = installed.oddtrick("solve", WHOLE_DEAL)
        assert (refused.returncode, "Install a C compiler" in refused.stderr) == (1, True)

    @pytest.mark.parametrize("name", ["whist", "german", "widow", "bid"])
    def test_every_game_plays(self, installed, name):
        played = installed.oddtrick("play", name, "--watch", "--seed", "1", "--save", f"{name}.json")
        assert played.returncode == 0
        assert oddtrick.load(installed.home / f"{name}.json").is_over

    def test_the_expert_gives_way_to_medium_and_says_so(self, installed):
        played = installed.oddtrick("play", "whist", "--watch", "--bots", "expert", "--rule", "hands=1")
        assert played.returncode == 0 and "the bots will play as medium" in played.stderr
        refused = installed.oddtrick("arena", "whist", "expert", "easy")
        assert refused.returncode == 1 and "needs the compiled solver" in refused.stderr


class TestFromTheSourceArchive(EveryRoute):
    route = "from_archive"


class TestFromAGitUrl(EveryRoute):
    route = "from_git"
