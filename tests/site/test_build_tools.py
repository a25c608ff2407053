"""Which tools scripts/site chooses, and how it refuses. The programs on PATH are stand-ins with a log."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from site_build import cache, client
from site_build.commands import BuildError, MissingToolError
from site_build.toolchain import find_compiler, find_node

ROOT = Path(__file__).parents[2]
FROM_CONDA_FORGE = "create --yes --quiet --override-channels --channel conda-forge --prefix"


class Machine:
    def __init__(self, folder):
        self.folder, self._log = folder, folder / "log"
        self._log.touch()

    def has(self, name, says="", status=0, place="first bin"):
        program = self.folder / place / name
        program.parent.mkdir(exist_ok=True)
        program.write_text(f'#!/bin/sh\necho "{name} $*" >>"{self._log}"\necho "{says}"\nexit {status}\n')
        program.chmod(0o755)
        return program

    def has_headers(self):
        headers = self.folder / "include"
        headers.mkdir()
        (headers / "Python.h").touch()
        self.has("python3.13", headers)
        return headers

    def has_node(self):
        self.has("node", "v22.12.0")
        self.has("npm")

    def ran(self, name):
        lines = self._log.read_text().splitlines()
        return [line.removeprefix(f"{name} ") for line in lines if line.startswith(f"{name} ")]

    def site(self, *arguments):
        command = [ROOT / "scripts" / "site", *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    system = tmp_path / "system"
    system.mkdir()
    for name in "dirname", "readlink":
        (system / name).symlink_to(shutil.which(name))
    (system / "python3").symlink_to(Path(sys.executable).resolve())
    monkeypatch.setenv("PATH", f"{tmp_path}/first bin:{tmp_path}/second bin:{system}")
    monkeypatch.setenv("ODDTRICK_SITE_CACHE", str(tmp_path / "the cache"))
    for name in "MAMBA_EXE", "CONDA_EXE":
        monkeypatch.delenv(name, raising=False)
    return Machine(tmp_path)


def test_the_right_emscripten_is_used_wherever_it_is_on_path(machine):
    machine.has("emcc", "3.1.6")
    machine.has("micromamba")
    emcc, headers = machine.has("emcc", "4.0.9", place="second bin"), machine.has_headers()
    compiler = find_compiler(may_download=True)
    assert (compiler.emcc, compiler.headers) == (emcc, headers)
    assert machine.ran("micromamba") == []


@pytest.mark.parametrize("conda", ["micromamba", "mamba", "conda"])
def test_a_wrong_emscripten_is_passed_over_and_the_right_one_fetched_once(machine, capsys, conda):
    wrong = machine.has("emcc", "4.0.90")
    machine.has(conda)
    compiler = find_compiler(may_download=True)
    assert find_compiler(may_download=False) == compiler
    prefix = compiler.emcc.parents[1]
    assert prefix.is_relative_to(machine.folder / "the cache")
    assert machine.ran(conda) == [f"{FROM_CONDA_FORGE} {prefix} emscripten=4.0.9 python=3.13"]
    assert f"{wrong} is not a working Emscripten 4.0.9" in capsys.readouterr().err


def test_only_what_is_missing_is_fetched_by_a_conda_that_is_a_shell_function(machine, monkeypatch):
    emcc = machine.has("emcc", "4.0.9")
    machine.has("python3.13", machine.folder)  # it has no headers
    monkeypatch.setenv("CONDA_EXE", str(machine.has("conda", place="off path")))
    assert find_compiler(may_download=True).emcc == emcc
    (command,) = machine.ran("conda")
    assert command.endswith("/env python=3.13")


def test_a_failed_fetch_is_shown_and_tried_again(machine, capsys):
    machine.has("micromamba", "No route to host", status=1)
    for _ in range(2):
        with pytest.raises(BuildError, match="Could not install Emscripten"):
            find_compiler(may_download=True)
    assert capsys.readouterr().err.count("No route to host") == 2


@pytest.mark.parametrize(
    ("version", "will_do"), [("v20.18.3", False), ("v20.19.0", True), ("v22.11.0", False), ("v24.0.0", True)]
)
def test_node_must_be_one_that_vite_runs_on(machine, version, will_do):
    node = machine.has("node", version)
    with pytest.raises(MissingToolError, match="with npm"):
        find_node(may_download=True)
    machine.has("npm")
    machine.has("micromamba")
    assert (find_node(may_download=True) == node) is will_do
    assert len(machine.ran("micromamba")) == (not will_do)


def test_with_no_tools_it_says_how_to_get_them_and_makes_nothing(machine):
    machine.has_node()
    result = machine.site("new site")
    assert result.returncode == 3
    for advice in "Install micromamba or conda", "./emsdk install 4.0.9", "python3.13-dev":
        assert advice in result.stderr
    machine.has("micromamba")
    result = machine.site("new site", "--no-download")
    assert (result.returncode, machine.ran("micromamba"), machine.ran("npm")) == (3, [], [])
    assert "without --no-download" in result.stderr
    assert not (machine.folder / "new site").exists()


def test_a_bad_command_line_is_refused_before_any_work(machine):
    machine.has_node()
    assert "--friends URL" in machine.site("--help").stdout
    for arguments, cause in [
        ([], "FOLDER"),
        ([""], "empty"),
        (["out", "--friends", "javascript:alert(1)"], "is not an address"),
        (["."], "has other things in it"),
    ]:
        result = machine.site(*arguments)
        assert result.returncode in (1, 2)
        assert cause in result.stderr
        assert "Traceback" not in result.stderr
    assert machine.ran("node") == []


def test_npm_runs_only_when_the_packages_differ_from_the_lock_and_never_over_a_link(machine, monkeypatch):
    web, modules = machine.folder, machine.folder / "node_modules"
    monkeypatch.setattr(client, "WEB", web)
    monkeypatch.setattr(client, "MODULES", modules)
    npm = machine.has("npm")

    def installs(locked_version):
        wanted = {"": {}, "vite": {"version": locked_version}, "for-mac": {"version": "1", "optional": True}}
        (web / "package-lock.json").write_text(json.dumps({"packages": wanted}))
        before = len(machine.ran("npm"))
        client.install_packages(npm.with_name("node"))
        return len(machine.ran("npm")) > before

    assert installs("8")
    modules.mkdir()
    (modules / ".package-lock.json").write_text(json.dumps({"packages": {"vite": {"version": "8"}}}))
    assert not installs("8")
    assert installs("9")
    modules.symlink_to(modules.rename(web / "shared"))
    assert not installs("9")


def test_a_step_is_taken_again_only_for_new_inputs_and_old_results_go(machine, monkeypatch):
    monkeypatch.setattr(cache, "ROOT", machine.folder)
    source, made = machine.folder / "source.py", []

    def step(text):
        source.write_text(text)
        return cache.cached("step", [source], made.append)

    first, second = step("one"), step("two")
    assert [step("one"), step("two")] == made == [first, second]
    long_ago = time.time() - cache.UNUSED_SECONDS - 60
    os.utime(first.with_suffix(".done"), (long_ago, long_ago))
    step("three")
    assert (first.exists(), second.exists()) == (False, True)
