"""A pytest plugin that spreads the files over every core, and leaves out the slow tests unless asked."""

import os
from pathlib import Path

import pytest

from oddtrick.arena.processes import core_count

TESTS = Path(__file__).parent
LONGEST_FIRST = ("test_installed.py", "faults", "browser", "site", "released", "server", "cli")
"""These run before the rest, so that no core is left with a long file at the end."""
LEFT_OUT = pytest.StashKey[int]()


def slow_except(quick, values):
    """Makes the parameters of a long scenario: one runs by default, and the rest with --slow."""
    return [value if value == quick else pytest.param(value, marks=pytest.mark.slow) for value in values]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the installs and other long runs")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow, or when its file is named")
    config.stash[LEFT_OUT] = 0


def named_paths(config):
    return {(config.invocation_params.dir / name.partition("::")[0]).resolve() for name in config.args}


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """Gives xdist its defaults, before it reads its options."""
    first, *others = named_paths(config) or [TESTS]
    is_controller = config.pluginmanager.hasplugin("xdist") and not hasattr(config, "workerinput")
    if is_controller and (others or first.is_dir()):
        option = config.option
        # A worker has no terminal to print on or to debug in. xdist sees to --pdb itself.
        needs_terminal = config.getoption("capture", "no") == "no" or config.getoption("trace", False)
        if option.numprocesses is None and not option.tx and not needs_terminal:
            option.numprocesses = "auto"
        if option.dist == "no":
            # A file stays with one worker, so that its servers are started once.
            option.dist, option.loadscopereorder = "loadfile", False
    return (yield)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """xdist would count the machine's physical cores, whichever of them this process may use.

    A browser's test spends half its time waiting, so a few more workers than cores keep the cores busy.
    """
    cores = core_count()
    return None if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else cores + min(cores, 2)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        named = named_paths(config)
        slow = {
            item for item in items if item.get_closest_marker("slow") and item.path.resolve() not in named
        }
        items[:] = [item for item in items if item not in slow]
        config.hook.pytest_deselected(items=list(slow))
        config.stash[LEFT_OUT] = len(slow)
    if hasattr(config, "workerinput"):
        config.workeroutput["left_out"] = config.stash[LEFT_OUT]
        items.sort(key=lambda item: [not item.path.is_relative_to(TESTS / name) for name in LONGEST_FIRST])


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node, error):
    """Only the workers collect tests, so they must say how many they left out."""
    if not error:
        node.config.stash[LEFT_OUT] = node.workeroutput.get("left_out", 0)


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash[LEFT_OUT]:
        terminalreporter.write_line(f"Slow tests left out: {count}. To run them too: scripts/test --slow")
