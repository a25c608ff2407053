"""When scripts/test installs Chromium. PATH holds stand-ins only, so nothing is really installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "programs.sh"
APT = 'echo "$*" >>apt.log; case "$*" in *install*) ln -s id bin/chromium;; esac'
ROOT, USER = "echo 0", "echo 1000"


def provide(**programs):
    """What was said on standard error, and whether apt-get ran."""
    folder = Path("bin").resolve()
    folder.mkdir()
    for name in "env", "ln", "true":
        (folder / name).symlink_to(shutil.which(name))
    for name, body in programs.items():
        program = folder / name.replace("_", "-")
        program.write_text(f"#!/bin/sh\n{body}\n")
        program.chmod(0o755)
    command = ["/bin/sh", "-euc", '. "$0"; provide chromium browser', SCRIPT]
    result = subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True, check=True)
    return result.stderr, Path("apt.log").exists()


@pytest.mark.parametrize("browser", ["chromium", "chromium_browser", "google_chrome"])
def test_a_browser_on_path_is_enough(browser):
    assert provide(id=ROOT, apt_get=APT, **{browser: ""}) == ("", False)


@pytest.mark.parametrize("rights", [{"id": ROOT}, {"id": USER, "sudo": '[ "$1" = -n ] && shift && "$@"'}])
def test_it_is_installed_where_no_password_is_needed(rights):
    said, ran_apt = provide(apt_get=APT, **rights)
    assert ran_apt
    assert "skipped" not in said


@pytest.mark.parametrize(
    "machine", [{"id": USER, "apt_get": APT, "sudo": "exit 1"}, {"id": USER, "apt_get": APT}, {"id": ROOT}]
)
def test_elsewhere_it_says_how(machine):
    said, ran_apt = provide(**machine)
    assert not ran_apt
    assert "sudo apt-get install chromium" in said


def test_a_failed_install_is_reported_and_the_tests_go_on():
    said, _ = provide(id=ROOT, apt_get="echo no such package; exit 100")
    assert "no such package" in said
    assert "skipped" in said
