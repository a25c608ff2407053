"""What one part of the benchmark works with: hosts on loopback, Chromium, and Python inside its pages."""

import shutil
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from zipfile import ZipFile

from page_python import PagePython, opened_copy
from playwright.sync_api import Browser, BrowserType, CDPSession
from site_visitor import SiteVisitor
from static_host import StaticHost
from visitor import CHROMIUM, FLAGS, PHONE

import oddtrick

HERE = Path(__file__).parent
PYODIDE = HERE.parents[1] / "web" / "node_modules" / "pyodide"
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
"""A bare Pyodide fetches these."""
LONGEST_CALL = 3600


class Bench:
    def __init__(self, chromium: BrowserType, site: Path, scratch: Path) -> None:
        self.chromium, self.site, self.scratch, self.exits = chromium, site, scratch, ExitStack()

    @cached_property
    def browser(self) -> Browser:
        return self.exits.enter_context(self.chromium.launch(executable_path=CHROMIUM, args=FLAGS))

    def host(self, folder: Path) -> StaticHost:
        host = StaticHost(folder)
        self.exits.callback(host.stop)
        return host

    def bare_site(self) -> Path:
        """Returns a page that does nothing but start a stock Pyodide in a worker."""
        folder = shutil.copytree(HERE / "bare", self.scratch / "bare")
        for name in STOCK_FILES:
            shutil.copy(PYODIDE / name, folder)
        return folder

    @cached_property
    def _opened(self) -> StaticHost:
        return self.host(opened_copy(self.site, self.scratch / "opened"))

    def visitor(self, hurry: bool = False) -> SiteVisitor:
        return SiteVisitor(self.browser, self._opened.url, PHONE, hurry=hurry)

    def python(self) -> PagePython:
        """Returns the Python of a new tab, which can import workloads.py."""
        python = PagePython(self.visitor(), LONGEST_CALL)
        python.add(HERE, HERE / "workloads.py")
        return python

    def python_with_arena(self) -> PagePython:
        """The site ships neither the arena, nor the one standard module that only the arena needs."""
        python, source = self.python(), Path(oddtrick.__file__).parent
        python.add(source, *(source / "arena").glob("[!_]*.py"))
        with ZipFile(PYODIDE / "python_stdlib.zip") as library:
            python.add(self.scratch, Path(library.extract("pkgutil.py", self.scratch)))
        return python

    @cached_property
    def _session(self) -> CDPSession:
        return self.browser.new_browser_cdp_session()

    def renderers(self) -> dict[int, float]:
        """Returns the CPU seconds so far of each process in which this browser runs pages and workers."""
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}
