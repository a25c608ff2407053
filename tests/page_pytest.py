"""Runs pytest inside the page. tests/site/test_contract.py puts this file there, with the two archives."""

import sys
from importlib.machinery import PathFinder


class StockLibrary:
    """Finds the standard modules that pytest needs and the site does not ship. It is asked last."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        return PathFinder.find_spec(name, ["/".join(["/stock.zip", *name.split(".")[:-1]])])


class Outcomes:
    def __init__(self):
        self.passed, self.skipped = [], []

    def pytest_runtest_logreport(self, report):
        if report.skipped:
            self.skipped.append(report.nodeid)
        elif report.passed and report.when == "call":
            self.passed.append(report.nodeid)


def run(options):
    sys.meta_path.append(StockLibrary)
    sys.path.append("/pytest.zip")
    import pytest

    outcomes = Outcomes()
    # A page has no file descriptors to capture, no signals, and no later run to keep a cache for.
    for_a_page = ["--capture=sys", "-pno:faulthandler", "-pno:cacheprovider", "--import-mode=importlib"]
    status = pytest.main([*options, *for_a_page], plugins=[outcomes])
    return {"status": int(status), "platform": sys.platform, **vars(outcomes)}
