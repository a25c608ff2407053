"""When scripts/test installs browsers and PostgreSQL. PATH holds stand-ins only, so nothing is installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
APT = 'echo "$*" >>apt.log; case "$*" in *install*chromium) ln -s id bin/chromium;; esac'
ROOT, USER = "echo 0", "echo 1000"
WILLING_SUDO = 'echo "$*" >>sudo.log'


def run(command, **programs):
    folder = Path("bin").resolve()
    folder.mkdir()
    for name in "dirname", "env", "ln", "readlink", "true":
        (folder / name).symlink_to(shutil.which(name))
    for name, body in {"sudo": WILLING_SUDO, **programs}.items():
        program = folder / name.replace("_", "-")
        program.write_text(f"#!/bin/sh\n{body}\n")
        program.chmod(0o755)
    result = subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True, check=True)
    assert not Path("sudo.log").exists()
    assert "sudo" not in result.stderr
    return result


def provide(**programs):
    """What was said on standard error, and whether apt-get ran."""
    command = ["/bin/sh", "-euc", '. "$0"; provide chromium browser', SCRIPTS / "programs.sh"]
    return run(command, **programs).stderr, Path("apt.log").exists()


@pytest.mark.parametrize("browser", ["chromium", "chromium_browser", "google_chrome"])
def test_a_browser_on_path_is_enough(browser):
    assert provide(id=ROOT, apt_get=APT, **{browser: ""}) == ("", False)


def test_it_is_installed_for_root():
    said, ran_apt = provide(id=ROOT, apt_get=APT)
    assert ran_apt
    assert "skipped" not in said


@pytest.mark.parametrize("machine", [{"id": USER, "apt_get": APT}, {"id": USER}, {"id": ROOT}])
def test_elsewhere_it_says_what_to_install(machine):
    said, ran_apt = provide(**machine)
    assert not ran_apt
    assert "The browser tests will be skipped" in said
    assert "the package chromium" in said


def test_a_failed_install_is_reported_and_the_tests_go_on():
    said, _ = provide(id=ROOT, apt_get="echo no such package; exit 100")
    assert "no such package" in said
    assert "skipped" in said


@pytest.mark.parametrize(
    ("machine", "is_tried"),
    [
        ({"id": ROOT, "apt_cache": ""}, True),
        ({"id": USER, "apt_cache": ""}, False),
        ({"id": ROOT, "apt_cache": "exit 100"}, False),
        ({"id": ROOT, "apt_cache": "", "chromium_headless_shell": ""}, False),
    ],
)
def test_the_headless_shell_is_installed_where_it_can_be_and_is_never_missed(machine, is_tried):
    command = ["/bin/sh", "-euc", '. "$0"; provide_headless_shell', SCRIPTS / "programs.sh"]
    assert run(command, apt_get=f"{APT}; exit 100", **machine).stderr == ""
    assert Path("apt.log").exists() == is_tried


@pytest.mark.parametrize(
    ("user", "installed"),
    [(ROOT, ["chromium", "postgresql", "webkit2gtk-driver"]), (USER, [])],
    ids=["root", "user"],
)
def test_the_whole_script_reaches_pytest_on_a_bare_machine_without_sudo(user, installed):
    shutil.copytree(SCRIPTS, "scripts")
    programs = Path("scripts/programs.sh")
    programs.write_text(programs.read_text().replace("/usr/lib/postgresql", "nowhere"))
    Path("apt.log").touch()
    result = run(["scripts/test", "--slow"], id=user, apt_get=APT, python3='[ "$1" = -c ] || echo "$*"')
    assert "environment.py test pytest --slow " in result.stdout
    commands = [line.split() for line in Path("apt.log").read_text().splitlines()]
    assert [words[-1] for words in commands if "install" in words] == installed
