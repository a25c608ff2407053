"""Runs Python in the workers of a built site, for tests and benchmarks. The product has no way to do that."""

import json

from seeded_site import copy_that_first_runs

OPENING = b"import js, pyodide_js\njs.pyodide = pyodide_js\n"

WRITE = """files => {
    for (const [path, text] of Object.entries(files)) {
        pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        pyodide.FS.writeFile(path, text);
    }
}"""
FETCH = """async ([address, path]) =>
    pyodide.FS.writeFile(path, new Uint8Array(await (await fetch(address)).arrayBuffer()))"""
CALL = """
import importlib, json, sys
if "/added" not in sys.path:
    sys.path.append("/added")
sys.path_importer_cache.clear()
json.dumps(getattr(importlib.import_module({module!r}), {function!r})(*json.loads({given!r})))
"""
# The outcome goes by way of the page, since a wait for a worker could have no limit.
LISTEN = """() => {
    window.outcome = undefined;
    (window.outcomes ??= new BroadcastChannel("outcomes")).onmessage = ({ data }) => window.outcome = data;
}"""
BEGIN = """code => void setTimeout(() => pyodide.runPythonAsync(code)
    .then(result => ({ result }), error => ({ error: String(error) }))
    .then(outcome => new BroadcastChannel("outcomes").postMessage(outcome)))"""
STOP_TIMERS = "() => { for (let timer = setInterval(() => {}); timer; timer--) clearInterval(timer); }"


def opened_copy(built, folder):
    """Copies a site, and changes nothing in it but that each worker has a global `pyodide`."""
    return copy_that_first_runs(OPENING, built, folder)


def heap_bytes(worker):
    """The size of a worker's WebAssembly memory. It never shrinks, so this is also its peak."""
    return worker.evaluate("self.pyodide?._module.HEAPU8.length ?? 0")


class PagePython:
    """The Python of a visitor's services, on a site that `opened_copy` made."""

    def __init__(self, visitor, patience=600):
        """`patience` is the seconds that a call may take."""
        self.worker, self.page, self.patience = visitor.services_worker(), visitor.page, patience
        self.page.on("console", lambda line: print(line.text))
        # The page would otherwise end a worker that is busy for long, as one that has hung.
        self.page.evaluate(STOP_TIMERS)

    def add(self, folder, *files):
        """Puts text files under /added, which is on the import path, with their paths from a folder."""
        texts = {f"/added/{file.relative_to(folder).as_posix()}": file.read_text("utf-8") for file in files}
        self.worker.evaluate(WRITE, texts)

    def fetch(self, address, path):
        self.worker.evaluate(FETCH, [address, path])

    def call(self, module, function, *arguments):
        """Calls a function whose arguments and result are JSON. It may use `asyncio.run`."""
        self.begin(module, function, *arguments)
        return self.result()

    def begin(self, module, function, *arguments):
        self.page.evaluate(LISTEN)
        self.worker.evaluate(
            BEGIN, CALL.format(module=module, function=function, given=json.dumps(arguments))
        )

    def result(self):
        outcome = self.page.wait_for_function(
            "() => window.outcome", polling=100, timeout=1000 * self.patience
        ).json_value()
        assert "error" not in outcome, outcome["error"]
        return json.loads(outcome["result"])
